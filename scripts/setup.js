// Brings a fresh clone to the point where it runs. Each step is skipped when its result is current.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { ensureElectron } from '../bin/runtime/electron.js'
import { requireNode, root } from '../bin/runtime/host.js'
import { run } from '../bin/runtime/run.js'
import { ensureSystemPackages, hasDisplay } from '../bin/runtime/system.js'

export const ELECTRON_VITE = join(root, 'node_modules/electron-vite/bin/electron-vite.js')
const SOURCES = ['src', 'assets', 'package.json', 'package-lock.json', 'electron.vite.config.ts', 'scripts/notices.ts']
/** Standard output is kept for the results of the command that follows. */
const TO_STDERR = ['inherit', 2, 2]

/**
 * @param {{ window?: boolean, build?: boolean, programs?: string[] }} [needs] `window`: a window must open even without a display
 * @returns {Promise<string>} the path of the Electron binary
 */
export async function setUp({ window = false, build = true, programs = [] } = {}) {
  requireNode()
  process.chdir(root)
  // Editors that are built on Electron leave this in their terminals, and no window opens with it.
  delete process.env.ELECTRON_RUN_AS_NODE
  if (!packagesAreCurrent()) await installPackages()
  const electron = ensureElectron()
  process.env.ELECTRON_EXEC_PATH = electron
  ensureSystemPackages(electron, { xvfb: window && !hasDisplay(), programs })
  if (build && changedAt('out/renderer/index.html') < Math.max(...SOURCES.map(changedAt))) await buildSources()
  return electron
}

/** @returns {boolean} whether node_modules holds the locked versions. The times of files change with every checkout. */
function packagesAreCurrent() {
  const record = 'node_modules/.package-lock.json'
  if (!existsSync(record)) return false
  const [locked, installed] = ['package-lock.json', record].map(
    (file) => JSON.parse(readFileSync(file, 'utf8')).packages,
  )
  return Object.entries(locked).every(
    ([path, { version, optional }]) => !path || (installed[path] ? installed[path].version === version : optional),
  )
}

export async function installPackages() {
  console.error('Installing packages…')
  // Packages that ask for a newer Node run on Electron's, so npm's warnings about them would mislead.
  const install = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error'
  // An npm that runs this hands down its own flags.
  const here = '--global=false --location=project --dry-run=false --prefix=.'
  if (await run(`${install} ${here}`, [], { shell: true, cwd: root, stdio: TO_STDERR })) {
    throw new Error('"npm ci" failed; its output is above.')
  }
}

export async function buildSources() {
  console.error('Building…')
  if (await run(process.execPath, [ELECTRON_VITE, 'build', '--logLevel', 'warn'], { cwd: root, stdio: TO_STDERR })) {
    throw new Error('The build failed; its output is above.')
  }
}

/**
 * Runs a program that opens windows, under Xvfb where there is no display.
 * @type {typeof run}
 */
export function runWithDisplay(program, args, options) {
  return hasDisplay()
    ? run(program, args, options)
    : run('xvfb-run', ['-a', '-s', '-screen 0 1600x1000x24', program, ...args], options)
}

/**
 * @param {string} path
 * @returns {number} the latest change of a file or of anything in a folder; 0 if there is none
 */
function changedAt(path) {
  if (!existsSync(path)) return 0
  const stats = statSync(path)
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => changedAt(join(path, name))) : []
  return Math.max(stats.mtimeMs, ...inside)
}
