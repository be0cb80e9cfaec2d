import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { anchors, computed, doc, movedTo, nonsense } from '../support/server'
import { axeFindings, expect, test } from './fixtures'

const PAGES = 120

/** A tree whose every third page is about spiders, with a loop, a self-link and a black hole. */
const web = () => ({
  '/loop': movedTo('/loop'),
  '*': computed((url) => {
    const n = Number(url.searchParams.get('n'))
    const children = [3 * n + 1, 3 * n + 2, 3 * n + 3].filter((child) => child < PAGES).map((child) => `/?n=${child}`)
    const extra = { 1: ['/'], 2: ['/?n=2'], 3: ['/loop'] }[n] ?? []
    return doc(
      `Page ${nonsense(n)}`,
      `${n % 3 ? 'bread' : 'spiders '.repeat(1 + (n % 7))} ${anchors(...children, ...extra)}`,
    )
  }),
})

test('seed, watch, pause, resume, colour, export and reopen', async ({ launch, site, home }) => {
  const server = await site(web(), { name: 'tree' })
  const window = await launch()
  const { page } = window
  const drawnCount = async () => (await window.drawn()).nodes.length
  await window.start(server.url(), { 'Delay on a host, ms': 250 })

  await test.step('the graph grows while the crawl runs', async () => {
    await expect.poll(drawnCount).toBeGreaterThan(2)
    const early = await drawnCount()
    await expect.poll(drawnCount).toBeGreaterThan(early)
    await expect(window.state).toHaveText('Crawling')
  })

  await test.step('after Pause the server hears nothing', async () => {
    await window.button('Pause').click()
    await expect(window.state).toHaveText('Paused')
    await page.waitForTimeout(300)
    const requests = server.hits.length
    await page.waitForTimeout(1500)
    expect(server.hits.length).toBe(requests)
    expect(requests).toBeLessThan(PAGES)
  })

  await test.step('it resumes, and takes a new pace while it runs', async () => {
    await window.button('Resume').click()
    await page.getByLabel('Delay, ms').fill('0')
    await page.keyboard.press('Enter')
    await window.finished()
    expect(server.paths()).toHaveLength(PAGES + 1)
    expect(await drawnCount()).toBe(PAGES + 1)
  })

  await test.step('each colouring gives another picture, and no request', async () => {
    await page.locator('#query').fill('spider')
    const legend = page.getByRole('figure', { name: 'Legend' })
    await expect(legend).toContainText('for “spider”')
    const pictures = new Set()
    for (const name of ['TEXTINFO', 'HYPERINFO', 'INFORMATION', 'Depth', 'Visibility', 'Black holes']) {
      await page.getByRole('radiogroup', { name: 'Colour by' }).getByRole('radio', { name, exact: true }).check()
      await expect(legend).toContainText(name)
      const fills = (await window.drawn()).nodes.map(({ fill }) => fill)
      expect(new Set(fills).size).toBeGreaterThan(1)
      pictures.add(fills.join())
      const seed = await window.node('0')
      await expect.poll(() => window.paintedAt(seed)).toBe(seed.fill)
    }
    expect(pictures.size).toBe(6)
    for (const text of ['Black hole', 'Self-link', 'In a loop', 'The rest']) await expect(legend).toContainText(text)

    await page.getByRole('radio', { name: 'HYPERINFO' }).check()
    await page.getByLabel('Preset').selectOption('Marchiori 1997')
    await expect(page.getByText(/because F_in is 0/)).toBeVisible()
    await page.getByLabel('Inner links, F_in').fill('0.5')
    await expect(page.getByText(/because F_in is 0/)).toBeHidden()
    expect(server.paths()).toHaveLength(PAGES + 1)
  })

  await test.step('a click on a node shows it, and a dragged node stays put', async () => {
    const { x, y, at } = await window.node('1')
    await page.mouse.click(x, y)
    await expect(window.inspector).toContainText(`Page ${nonsense(1)}`)
    for (const text of ['/?n=1', 'Fetched · 200', 'exact', 'Links in · 1', 'Links out · 4'])
      await expect(window.inspector).toContainText(text)
    await page.mouse.move(x, y)
    await page.mouse.down()
    await page.mouse.move(x + 40, y + 30, { steps: 5 })
    await page.mouse.up()
    await window.settled()
    expect((await window.node('1')).at.x).toBeGreaterThan(at.x + 10)
  })

  await test.step('the exports hold the graph and the scoring in force', async () => {
    await window.exportAs(/^JSON/, join(home, 'graph.json'))
    const { nodes, graph } = JSON.parse(readFileSync(join(home, 'graph.json'), 'utf8'))
    expect([nodes.length, graph.scoring]).toMatchObject([PAGES + 1, { query: 'spider', fIn: 0.5, fOut: 0.75, k: 1 }])
    await page.getByLabel('Find by title or address').fill('?n=11')
    await expect.poll(drawnCount).toBeLessThan(20)
    await window.exportAs(/^CSV/, join(home, 'tables'), 'Only what the filters show')
    expect(readFileSync(join(home, 'tables/nodes.csv'), 'utf8').trim().split('\n')).toHaveLength(12)
    await window.button('Clear the filters').click()
    await expect.poll(drawnCount).toBe(PAGES + 1)
  })

  await test.step('it reopens as it was left', async () => {
    await window.button('Keep').click()
    await window.settled()
    const places = async (of: typeof window) =>
      new Map((await of.drawn()).nodes.map(({ id, at, fill }) => [id, { ...at, fill }]))
    const before = await places(window)
    await window.close()
    expect(readdirSync(join(home, 'crawls'))).toEqual(['tree.localhost.orb'])

    const again = await launch()
    await again.button(/^tree\.localhost 120 pages/).click()
    await again.finished()
    await expect(again.page.locator('#query')).toHaveValue('spider')
    const after = await places(again)
    expect(after.size).toBe(before.size)
    for (const [id, { x, y, fill }] of after)
      expect(before.get(id)).toEqual({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0), fill })
  })
})

test('a sample crawl that is quit half-way reopens paused, and resumes', async ({ launch, home }) => {
  const first = await launch()
  await first.button('Try the sample web').click()
  await first.page.getByLabel('Delay, ms').fill('400')
  await first.page.keyboard.press('Enter')
  await expect.poll(async () => (await first.drawn()).nodes.length).toBeGreaterThan(10)
  const seen = (await first.drawn()).nodes.length
  await expect(first.state).toHaveText('Crawling')
  await first.close()

  const window = await launch({ args: [join(home, 'crawls/sample-web.orb')] })
  await expect(window.state).toHaveText('Paused')
  await expect.poll(async () => (await window.drawn()).nodes.length).toBeGreaterThanOrEqual(seen)
  await window.page.getByLabel('Delay, ms').fill('0')
  await window.button('Resume').click()
  await window.finished()
  await expect(window.page.getByText(/^3\d\d fetched$/)).toBeVisible()
  await expect(window.page.getByRole('article')).toHaveCount(4)
})

test('the main job by keyboard alone, in a small window, without a serious axe finding', async ({
  launch,
  site,
  home,
}) => {
  const server = await site({ '/': doc('Home', anchors('/silk', '/gone')), '/silk': doc('Silk', 'Spiders spin silk.') })
  const window = await launch({ size: [1024, 700] })
  const { page } = window
  const { keyboard } = page
  async function tabTo(target: ReturnType<typeof window.button>) {
    for (let i = 0; i < 80 && !(await target.evaluate((element) => element === document.activeElement)); i++)
      await keyboard.press('Tab')
    await expect(target).toBeFocused()
  }
  await expect(page.getByLabel('Seed addresses')).toBeFocused()
  expect(await axeFindings(window)).toEqual([])
  await keyboard.type(server.url())
  await tabTo(window.button('Start'))
  await keyboard.press('Enter')
  await window.finished()

  await tabTo(page.locator('#query'))
  await keyboard.type('spin\n')
  await expect(page.getByRole('figure', { name: 'Legend' })).toContainText('“spin”')
  await tabTo(page.getByRole('radio', { name: 'INFORMATION' }))
  await keyboard.press('ArrowLeft')
  await expect(page.getByRole('radio', { name: 'HYPERINFO' })).toBeChecked()
  await tabTo(page.getByRole('grid'))
  await keyboard.press('ArrowDown')
  await expect(window.inspector.locator('mark')).toHaveText('spin')
  await keyboard.press('ArrowDown')
  await expect(window.inspector.getByRole('region', { name: 'Best order of clicks' })).toContainText('Silk')
  expect(await axeFindings(window)).toEqual([])
  expect(
    await page.evaluate(
      () =>
        [...document.querySelectorAll('.top-bar, .drawer > header')].filter((bar) => bar.scrollWidth > bar.clientWidth)
          .length,
    ),
  ).toBe(0)

  await window.answerDialogs(join(home, 'keys.json'))
  await tabTo(window.button('Export…'))
  await keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toBeVisible()
  expect(await axeFindings(window)).toEqual([])
  await keyboard.press('Enter')
  await expect(page.getByText('Exported keys.json.')).toBeVisible()
})

test('bad input is named, and crawled markup stays text', async ({ launch, site, home }) => {
  const title = '<img src=x onerror=alert(1)> "=1+1"'
  const server = await site({ '/': doc(title) })
  writeFileSync(join(home, 'notes.orb'), 'my notes')
  const window = await launch({ args: [join(home, 'notes.orb')] })
  const { page } = window
  await expect(page.getByRole('alert')).toContainText('notes.orb is not an Orbweaver crawl file')
  await window.button('Dismiss').click()

  await test.step('a dropped list is read, with every rejected line', async () => {
    writeFileSync(join(home, 'list.csv'), `Name;URL\nA;${server.url()}\nB;http://[x\nC;ftp://a.invalid\n`)
    const devtools = await page.context().newCDPSession(page)
    const data = { items: [], files: [join(home, 'list.csv')], dragOperationsMask: 1 }
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
      await devtools.send('Input.dispatchDragEvent', { type, x: 60, y: 60, data })
    await expect(page.getByLabel('Seed addresses')).toHaveValue(server.url())
    await expect(page.getByRole('alert')).toContainText(/line 3.*line 4/)
  })

  await test.step('rapid fire on a host that is not local needs a yes', async () => {
    await window.start('http://far.invalid/')
    await expect(page.getByRole('dialog')).toContainText('rapid fire')
    await window.button('Go back').click()
    await page.getByLabel('Seed addresses').fill(server.url())
    await window.button('Start').click()
    await window.finished()
  })

  await page.getByRole('gridcell', { name: title }).click()
  await expect(window.inspector.getByRole('heading', { name: title })).toBeVisible()
  await window.exportAs('Picture (SVG)', join(home, 'figure.svg'))
  expect(readFileSync(join(home, 'figure.svg'), 'utf8')).toContain('&lt;img src=x')
  const refusal = await page.evaluate(
    (output) => globalThis['orbweaver'].call('app.writeFile', { output, content: '' }),
    join(home, 'notes.orb'),
  )
  expect([refusal, readFileSync(join(home, 'notes.orb'), 'utf8')]).toEqual([
    { error: 'That file was not chosen.' },
    'my notes',
  ])
})

test('a crash of the renderer costs nothing', async ({ launch, site }) => {
  const server = await site(web())
  const window = await launch()
  await window.start(server.url(), { 'Delay on a host, ms': 30 })
  await expect.poll(() => server.hits.length).toBeGreaterThan(10)
  const renderer = await window.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getOSProcessId(),
  )
  // Process 0 would be the whole group.
  expect(renderer).toBeGreaterThan(0)
  process.kill(renderer, 'SIGKILL')
  // Playwright gives up on a page that has crashed, so the main process reads the new one.
  const text = () =>
    window.app
      .evaluate(({ BrowserWindow }) =>
        BrowserWindow.getAllWindows()[0].webContents.executeJavaScript('document.body.innerText'),
      )
      .catch(() => '')
  await expect.poll(() => server.paths().length).toBe(PAGES + 1)
  await expect.poll(text).toMatch(/121 nodes drawn[^]*Finished[^]*The window crashed/)
})
