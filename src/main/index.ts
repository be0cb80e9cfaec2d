// Electron's entry point.
import { resolve } from 'node:path'
import { app } from 'electron'
import { App } from './app/app'

const OPENABLE = /\.(?:orb|warc|warc\.gz)$/i

const filesIn = (argv: string[], folder: string): string[] =>
  argv.filter((arg) => !arg.startsWith('-') && OPENABLE.test(arg)).map((arg) => resolve(folder, arg))

// node:sqlite warns that it is experimental, which is of no use to a researcher. Threads inherit this.
process.env['NODE_NO_WARNINGS'] = '1'
process.removeAllListeners('warning')

if (app.requestSingleInstanceLock()) {
  const running = new App(filesIn(process.argv.slice(1), process.cwd()))
  app.on('open-file', (event, path) => {
    event.preventDefault()
    running.offer([path])
  })
  app.on('second-instance', (_, argv, folder) => running.offer(filesIn(argv.slice(1), folder)))
  void app.whenReady().then(() => running.show())
} else {
  console.error('Orbweaver is already running, so its window is used.')
  app.quit()
}
