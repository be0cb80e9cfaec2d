import { execFile } from 'node:child_process'
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { anchors, doc, movedTo, respond } from '../support/server'
import { axeFindings, expect, test } from './fixtures'

const CLI = join(import.meta.dirname, '../../bin/orbweaver.js')

test('a second visit shows what changed, and later ones follow by themselves', async ({ launch, site, home }) => {
  const web = await site({
    '/': doc('Home', anchors('/news', '/old', '/closed')),
    '/news': doc('News', '<p>The orb is spun at dusk.'),
    '/old': doc('Moving'),
    '/closed': doc('Closed &lt;b>shop'),
  })
  const window = await launch({ size: [1024, 700] })
  const { page } = window
  await window.start(web.url())
  await window.finished()
  await page.getByRole('tab', { name: 'Changes' }).click()
  await expect(page.getByText('See what has changed')).toBeVisible()

  Object.assign(web.routes, {
    '/': doc('Home', anchors('/news', '/old', '/fresh')),
    '/news': doc('News', '<p>The orb is spun at dawn.'),
    '/old': movedTo('/new', 301),
    '/new': doc('Moving'),
    '/closed': respond(404),
    '/fresh': doc('Fresh'),
  })
  await window.button('Visit again').click()
  const list = page.getByRole('listbox', { name: 'Changes' })
  const rows = [/Fresh.*New/, /Closed <b>shop.*Gone/, /Moving.*Moved/, /Home.*Changed/, /News.*Changed/]
  await expect(list.getByRole('option')).toHaveText(rows, { timeout: 60_000 })
  await expect(page.getByRole('img', { name: /The changes in their places/ })).toBeVisible()
  await list.press('End')
  await expect(page.getByRole('deletion')).toHaveText('dusk')
  await expect(page.getByRole('insertion')).toHaveText('dawn')
  expect(await axeFindings(window)).toEqual([])

  await window.answerDialogs(join(home, 'changes.csv'))
  await window.button('Save as CSV…').click()
  await expect(page.getByText('Exported changes.csv.')).toBeVisible()
  expect(readFileSync(join(home, 'changes.csv'), 'utf8')).toContain(`gone,${web.url('/closed')}`)

  await window.button('Show in Graph').click()
  await window.settled()
  expect(new Set((await window.drawn()).nodes.map((node) => node.fill)).size).toBe(3)
  await page.getByRole('tab', { name: 'Changes' }).click()

  await page.getByLabel('Repeat').selectOption('Every hour')
  await expect(page.getByText(/Next visit:/)).toBeVisible()
  await window.close()

  // The hour passes while the window is closed.
  web.routes['/fresh'] = respond(410)
  const settings = join(home, 'profile/settings.json')
  const stored = JSON.parse(readFileSync(settings, 'utf8'))
  stored.repeats[0].nextAt -= 3_600_000
  // Its newest visit has been moved away meanwhile.
  stored.repeats[0].latest = join(home, 'crawls/moved.orb')
  writeFileSync(settings, JSON.stringify(stored))
  const second = await launch({ size: [1024, 700] })
  await expect(second.page.getByText(/1 gone\..*moved.orb is no longer there/)).toBeVisible({ timeout: 60_000 })
  await second.button('Show').click()
  await expect(second.page.getByRole('listbox', { name: 'Changes' }).getByRole('option')).toHaveText([/Fresh.*Gone/])
  await expect(second.page.getByLabel('Repeat')).toHaveValue('3600000')
  await expect(second.button('Show')).toBeHidden()
  expect(readdirSync(join(home, 'crawls')).filter((name) => name.endsWith('.orb'))).toHaveLength(3)

  // macOS answers an unsigned application's notification with `failed`.
  await second.app.evaluate(({ Notification, BrowserWindow }) => {
    Notification.isSupported = () => true
    Notification.prototype.show = function () {
      this.emit('failed')
    }
    Object.assign(BrowserWindow.getAllWindows()[0], {
      isFocused: () => false,
      flashFrame: () => (globalThis['flashed'] = true),
    })
  })
  await second.page.evaluate(() => globalThis['orbweaver'].call('changes.notify', { title: 'Visited', body: '' }))
  expect(await second.app.evaluate(() => globalThis['flashed'])).toBe(true)
})

test('a visit asks before it drops a script, or goes from an archive to the web', async ({ launch, site, home }) => {
  const web = await site({ '/': doc('Home', anchors('/a', '/private')), '/a': doc('A') })
  const [script, first] = [join(home, 'rules.mjs'), join(home, 'first.orb')]
  writeFileSync(script, "export const shouldFetch = ({ url }) => !url.endsWith('/private')")
  await promisify(execFile)('node', [CLI, 'crawl', web.url(), '--delay', '0', '--script', script, '-o', first])
  const window = await launch({ args: [first] })
  await window.page.getByRole('tab', { name: 'Changes' }).click()
  await window.button('Visit again').click()
  await expect(window.page.getByRole('dialog')).toContainText('rules.mjs steered this crawl')
  await window.answerDialogs(script)
  await window.button('Choose a script').click()
  await window.button('Visit with the script').click()
  await expect(window.page.getByText('Nothing has changed')).toBeVisible({ timeout: 60_000 })
  expect(web.paths()).not.toContain('/private')

  await window.exportAs(/WARC/, join(home, 'kept.warc.gz'))
  renameSync(join(home, 'kept.warc.gz'), join(home, 'kept.warc (1).gz'))
  await window.answerDialogs(join(home, 'kept.warc (1).gz'))
  await window.page.locator('#query').fill('of another crawl')
  await window.menu('open')
  await expect(window.page.getByRole('banner')).toContainText('kept')
  await expect(window.state).toHaveText('Imported')
  await window.settled()
  expect((await window.drawn()).nodes.length).toBeGreaterThanOrEqual(2)
  await expect(window.page.locator('#query')).toHaveValue('')

  await window.page.getByRole('tab', { name: 'Changes' }).click()
  await window.button('Compare with…').click()
  await expect(window.page.getByRole('alert')).toContainText('is not an Orbweaver crawl file')
  await window.answerDialogs(first)
  await window.button('Compare with…').click()
  await expect(window.page.getByText('Nothing has changed')).toBeVisible()

  web.hits.length = 0
  await window.button('Visit today’s web…').click()
  await window.button('Go back').click()
  await window.button('Visit today’s web…').click()
  expect(web.hits).toEqual([])
  await window.button('Visit today’s web').click()
  await expect(window.page.getByText('Since kept')).toBeVisible({ timeout: 60_000 })
  expect(web.paths()).toContain('/a')
})
