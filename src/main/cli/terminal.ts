// Standard error: the progress line, warnings and errors. And Ctrl-C.
import { plainLine } from '../../shared/format'
import { withoutLogins } from '../../shared/secrets'

/** In a log file, a line this often is enough. */
const LOGGED_EVERY_MS = 5000

const controller = new AbortController()
let lastLogged = performance.now()
let lineShown = false

/** Aborted by Ctrl-C, once `holdInterrupt` has been called. Before that, Ctrl-C ends the process. */
export const interrupt: AbortSignal = controller.signal

/** For work that has something to save or tidy up. */
export function holdInterrupt(): AbortSignal {
  if (!process.listenerCount('SIGINT')) {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => controller.abort())
  }
  return interrupt
}

export function showProgress(text: string): void {
  if (process.stderr.isTTY) {
    process.stderr.write(`\r\x1b[K${plainLine(text).slice(0, (process.stderr.columns || 80) - 1)}`)
    lineShown = true
  } else if (performance.now() - lastLogged >= LOGGED_EVERY_MS) {
    lastLogged = performance.now()
    say(text)
  }
}

export function clearProgress(): void {
  if (lineShown) process.stderr.write('\r\x1b[K')
  lineShown = false
}

export function say(text: string): void {
  clearProgress()
  process.stderr.write(`${plainLine(withoutLogins(text))}\n`)
}
