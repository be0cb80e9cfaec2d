import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { anchors, asHtml, doc, movedTo, respond } from '../support/server'
import { expect, test } from './fixtures'

const SECRET = 'n7q2ticket'
const SHELL = doc('Loading', '<div id="root"></div><script src="/app.js"></script>')
const APP = `document.title = 'Minutes'; root.innerHTML = 'What the board decided. <a href="/budget">Budget</a>'`

test('an intranet of scripts is read after signing in and rendering', async ({ launch, site, home }) => {
  const guarded = (body: string) => (request, response) =>
    (request.headers.cookie === `id=${SECRET}` ? asHtml(body) : movedTo('/login'))(request, response)
  const web = await site({
    '/': guarded(doc('Staff', `Welcome to the staff pages. ${anchors('/minutes')}`)),
    '/minutes': guarded(SHELL),
    '/budget': guarded(doc('Budget', 'What the year will cost.')),
    '/app.js': guarded(APP),
    '/login': doc('Sign in', '<form method="post" action="/enter"><input type="password" name="key"></form>'),
    '/enter': respond(303, { 'set-cookie': `id=${SECRET}; HttpOnly`, location: '/' }),
  })
  const other = await site({ '/': anchors('/a', '/b'), '*': respond(401) }, { name: 'other' })
  const window = await launch()
  await window.start(`${other.url()}\n${web.url()}`)
  await window.finished()
  await window.button('Sign in…').click()
  await window.step('needs-login')

  const choice = window.page.getByRole('menuitem', { name: '127.0.0.1 (1 page)' })
  const [browser] = await Promise.all([window.app.waitForEvent('window'), choice.click()])
  await browser.locator('input').fill('key')
  // Chromium drops keys until a new window has been painted.
  await browser.locator('form').evaluate((form: HTMLFormElement) => form.requestSubmit())
  await expect(browser.getByText('Welcome to the staff pages.')).toBeVisible()
  expect(await browser.evaluate(() => 'orbweaver' in globalThis)).toBe(false)
  const frame = await window.app.browserWindow(browser)
  expect(await frame.evaluate((own) => own.getTitle())).toContain(web.url(''))
  await frame.evaluate((own) => own.close())

  await window.button('Render').waitFor({ timeout: 90_000 })
  await window.step('needs-scripts')
  await window.button('Render').click()
  await expect.poll(() => web.paths(), { timeout: 90_000 }).toContain('/budget')
  await window.finished()
  await window.step('rendered')
  await window.close()
  const files = readdirSync(home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  expect(files.filter(({ parentPath, name }) => readFileSync(join(parentPath, name)).includes(SECRET))).toEqual([])
})
