// The browser as a process of its own, since a command has no windows and a page must not be able to stall the app.
import { spawn, type ChildProcess } from 'node:child_process'
import { mkdtempSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { createBirpc, type BirpcReturn } from 'birpc'
import { BROWSER_FLAG, type BrowserCalls, type RobotCalls } from './protocol'

const START_MS = 60_000
const EXIT_MS = 3000
const BUILD = process.env['ORBWEAVER_THREADS'] ?? import.meta.url

export class BrowserProcess {
  readonly calls: BirpcReturn<BrowserCalls, RobotCalls>
  readonly ended: Promise<void>
  private readonly child: ChildProcess
  private lastWords = ''

  private constructor(electron: string, robot: RobotCalls) {
    const profile = mkdtempSync(join(tmpdir(), 'orbweaver-browser-'))
    const { ELECTRON_RUN_AS_NODE: _, NODE_OPTIONS: __, ...env } = process.env
    const entry = fileURLToPath(new URL('index.js', BUILD))
    const args = [
      // The packaged app starts only itself.
      ...(/[\\/]app\.asar[\\/]/.test(entry) ? [] : [entry]),
      BROWSER_FLAG,
      `--user-data-dir=${profile}`,
      ...(process.platform === 'linux' ? ['--ozone-platform=headless'] : []),
      // Chromium refuses to start its sandbox as root.
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ]
    // Detached, it does not hear Ctrl-C. It ends when its channel closes, also if this process is killed.
    const child = (this.child = spawn(electron, args, {
      env,
      detached: true,
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    }))
    child
      .stderr!.setEncoding('utf8')
      .on('data', (text: string) => (this.lastWords = (this.lastWords + text).slice(-2000)))
    this.calls = createBirpc<BrowserCalls, RobotCalls>(robot, {
      timeout: -1,
      post: (message) => void child.send(message, () => {}),
      on: (receive) => void child.on('message', receive),
    })
    this.ended = new Promise<unknown>((resolve) => child.on('exit', resolve).on('error', resolve)).then((why) => {
      if (why instanceof Error) this.lastWords = why.message
      child.stderr!.destroy()
      this.calls.$close(new Error('The browser ended.'))
      return rm(profile, { recursive: true, force: true, maxRetries: 5 }).catch(() => {})
    })
  }

  static async start(robot: RobotCalls): Promise<BrowserProcess> {
    const browser = new BrowserProcess(await findElectron(), robot)
    const timer = setTimeout(() => browser.child.kill('SIGKILL'), START_MS)
    try {
      await browser.calls.ready()
      return browser
    } catch {
      const lines = browser.lastWords.trim().split('\n')
      const why = (lines.find((line) => /FATAL/.test(line)) ?? lines.at(-1)!).replace(/^\[.*?\] */, '')
      throw new Error(`The browser that renders pages could not start: ${why || 'it gave no reason'}`)
    } finally {
      clearTimeout(timer)
    }
  }

  async close(): Promise<void> {
    if (this.child.connected) this.child.disconnect()
    const timer = setTimeout(() => this.child.kill('SIGKILL'), EXIT_MS)
    await this.ended
    clearTimeout(timer)
  }
}

/** A program that uses the library may run on plain Node, and then gets Electron as the command does. */
async function findElectron(): Promise<string> {
  if (process.versions['electron']) return process.execPath
  const launcher = new URL('../../bin/runtime/electron.js', BUILD).href
  const { ensureElectron } = (await import(/* @vite-ignore */ launcher)) as { ensureElectron(): string }
  return ensureElectron()
}
