import { spawn } from 'node:child_process'
import { constants } from 'node:os'

/**
 * Runs a program on this terminal, and passes on the signals that would end this process.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<number>} its exit status
 */
export function run(program, args, options = {}) {
  const child = spawn(program, args, { stdio: 'inherit', ...options })
  /** @type {(signal: NodeJS.Signals) => void} */
  const forward = (signal) => {
    // On Windows the child gets Ctrl-C from the console, and `kill` would end it without a chance to save.
    if (process.platform !== 'win32') child.kill(signal)
  }
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP']
  for (const signal of signals) process.on(signal, forward)
  return new Promise((resolve, reject) => {
    child.on('error', (error) => reject(new Error(`${program} could not be started: ${error.message}`)))
    child.on('exit', (code, signal) => {
      for (const name of signals) process.off(name, forward)
      resolve(code ?? 128 + (signal ? constants.signals[signal] : 0))
    })
  })
}

/**
 * Ends the process with the status that `main` returns, or with its error as one sentence.
 * @param {() => Promise<number>} main
 */
export function exitWith(main) {
  main().then(
    (status) => (process.exitCode = status),
    (error) => {
      console.error(error.message)
      process.exitCode = 1
    },
  )
}
