// A hidden window with no permissions and no disk, driven through the DevTools protocol and used for page after page.
import { setTimeout as sleep } from 'node:timers/promises'
import { BrowserWindow, session, type Session } from 'electron'
import { GENERATOR } from '../../../../shared/version'
import { MEMORY_MIB } from '../protocol'
import { memoryOf } from './memory'
import WATCHER from './watcher.js?raw'

const SIZE = { width: 1280, height: 1024 }
const FRAME_RATE = 30
/** A window's process keeps some memory of each page that it has shown. */
const PAGES_PER_WINDOW = 50
const RESET_MS = 3000

/** Electron never frees a session, so those of closed windows are used again. */
const spareSessions: Session[] = []
let sessions = 0

async function newSession(): Promise<Session> {
  // Without "persist:" in its name, a partition lives in memory.
  const made = session.fromPartition(`tab-${++sessions}`, { cache: false })
  made.setPermissionRequestHandler((_, __, decide) => decide(false))
  made.setPermissionCheckHandler(() => false)
  made.setSpellCheckerLanguages([])
  made.setUserAgent(`${made.getUserAgent()} ${GENERATOR}`)
  made.on('will-download', (event) => event.preventDefault())
  // Sockets and service workers are not intercepted. They meet a proxy that does not exist.
  await made.setProxy({ proxyRules: 'nowhere.invalid:1', proxyBypassRules: '<-loopback>' })
  return made
}

export class Tab {
  /** Hears the DevTools events, and `crashed`. */
  onEvent: ((name: string, details: never) => void) | undefined
  frameId = ''
  private readonly window: BrowserWindow
  private pages = 0

  private constructor(private readonly session: Session) {
    this.window = new BrowserWindow({
      ...SIZE,
      show: false,
      webPreferences: {
        session,
        sandbox: true,
        contextIsolation: true,
        // Only an offscreen window works without a display.
        offscreen: true,
        backgroundThrottling: false,
        disableDialogs: true,
        images: false,
        spellcheck: false,
        webgl: false,
      },
    })
    const { webContents } = this.window
    webContents.setFrameRate(FRAME_RATE)
    webContents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp')
    webContents.setWindowOpenHandler(() => ({ action: 'deny' }))
    webContents.on('will-prevent-unload', (event) => event.preventDefault())
    for (const gone of ['render-process-gone', 'destroyed'] as const) {
      webContents.on(gone as 'destroyed', () => this.onEvent?.('crashed', undefined as never))
    }
    webContents.debugger.on('message', (_, name, details) => {
      if (this.onEvent) this.onEvent(name, details as never)
      else if (name === 'Fetch.requestPaused') this.refuse(details.requestId)
    })
  }

  static async open(): Promise<Tab> {
    const tab = new Tab(spareSessions.pop() ?? (await newSession()))
    await Promise.all([tab.window.loadURL('about:blank'), tab.session.clearStorageData()])
    tab.window.webContents.debugger.attach()
    const [{ frameTree }] = await Promise.all([
      tab.send<{ frameTree: { frame: { id: string } } }>('Page.getFrameTree'),
      tab.send('Page.enable'),
      tab.send('Network.enable', { maxTotalBufferSize: 1, maxResourceBufferSize: 1 }),
      tab.send('Network.setBypassServiceWorker', { bypass: true }),
      tab.send('Fetch.enable'),
      tab.send('Page.addScriptToEvaluateOnNewDocument', { source: WATCHER }),
    ])
    tab.frameId = frameTree.frame.id
    return tab
  }

  async send<Result>(method: string, parameters?: object): Promise<Result> {
    return this.window.webContents.debugger.sendCommand(method, parameters)
  }

  /** Calls a function of watcher.js. The page can tamper with it, so the result is unknown. */
  async ask(name: 'calm' | 'scroll' | 'loadMore' | 'html', ...args: unknown[]): Promise<unknown> {
    const options = {
      expression: `__orbweaver.${name}(...${JSON.stringify(args)})`,
      awaitPromise: true,
      returnByValue: true,
    }
    return (await this.send<{ result: { value?: unknown } }>('Runtime.evaluate', options)).result.value
  }

  /** MiB that its page's process holds. */
  get memory(): number {
    return this.window.isDestroyed() ? 0 : memoryOf(this.window.webContents.getOSProcessId())
  }

  refuse(requestId: string): void {
    // The page may have given the request up by now.
    this.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' }).catch(() => {})
  }

  /** Ends the page and forgets what it stored. False if the window was closed instead. */
  async reset(): Promise<boolean> {
    const clear = async (): Promise<boolean> => {
      await this.window.loadURL('about:blank')
      this.window.webContents.navigationHistory.clear()
      await this.session.clearStorageData()
      return true
    }
    const isFit =
      ++this.pages < PAGES_PER_WINDOW &&
      this.memory < MEMORY_MIB / 2 &&
      (await Promise.race([clear().catch(() => false), sleep(RESET_MS, false)]))
    if (!isFit) this.close()
    return isFit
  }

  close(): void {
    if (!this.window.isDestroyed()) {
      // A script that is still running would go on taking memory while its window closes.
      if (this.memory > MEMORY_MIB) process.kill(this.window.webContents.getOSProcessId(), 'SIGKILL')
      this.window.destroy()
    }
    spareSessions.push(this.session)
  }
}
