// Electron's entry point: the app, or the browser that a crawl starts to render pages.
import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { app, session } from 'electron'
import { BROWSER_FLAG } from './fetch/browser/protocol'
import { shareSystemProxy } from './fetch/http/system-proxy'

/** Every file that is named, whatever it is called: its content decides what becomes of it. */
function filesIn(argv: string[], folder: string): string[] {
  const paths = argv.slice(1).flatMap((arg) => (arg.startsWith('-') ? [] : resolve(folder, arg)))
  // Unless the app is packaged, the first argument is the app itself.
  return paths.slice(app.isPackaged ? 0 : 1).filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile())
}

// node:sqlite warns that it is experimental, which is of no use to a researcher. Threads inherit this.
process.env['NODE_NO_WARNINGS'] = '1'
process.removeAllListeners('warning')

if (process.argv.includes(BROWSER_FLAG)) {
  const { serveAsBrowser } = await import('./fetch/browser/child')
  serveAsBrowser()
} else if (app.requestSingleInstanceLock()) {
  shareSystemProxy((url) => app.whenReady().then(() => session.defaultSession.resolveProxy(url)))
  const { App } = await import('./app/app')
  const running = new App(filesIn(process.argv, process.cwd()))
  app.on('open-file', (event, path) => {
    event.preventDefault()
    running.offer([path])
  })
  app.on('second-instance', (_, argv, folder) => running.offer(filesIn(argv, folder)))
  void app.whenReady().then(() => running.show())
} else {
  console.error('Orbweaver is already running, so its window is used.')
  app.quit()
}
