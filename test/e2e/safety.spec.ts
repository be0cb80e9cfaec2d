// What must hold in a real Chromium.
import { execFileSync } from 'node:child_process'
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { file } from '../export/warc-records'
import { expect, test } from './fixtures'

const ROOT = join(import.meta.dirname, '../..')
const RUN = "console.log('ran')"
const SVG = 'xmlns="http://www.w3.org/2000/svg"'
const XHTML = 'xmlns="http://www.w3.org/1999/xhtml"'

const SCRIPTED = {
  'plain.html': ['text/html', `<!--><script>${RUN}</script>--><p>Text`],
  'object.html': ['text/html', '<object data="handler.svg"></object><iframe src="entity.svg"></iframe>'],
  'headless.xhtml': ['application/xhtml+xml', `<html ${XHTML}><body><script>${RUN}</script></body></html>`],
  'handler.svg': ['image/svg+xml', `<svg ${SVG} onload="${RUN}"/>`],
  'prefixed.svg': [
    'image/svg+xml',
    `<svg ${SVG} xmlns:s="http://www.w3.org/2000/svg"><s:script>${RUN}</s:script></svg>`,
  ],
  'entity.svg': [
    'image/svg+xml',
    `<!DOCTYPE svg [<!ENTITY e "<script ${SVG.replaceAll('"', "'")}>${RUN}</script>">]><svg ${SVG}>&e;</svg>`,
  ],
  'foreign.svg': [
    'image/svg+xml',
    `<svg ${SVG}><foreignObject><iframe ${XHTML} srcdoc="&lt;script>${RUN}&lt;/script>"/></foreignObject></svg>`,
  ],
  'data.xml': ['application/xml', `<data><script ${XHTML}>${RUN}</script></data>`],
}

test('no script runs from a mirror, and only the window may call the main process', async ({ launch, home }) => {
  const [served, mirror, archive, study] = ['served', 'mirror', 'a.warc', 'a.orb'].map((name) => join(home, name))
  mkdirSync(served)
  for (const [name, [, body]] of Object.entries(SCRIPTED)) writeFileSync(join(served, name), body)
  writeFileSync(
    archive,
    Buffer.concat(Object.entries(SCRIPTED).map(([name, [type, body]]) => file(`/${name}`, type, body))),
  )
  const orbweaver = (...args: string[]) =>
    execFileSync(process.execPath, [join(ROOT, 'bin/orbweaver.js'), ...args], { stdio: 'pipe' })
  orbweaver('import', archive, '-o', study)
  orbweaver('export', study, '--format', 'mirror', '-o', mirror)

  const { app, page } = await launch()
  const running = (folder: string) =>
    app.evaluate(
      async ({ BrowserWindow }, paths) => {
        const browser = new BrowserWindow({ show: false })
        const ran = new Set<string>()
        let current = ''
        browser.webContents.on('console-message', ({ message }) => message === 'ran' && ran.add(current))
        for (current of paths) {
          await browser.loadFile(current)
          // What the page said has arrived when this has come back.
          await browser.webContents.executeJavaScript('0')
        }
        browser.destroy()
        return ran.size
      },
      readdirSync(folder).map((name) => join(folder, name)),
    )
  expect(await running(served)).toBe(Object.keys(SCRIPTED).length)
  expect(readdirSync(join(mirror, 'a.test'))).toHaveLength(Object.keys(SCRIPTED).length)
  expect(await running(join(mirror, 'a.test'))).toBe(0)

  const ask = "orbweaver.call('app.state')"
  const stranger = await app.evaluate(
    async ({ BrowserWindow }, [preload, code]) => {
      const other = new BrowserWindow({ show: false, webPreferences: { preload, sandbox: true } })
      await other.loadURL('about:blank')
      return other.webContents.executeJavaScript(code).finally(() => other.destroy())
    },
    [join(ROOT, 'out/preload/index.cjs'), ask],
  )
  expect(stranger).toEqual({ error: 'The call did not come from the window.' })
  expect(await page.evaluate(ask)).toHaveProperty('result.recents')
})
