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
  const env = { ...process.env, ...proxyVariables() }
  if (target !== home) {
    // Electron's installer unpacks beside itself.
    for (const file of ['install.js', 'package.json', 'checksums.json']) cpSync(join(home, file), join(target, file))
    env.NODE_PATH = createRequire(join(home, 'install.js')).resolve.paths('@electron/get')?.join(delimiter)
  }
  const args = ['--import', new URL('watch-download.js', import.meta.url).href, join(target, 'install.js')]
  const { stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', env, stdio: ['ignore', 2, 'pipe'] })
  return installed(target) ?? fetchCondaElectron(/^\w*Error: (.*)/m.exec(stderr)?.[1] ?? 'no reason given')
}

/** @returns {NodeJS.ProcessEnv} what makes the installer use the proxy of the environment, or else npm's */
function proxyVariables() {
  const { env } = process
  if (env.https_proxy || env.HTTPS_PROXY || env.http_proxy || env.HTTP_PROXY) return { ELECTRON_GET_USE_PROXY: '1' }
  /** @type {(key: string) => string} */
  const setting = (key) => {
    // `npm config get` refuses to print an address with a password, but npm hands it to what it runs.
    const name = `npm_config_${key}`
    const ask = `npm exec --offline -c "node -p process.env.${name}"`
    const value = env[name] ?? spawnSync(ask, { encoding: 'utf8', shell: true }).stdout?.trim()
    return !value || value === 'undefined' ? '' : value
  }
  const proxy = setting('https_proxy') || setting('proxy')
  if (!proxy) return {}
  const no_proxy = env.no_proxy || env.NO_PROXY || setting('noproxy')
  return { ELECTRON_GET_USE_PROXY: '1', https_proxy: proxy, http_proxy: proxy, no_proxy }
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
