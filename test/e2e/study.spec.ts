import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CAMP_SIZE, camps, homeOf, SIDES } from '../corpus/camps'
import { axeFindings, expect, test } from './fixtures'

test('a study goes from a spreadsheet to a map of two camps', async ({ launch, site, home }) => {
  const web = await site(camps())
  const window = await launch()
  const { page } = window
  const view = page.getByRole('tabpanel', { name: 'Sites' })
  const tab = (name: string) => page.getByRole('tab', { name, exact: true }).click()
  const shows = (label: string) => expect(view.getByRole('radio', { name: label, exact: true })).toBeAttached()

  await test.step('the seeds keep their columns, and two presses make one crawl', async () => {
    const rows = SIDES.flatMap((side) =>
      [0, 1, 2, 4, 8, 9, 12, 13, 16].map((n) => `${homeOf(side, n, web.port)};${side}`),
    )
    writeFileSync(join(home, 'seeds.csv'), `Blogs to start from;\r\nURL;Side\r\n${rows.join('\r\n')}`)
    await window.answerDialogs(join(home, 'seeds.csv'))
    await window.button('Load a list…').click()
    await expect(page.getByText('18 seeds with codes for their sites: Side.')).toBeVisible()
    await page.locator('summary').click()
    await page.getByLabel('Delay on a host, ms', { exact: true }).fill('0')
    await page.getByLabel('Seed addresses').focus()
    await page.keyboard.press('Control+Enter')
    await page.keyboard.press('Control+Enter')
    await expect(window.state).toHaveText('Finished')
    expect(readdirSync(join(home, 'crawls')).filter((name) => name.endsWith('.orb'))).toHaveLength(1)
  })

  await test.step('the platform is split, and the shop is put out by a key', async () => {
    await tab('Sites')
    await expect(view.getByRole('status', { name: 'Platform' })).toContainText(
      'quill.localhost looks like a platform of 10',
    )
    await view.getByRole('button', { name: 'Snowball…' }).click()
    const round = page.getByRole('dialog', { name: 'Snowball round' })
    await round.getByLabel('Least citing sites').fill('3')
    await round.getByRole('checkbox', { name: 'shop.localhost' }).uncheck()
    await round.getByRole('button', { name: 'Split it…' }).click()
    await expect(page.getByRole('checkbox', { name: /found later too/ })).toBeChecked()
    await window.button('Split off 10 sites').click()
    await expect(round.getByRole('status', { name: 'Platform' })).toBeHidden()
    await expect(round.getByLabel('Least citing sites')).toHaveValue('3')
    await expect(round.getByRole('checkbox', { name: 'shop.localhost' })).not.toBeChecked()
    await round.getByRole('button', { name: 'Cancel' }).click()
    await view.getByRole('radio', { name: 'Undecided 23' }).check()
    await view.getByRole('row', { name: /shop.localhost 18 Buy our mug/ }).click()
    await page.keyboard.press('i')
    await shows('In 19')
    await page.keyboard.press('Control+z')
    await view.getByRole('row', { name: /^shop.localhost 18/ }).click()
    await page.keyboard.press('o')
    await shows('Out 1')
    await shows('In 18')

    await view.getByLabel('Find a site or a code').fill('no such site')
    await view.getByRole('group', { name: 'Sites' }).press('o')
    await view.getByLabel('Find a site or a code').fill('')
    await view.getByRole('radio', { name: 'Out 1' }).check()
    await view.getByRole('row', { name: /shop.localhost/ }).click()
    await page.keyboard.press('u')
    await expect(view.getByRole('group', { name: 'Sites' })).toBeFocused()
    await page.keyboard.press('Control+z')
    await expect(view.getByRole('row', { name: /shop.localhost/ })).toBeVisible()
    await view.getByRole('button', { name: 'Pages', exact: true }).click()
    await tab('Graph')
    await tab('Sites')
    await expect(view.getByRole('radio', { name: 'Out 1' })).toBeChecked()
    await expect(view.getByRole('columnheader', { name: 'Pages' })).toHaveAttribute('aria-sort', 'descending')
    expect(await axeFindings(window)).toEqual([])
  })

  await test.step('a snowball round takes in the rest', async () => {
    await view.getByRole('button', { name: 'Snowball…' }).click()
    await page.getByLabel('Least citing sites').fill('1')
    await window.button('Take in 22 sites and crawl').click()
    await expect(page.getByText(`${2 * CAMP_SIZE} fetched`)).toBeVisible()
    expect(web.hits.filter(({ headers }) => headers.host!.startsWith('shop'))).toEqual([])
  })

  await test.step('one camp is coded in the window, and the other in a spreadsheet', async () => {
    await view.getByRole('radio', { name: 'In 40' }).check()
    await view.getByLabel('Find a site or a code').fill('east')
    await expect(view.getByRole('button', { name: 'Site · 20' })).toBeVisible()
    await view.getByRole('grid').press('Control+a')
    await window.button('Code them…').click()
    await page.getByRole('combobox', { name: 'Code' }).fill('side')
    await page.getByRole('combobox', { name: 'Value' }).fill('east')
    await window.button('Set the code').click()
    await expect(view.getByText('Set Side to “east” on 20 sites.')).toBeVisible()

    const table = join(home, 'sites.csv')
    await window.answerDialogs(table)
    await window.button('Export table…').click()
    await expect(page.getByText('Exported sites.csv.')).toBeVisible()
    writeFileSync(table, readFileSync(table, 'utf8').replace(/^([^,]*west\d.*),(,s\w+)$/gm, '$1,west$2'))
    await window.button('Import table…').click()
    await expect(page.getByRole('table', { name: 'Changes' }).getByRole('row')).toHaveCount(12)
    await window.button('Make 11 changes').click()
    await expect(view.getByText('It changed 11 sites.')).toBeVisible()
  })

  await test.step('a second coder’s disagreements are settled one by one', async () => {
    const second = join(home, 'second.csv')
    const sides = ['east', 'east', 'west', 'west', 'west', 'east']
    const sites = ['east0', 'east1', 'east2', 'west0', 'west1', 'west2']
    writeFileSync(second, `url,side\n${sites.map((name, i) => `${name}.localhost,${sides[i]}`).join('\n')}`)
    await window.answerDialogs(second)
    await window.button('Import table…').click()
    await expect(page.getByText('agree on 4 of 6 sites. Krippendorff’s alpha is 0.39.')).toBeVisible()
    const disagreements = page.getByRole('table', { name: 'Disagreements' })
    await disagreements.getByRole('row', { name: /east2/ }).getByRole('radio', { name: 'east' }).check()
    await expect(window.button('Make 1 change')).toBeVisible()
    expect(await axeFindings(window)).toEqual([])
    await disagreements.getByRole('row', { name: /west2/ }).getByRole('radio', { name: 'west' }).check()
    await window.button('Record the disagreements').click()
    await expect(view.getByText(/“east” was kept against “west”/)).toBeAttached()
  })

  await test.step('the matrix leads to the links across, and the method tells it all', async () => {
    await tab('Groups')
    await expect(view.getByRole('heading', { name: 'E-I index −0.98' })).toBeVisible()
    await window.button(/^east to west: 1 /).click()
    await window.button('1 link').click()
    await expect(view.getByText('“The west 0 blog”')).toBeVisible()
    expect(await axeFindings(window)).toEqual([])
    await tab('Study record')
    await window.button('Copy method').click()
    await expect(page.getByText('Copied the method.')).toBeVisible()
    const method = await window.app.evaluate(({ clipboard }) => clipboard.readText())
    for (const fact of ['18 seeds', '22 from the snowball', 'alpha was 0.39', 'excluded 1 site', '202 edges']) {
      expect(method).toContain(fact)
    }
    expect(method).not.toContain('included')
  })

  await test.step('on the map each site lies among its own camp', async () => {
    await tab('Graph')
    await page.getByRole('radio', { name: 'Sites', exact: true }).check()
    await window.settled()
    const { nodes } = await window.drawn()
    expect(nodes).toHaveLength(2 * CAMP_SIZE)
    const agreeing = nodes.flatMap(({ id, at }) => {
      const distance = (other: (typeof nodes)[0]) => Math.hypot(other.at.x - at.x, other.at.y - at.y)
      const nearest = nodes.toSorted((a, b) => distance(a) - distance(b)).slice(1, 6)
      return nearest.filter((other) => other.id.includes('east') === id.includes('east'))
    })
    expect(agreeing.length / (5 * nodes.length)).toBeGreaterThan(0.92)
    await window.exportAs(/SVG/, join(home, 'camps.svg'))
    expect(readFileSync(join(home, 'camps.svg'), 'utf8')).toContain('40 sites')
  })
})
