// Opens a file as a reader would: in Debian's Chromium, or else in a bare window of Electron's.
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { _electron, chromium } from '@playwright/test'

const CHROMIUM = process.env.CHROMIUM_PATH ?? '/usr/bin/chromium'
const BARE_WINDOW = `const { app, BrowserWindow } = require('electron')
app.whenReady().then(() => new BrowserWindow({ width: 1500, height: 950 }).loadURL('about:blank'))`

async function start() {
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env
  if (existsSync(CHROMIUM)) {
    const browser = await chromium.launch({ executablePath: CHROMIUM, env })
    return { name: 'Chromium', page: await browser.newPage(), close: () => browser.close() }
  }
  const home = mkdtempSync(join(tmpdir(), 'orbweaver-browser-'))
  writeFileSync(join(home, 'main.cjs'), BARE_WINDOW)
  const args = [join(home, 'main.cjs'), `--user-data-dir=${home}`]
  const app = await _electron.launch({ executablePath: process.env.ELECTRON_EXEC_PATH, args, env })
  const close = () => app.close().finally(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }))
  return { name: 'Electron', page: await app.firstWindow(), close }
}

/** `problems` gathers errors, dialogs and every request for anything but the file. */
export async function openInBrowser(file: string, size: { width: number; height: number }) {
  const { name, page, close } = await start()
  const address = pathToFileURL(file).href
  const problems: string[] = []
  page.on('pageerror', (error) => problems.push(error.message))
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()))
  page.on('dialog', (dialog) => problems.push(dialog.message()))
  page.on('request', (request) => request.url() !== address && problems.push(request.url()))
  await page.setViewportSize(size)
  await page.goto(address)
  return { name, page, problems, [Symbol.asyncDispose]: close }
}
