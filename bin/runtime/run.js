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
  // On Windows the child gets Ctrl-C from the console, and `kill` would end it without a chance to save.
  return supervise(child, (signal) => process.platform === 'win32' || child.kill(signal))
}

/**
 * Runs a script on Electron's Node. It ends when this process does, however that happens.
 * @param {string} electron the path of the binary
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} environment
 * @returns {Promise<number>} its exit status
 */
export function runCommand(electron, args, environment) {
  const env = { ...environment, ELECTRON_RUN_AS_NODE: '1' }
  const tethered = ['--import', new URL('tether.js', import.meta.url).href, ...args]
  if (process.platform !== 'win32') return run(electron, tethered, { env, stdio: [0, 1, 2, 'ipc'] })

  // electron.exe is no console program, so this process shows its text and passes Ctrl-C on.
  const { stdout, stderr } = process
  const child = spawn(electron, tethered, {
    env: { ...env, ...(stderr.isTTY && { ORBWEAVER_TERMINAL_COLUMNS: String(stderr.columns) }) },
    stdio: [0, stdout.isTTY ? 'pipe' : 1, stderr.isTTY ? 'pipe' : 2, 'ipc'],
  })
  child.stdout?.setEncoding('utf8').pipe(stdout)
  child.stderr?.setEncoding('utf8').pipe(stderr)
  let signals = 0
  // A busy command reads no message, so a second Ctrl-C does not ask.
  return supervise(child, (signal) => (signals++ ? child.kill() : child.send(signal, () => {})))
}

/**
 * @param {import('node:child_process').ChildProcess} child
 * @param {(signal: NodeJS.Signals) => void} forward
 * @returns {Promise<number>} its exit status
 */
function supervise(child, forward) {
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP']
  for (const signal of signals) process.on(signal, forward)
  return new Promise((resolve, reject) => {
    child.on('error', (error) => reject(new Error(`${child.spawnfile} could not be started: ${error.message}`)))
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
