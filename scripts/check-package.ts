// Usage: npm run package && npm run package:check
// Drives the Linux folder build as a researcher would, and leaves a screenshot in dist/. It needs xdotool.
// The fuses shut out Playwright's own launcher, so this goes through Chromium's debugging port on loopback.
import { execFileSync, spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { chromium, expect as soon, type Page } from '@playwright/test'
import { sandboxFlags } from '../bin/runtime/electron.js'
import { hostOf, planted } from '../test/map/networks.ts'
import { pdfFile, utf16, withMap } from '../test/readers/pdf-files.ts'
import { openInBrowser } from '../test/support/browser.ts'
import { anchors, doc, respond, startSite } from '../test/support/server.ts'

const DIST = join(import.meta.dirname, '../dist')
const PROGRAM = join(DIST, 'linux-unpacked/orbweaver')
const FUSES = {
  RunAsNode: false,
  EnableCookieEncryption: false,
  EnableNodeOptionsEnvironmentVariable: false,
  EnableNodeCliInspectArguments: false,
  EnableEmbeddedAsarIntegrityValidation: true,
  OnlyLoadAppFromAsar: true,
  GrantFileProtocolExtraPrivileges: true,
}

const expect = soon.configure({ timeout: 60_000 })
const xdotool = (...args: string[]): string => execFileSync('xdotool', args, { encoding: 'utf8', timeout: 60_000 })

async function checkFuses(): Promise<void> {
  const wire = await getCurrentFuseWire(PROGRAM)
  const isOn = (name: string): boolean => String.fromCharCode(wire[FuseV1Options[name]]) === '1'
  expect(Object.fromEntries(Object.keys(FUSES).map((name) => [name, isOn(name)]))).toEqual(FUSES)
  console.log('The fuses read back as set.')
}

/** Runs `use` on the window of the app, started with `files`. */
async function withApp(home: string, files: string[], use: (page: Page) => Promise<void>): Promise<void> {
  const profile = join(home, 'profile')
  const portFile = join(profile, 'DevToolsActivePort')
  mkdirSync(profile, { recursive: true })
  rmSync(portFile, { force: true })
  writeFileSync(join(profile, 'settings.json'), JSON.stringify({ folder: join(home, 'crawls') }))
  const flags = [...sandboxFlags(), '--ozone-platform=x11', '--remote-debugging-port=0', `--user-data-dir=${profile}`]
  // ELECTRON_RUN_AS_NODE is handed down on purpose: the fuse must make the app ignore it.
  const app = spawn(PROGRAM, [...flags, ...files], { cwd: home, stdio: 'ignore' })
  try {
    await expect.poll(() => existsSync(portFile) && readFileSync(portFile, 'utf8')).toMatch(/^\d+\n/)
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${parseInt(readFileSync(portFile, 'utf8'))}`)
    const [context] = browser.contexts()
    await use(context.pages()[0] ?? (await context.waitForEvent('page')))
  } finally {
    await quit(app)
  }
}

async function quit(app: ChildProcess): Promise<void> {
  if (!app.kill()) return
  const timer = setTimeout(() => app.kill('SIGKILL'), 15_000)
  await once(app, 'exit')
  clearTimeout(timer)
}

/** Exports through the system's own save dialog. */
async function exportAs(page: Page, format: RegExp, path: string): Promise<string> {
  await page.getByRole('banner').getByRole('button', { name: 'Export…' }).click()
  await page.getByRole('radio', { name: format }).check()
  await page.getByRole('button', { name: 'Save as…' }).click()
  const dialog = xdotool('search', '--sync', '--onlyvisible', '--name', '^Export ').trim()
  xdotool('windowfocus', '--sync', dialog, 'sleep', '1', 'key', 'ctrl+a', 'type', path)
  xdotool('sleep', '1', 'key', 'alt+s')
  await expect(page.getByText(`Exported ${basename(path)}.`)).toBeVisible()
  return readFileSync(path, 'utf8')
}

async function crawlAndExport(page: Page, home: string): Promise<void> {
  await page.getByRole('button', { name: 'Try the sample web' }).click()
  await expect(page.getByRole('status', { name: 'Crawl state' })).toHaveText('Finished')
  // No page has this form of the word, so only the stemmer can match it.
  await page.locator('#query').fill('spidering')
  await page.waitForTimeout(2000)
  const { nodes } = JSON.parse(await exportAs(page, /^JSON/, join(home, 'sample.json')))
  const matches = nodes.filter((node: { textinfo: number }) => node.textinfo > 0)
  expect(nodes.length).toBeGreaterThan(200)
  expect(matches.map((node: { title: string }) => node.title)).toContain('Wolf spider')
  expect(matches.length).toBeLessThan(nodes.length / 2)
  console.log(`Crawled and exported ${nodes.length} addresses, of which ${matches.length} match the query.`)

  const report = await exportAs(page, /^Report/, join(home, 'report.html'))
  expect(report).toMatch(/html-validate \d/)
  console.log('The report holds the markup check.')
  await expect(page.getByRole('region', { name: 'Link graph' })).toHaveAttribute('aria-busy', 'false')
  await page.screenshot({ path: join(DIST, 'package-check.png') })
}

/** Each of these needs more than the app's own process and bundle: the browser, a PDF thread, a library in the archive. */
async function readHardPages(page: Page, home: string): Promise<void> {
  const tides = { ...withMap('UniGB-UCS2-H', 'GB1', utf16('港口的潮汐')), lines: [] }
  const site = await startSite({
    '/': doc('Home', `Five kinds of page. ${anchors('/shell', '/silk.pdf', '/tides.pdf', '/legacy', '/netz')}`),
    '/tides.pdf': respond(200, { 'content-type': 'application/pdf' }, pdfFile([tides])),
    '/netz': doc('Netz', 'Die Spinne webt ihr Netz in der Nacht und wartet am Morgen auf die erste Fliege. '.repeat(4)),
    '/shell': doc('Loading', '<div id="root"></div><script src="/app.js"></script>'),
    '/app.js': respond(200, {}, `document.title = root.textContent = 'Made by a script'`),
    '/silk.pdf': respond(200, { 'content-type': 'application/pdf' }, pdfFile([{ lines: [{ text: 'Silk' }] }])),
    '/legacy': respond(
      200,
      { 'content-type': 'text/html' },
      Buffer.from(doc('\xcf\xf0\xee\xe3\xed\xee\xe7 \xef\xee\xe3\xee\xe4\xfb'), 'latin1'),
    ),
  })
  try {
    await page.getByLabel('Seed addresses').fill(site.url())
    await page.getByRole('button', { name: 'Start', exact: true }).click()
    for (const [name, path] of [
      ['Render', '/app.js'],
      ['Read PDFs', '/silk.pdf'],
    ]) {
      await page.getByRole('button', { name, exact: true }).click({ timeout: 120_000 })
      await expect.poll(() => site.paths()).toContain(path)
      await expect(page.getByRole('status', { name: 'Crawl state' })).toHaveText('Finished')
    }
    const { nodes } = JSON.parse(await exportAs(page, /^JSON/, join(home, 'hard.json')))
    const titles = nodes.map((node: { title: string }) => node.title)
    expect(titles).toEqual(expect.arrayContaining(['Made by a script', 'Silk', '港口的潮汐', 'Прогноз погоды']))
    expect(nodes[titles.indexOf('Netz')].language).toBe('de')
    console.log('A script-built page, two PDFs, and pages that declare no encoding or language were read.')
  } finally {
    await site.close()
  }
}

/** The page for readers is a build of its own, which the app must carry. */
async function shareNetwork(page: Page, home: string): Promise<void> {
  await page.getByRole('tab', { name: 'Sites', exact: true }).click()
  await page.getByRole('tab', { name: 'Groups', exact: true }).click()
  await expect(page.getByText(/modularity/i).first()).toBeVisible()
  await page.getByRole('tab', { name: 'Graph', exact: true }).click()
  await exportAs(page, /^Map for readers/, join(home, 'map.html'))
  await using reader = await openInBrowser(join(home, 'map.html'), { width: 1200, height: 800 })
  await expect(reader.page.getByText('40 sites').first()).toBeVisible()
  expect(reader.problems).toEqual([])
  console.log('A table of edges opened as a network, and its map for readers opens in a browser.')
}

if (!existsSync(PROGRAM)) throw new Error('There is no Linux folder build. Run "npm run package" first.')
await checkFuses()
const home = mkdtempSync(join(tmpdir(), 'orbweaver-package-'))
try {
  await withApp(home, [], (page) => crawlAndExport(page, home))
  await withApp(home, globSync(join(home, 'crawls/*.orb')), async (page) => {
    await expect(page.getByRole('status', { name: 'Crawl state' })).toHaveText('Finished')
  })
  console.log('The crawl opens again when it is named on the command line. See dist/package-check.png.')
  await withApp(home, [], (page) => readHardPages(page, home))
  const { links } = planted({ sites: 40, groups: 2, links: 300, mixing: 0.1 })
  writeFileSync(join(home, 'edges.csv'), ['Source,Target', ...links.map((ends) => ends.map(hostOf))].join('\n'))
  await withApp(home, [join(home, 'edges.csv')], (page) => shareNetwork(page, home))
} finally {
  rmSync(home, { recursive: true, force: true, maxRetries: 5 })
}
