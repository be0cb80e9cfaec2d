// The running application: one window on one crawl.
import { app, type BrowserWindow } from 'electron'
import type { AppEvent } from '../../shared/api'
import { messageOf } from '../../shared/errors'
import { keepAwakeWhileCrawling } from './awake'
import type { AppContext } from './context'
import { isCrawlFile } from '../api/desktop'
import { Gateway } from './gateway'
import { installMenu } from './menu'
import { Preferences } from './preferences'
import { createWindow } from './window'
import { Workspace } from './workspace'

export class App implements AppContext {
  readonly preferences = new Preferences(app.getPath('userData'))
  /** There from `show` on, which is before the renderer or a menu can ask for anything. */
  window!: BrowserWindow
  readonly workspace: Workspace
  readonly granted = new Set<string>()
  readonly outputs = new Set<string>()
  readonly jobs = new Map<number, AbortController>()
  private readonly gateway = new Gateway(this)
  private isQuitting = false

  constructor(files: string[]) {
    this.workspace = new Workspace(this.preferences, this.granted, (event) => this.send(event))
    const [only] = files.length === 1 && isCrawlFile(files[0]!) ? files : []
    // The crawl loads while Electron and the window start.
    if (only) this.attempt(this.workspace.open(only))
    else this.offer(files)

    app.on('window-all-closed', () => app.quit())
    app.on('before-quit', () => (this.isQuitting = true))
    app.on('activate', () => this.window?.show())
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
    this.window.on('close', (event) => {
      // On a Mac, closing the window leaves the application, and its crawl, running in the Dock.
      if (process.platform !== 'darwin' || this.isQuitting) return
      event.preventDefault()
      this.window.hide()
    })
    installMenu(this)
    keepAwakeWhileCrawling(this.workspace)
  }

  send(event: AppEvent): void {
    this.gateway.send(event)
  }

  offer(paths: string[]): void {
    for (const path of paths) this.granted.add(path)
    if (paths.length) this.send({ type: 'files', paths })
    if (!this.window) return
    if (this.window.isMinimized()) this.window.restore()
    this.window.show()
  }

  /** Shows the error of work that nobody waits for. */
  attempt(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.send({ type: 'message', text: messageOf(error), isError: true }))
  }
}
