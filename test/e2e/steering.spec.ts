import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { anchors, doc, respond } from '../support/server'
import { expect, test } from './fixtures'

test('what was not read is read with one click, and a wrong setting applies nothing', async ({
  launch,
  site,
  home,
}) => {
  const shell = doc('Wait', '<div id="root"></div><script src="/main.js"></script>')
  const code = `root.innerHTML = '<p>Made by a script. <a href="/behind">On</a>'`
  const web = await site({
    '/': doc('Home', `<p>A plain page. ${anchors('/app', '/paper.pdf')}<form action="/find"><input name="q"></form>`),
    '/app': shell,
    '/main.js': respond(200, { 'content-type': 'text/javascript' }, code),
    '*': doc('Behind', 'Only a browser finds this.'),
  })
  const window = await launch()
  const { page } = window
  await window.start(`${web.url()}\n${web.url('/second')}`)
  await window.finished()
  const missed = page.getByRole('group', { name: 'Not read' })
  await expect(missed).toContainText('1 page needs scripts')
  await window.step('missed')
  await missed.getByRole('button', { name: 'Render' }).click()
  await expect(page.getByText('4 fetched')).toBeVisible({ timeout: 60_000 })
  await window.finished()
  await expect(missed).not.toContainText('scripts')

  await missed.getByRole('button', { name: 'Fill in forms…' }).click()
  await page.getByLabel('What to search for').fill('weirs')
  await window.step('form-text')
  await page.keyboard.press('Enter')
  await expect.poll(() => web.paths(), { timeout: 60_000 }).toContain('/find?q=weirs')
  await window.finished()

  await window.resize(1024, 700)
  await window.button('Settings…').click()
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('At once on a host').fill('')
  await page.keyboard.type('100')
  await dialog.getByText('Script and workers').click()
  writeFileSync(join(home, 'hooks.mjs'), 'export const shouldFetch = () => true')
  await window.answerDialogs(join(home, 'hooks.mjs'))
  await window.button('Choose a script').click()
  await dialog.getByLabel('The web of').scrollIntoViewIfNeeded()
  await expect(window.button('Apply')).toBeInViewport({ ratio: 1 })
  await window.button('Apply').click()
  await expect(dialog.getByRole('alert')).toHaveText('“At once on a host” must be a whole number from 1 to 64.')
  await window.step('settings')
  await dialog.getByLabel('At once on a host').fill('2')
  await window.button('Apply').click()
  await expect(window.button('hooks.mjs')).toBeVisible()

  await window.button(/^Remove the seed .*second/).click()
  await expect(window.button('Undo')).toBeVisible()
  await window.step('removed')
  await page.evaluate(() => globalThis['orbweaver'].call('app.close'))
  await expect(page.getByLabel('Seed addresses')).toBeVisible()
  expect(await window.button('Undo').count()).toBe(0)
})

test('the next crawl keeps the pace of the last, but not what belongs to its study', async ({ launch, site }) => {
  const web = await site({ '/': doc('Home', 'A plain page.') })
  const window = await launch()
  const { page } = window
  await page.getByLabel('Seed addresses').fill(web.url())
  await page.locator('summary').click()
  await page.getByLabel('Delay on a host, ms').fill('7')
  await page.getByLabel('Fill in search forms').check()
  await window.button('Start').click()
  await window.finished()
  await page.evaluate(() => globalThis['orbweaver'].call('app.close'))
  await page.locator('summary').click()
  await expect(page.getByLabel('Delay on a host, ms')).toHaveValue('7')
  await expect(page.getByLabel('Fill in search forms')).not.toBeChecked()
})

test('an archive goes to the live web only after a question, and there a mended link is checked again', async ({
  launch,
  site,
  home,
}) => {
  const web = await site({ '/': doc('Today', anchors('/old')), '/new': doc('New') })
  const reply = `HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n${doc('Then', anchors('/missing'))}`
  const head = `WARC/1.1\r\nWARC-Type: response\r\nWARC-Target-URI: ${web.url()}\r\nWARC-Date: 2011-04-05T06:07:08Z`
  writeFileSync(join(home, 'then.warc'), `${head}\r\nContent-Length: ${reply.length}\r\n\r\n${reply}\r\n\r\n`)
  const window = await launch()
  const { page } = window
  await window.answerDialogs(join(home, 'then.warc'))
  await window.button('Open…').click()
  await expect(page.getByRole('gridcell', { name: 'Then' })).toBeVisible({ timeout: 60_000 })
  await expect(page.getByLabel('Delay, ms')).toHaveCount(0)
  await window.button('Crawl today’s web…').click()
  await window.step('going-live')
  await window.button('Go back').click()
  expect(web.hits).toEqual([])

  await window.button('Crawl today’s web…').click()
  await window.button('Crawl the live web').click()
  await expect(page.getByRole('gridcell', { name: 'Today' })).toBeVisible({ timeout: 60_000 })
  await window.finished()
  await window.step('live')
  await page.getByRole('tab', { name: 'Link health' }).click()
  web.routes['/'] = doc('Today', anchors('/new'))
  await window.button('Check again').click()
  await expect(page.getByText('Dead links: none')).toBeVisible({ timeout: 60_000 })
})
