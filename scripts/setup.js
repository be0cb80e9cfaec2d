// Brings a fresh clone to the point where it runs. Each step is skipped when its result is current.
import { existsSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { ensureElectron } from '../bin/runtime/electron.js'
import { run } from '../bin/runtime/run.js'
import { ensureSystemPackages, hasDisplay } from '../bin/runtime/system.js'

export const root = join(import.meta.dirname, '..')
export const ELECTRON_VITE = join(root, 'node_modules/electron-vite/bin/electron-vite.js')

/**
 * @param {{ window?: boolean, build?: boolean }} [needs] `window`: a window must open even without a display
 * @returns {Promise<string>} the path of the Electron binary
 */
export async function setUp({ window = false, build = true } = {}) {
  const [major, minor] = process.versions.node.split('.').map(Number)
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new Error(`Orbweaver needs Node 20.19 or later, and this is ${process.version}.`)
  }
  process.chdir(root)
  if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
    console.error('Installing packages…')
    // Packages that ask for a newer Node run on Electron's, so npm's warnings about them would mislead.
    const install = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error'
    if (await run(install, [], { shell: true })) throw new Error('"npm ci" failed; its output is above.')
  }
  const electron = ensureElectron()
  process.env.ELECTRON_EXEC_PATH = electron
  ensureSystemPackages(electron, { xvfb: window && !hasDisplay() })

  const sources = ['src', 'package.json', 'package-lock.json', 'electron.vite.config.ts']
  if (build && changedAt('out/renderer/index.html') < Math.max(...sources.map(changedAt))) {
    console.error('Building…')
    if (await run(process.execPath, [ELECTRON_VITE, 'build', '--logLevel', 'warn'])) {
      throw new Error('The build failed; its output is above.')
    }
  }
  return electron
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
