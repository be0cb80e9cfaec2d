// Finds an Electron binary, fetching one on first use.
import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdtempSync, readFileSync, rmdirSync, statSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, dirname, join, relative, resolve } from 'node:path'
import { cachedCondaElectron, fetchCondaElectron } from './conda.js'
import { cache } from './host.js'

const require = createRequire(import.meta.url)

/** @returns {string} the path of the binary */
export function ensureElectron() {
  const chosen = process.env.ELECTRON_EXEC_PATH
  if (chosen) {
    if (statSync(chosen, { throwIfNoEntry: false })?.isFile()) return resolve(chosen)
    throw new Error(`ELECTRON_EXEC_PATH is ${chosen}, which is not a file. It must name Electron's program.`)
  }
  const home = dirname(require.resolve('electron/package.json'))
  const present = installed(home)
  if (present) return present

  // A system-wide install is read-only, so each user's download goes to their cache.
  const target = isWritable(home) ? home : join(cache, `npm-electron-${require('electron/package.json').version}`)
  const binary = installed(target) ?? cachedCondaElectron() ?? download(home, target)
  // Lets `npx electron .` find the same binary.
  if (target === home && !installed(home)) writeFileSync(join(home, 'path.txt'), relative(join(home, 'dist'), binary))
  return binary
}

/**
 * @param {string} home the folder of the `electron` package
 * @param {string} target the folder that gets the binary
 * @returns {string} the path of the binary
 */
function download(home, target) {
  console.error('Downloading Electron (once)…')
  const env = { ...process.env }
  // The installer ignores a proxy unless it is told not to.
  if (Object.keys(env).some((name) => /^https?_proxy$/i.test(name) && env[name])) env.ELECTRON_GET_USE_PROXY ??= '1'
  if (target !== home) {
    // Electron's installer unpacks beside itself.
    for (const file of ['install.js', 'package.json', 'checksums.json']) cpSync(join(home, file), join(target, file))
    env.NODE_PATH = createRequire(join(home, 'install.js')).resolve.paths('@electron/get')?.join(delimiter)
  }
  const { stderr } = spawnSync(process.execPath, [join(target, 'install.js')], { encoding: 'utf8', env })
  return installed(target) ?? fetchCondaElectron(/^\w*Error.*/m.exec(stderr)?.[0] ?? 'no reason given')
}

/**
 * @param {string} folder where Electron's installer ran
 * @returns {string | undefined}
 */
function installed(folder) {
  const pointer = join(folder, 'path.txt')
  if (!existsSync(pointer)) return undefined
  const binary = join(folder, 'dist', readFileSync(pointer, 'utf8'))
  return existsSync(binary) ? binary : undefined
}

/**
 * @param {string} folder
 * @returns {boolean}
 */
function isWritable(folder) {
  // `access` does not read the permissions of a folder on Windows.
  try {
    rmdirSync(mkdtempSync(join(folder, 'probe-')))
    return true
  } catch {
    return false
  }
}

/** @returns {string[]} Chromium refuses to start its sandbox as root. */
export function sandboxFlags() {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : []
}
