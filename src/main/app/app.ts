// The running application: one window on one crawl.
import { app, type BrowserWindow } from 'electron'
import type { AppEvent } from '../../shared/api'
import { messageOf } from '../../shared/errors'
import { Gateway } from './gateway'
import { installMenu } from './menu'
import { Preferences } from './preferences'
import { createWindow } from './window'
import { Workspace } from './workspace'

export class App {
  readonly preferences = new Preferences(app.getPath('userData'))
  /** There from `show` on, which is before the renderer or a menu can ask for anything. */
  window!: BrowserWindow
  readonly workspace: Workspace
  /** The paths that the researcher chose, which are the only ones that the renderer may name. */
  readonly granted = new Set<string>()
  readonly jobs = new Map<number, AbortController>()
  private readonly gateway = new Gateway(this)

  constructor(files: string[]) {
    this.workspace = new Workspace(this.preferences, this.granted, (event) => this.send(event))
    const [only] = files.length === 1 && /\.orb$/i.test(files[0]!) ? files : []
    // The crawl loads while Electron and the window start.
    if (only) this.attempt(this.workspace.open(only))
    else this.offer(files)

    app.on('window-all-closed', () => app.quit())
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => app.quit())
    app.once('will-quit', (event) => {
      event.preventDefault()
      for (const job of this.jobs.values()) job.abort()
      void Promise.allSettled([this.workspace.close(), this.gateway.idle()]).then(() => app.exit())
    })
  }

  /** Call once Electron is ready. */
  show(): void {
    this.window = createWindow(this.preferences, (text) => {
      this.gateway.hold()
      this.send({ type: 'message', text, isError: true })
    })
    installMenu(this)
  }

  send(event: AppEvent): void {
    this.gateway.send(event)
  }

  /** Hands files from the system to the renderer, which knows what to do with each kind. */
  offer(paths: string[]): void {
    for (const path of paths) this.granted.add(path)
    if (paths.length) this.send({ type: 'files', paths })
    if (!this.window) return
    if (this.window.isMinimized()) this.window.restore()
    if (this.window.isVisible()) this.window.focus()
  }

  /** Shows the error of work that nobody waits for. */
  attempt(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.send({ type: 'message', text: messageOf(error), isError: true }))
  }
}
