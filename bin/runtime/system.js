// What Electron needs of a Linux system.
import { spawnSync } from 'node:child_process'
import { statSync } from 'node:fs'
import { dirname, join } from 'node:path'

const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libxss1']

/** @returns {boolean} */
export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}

/**
 * Installs what is missing when running as root, and otherwise names it.
 * @param {string} electron the path of the binary
 * @param {{ xvfb?: boolean, programs?: string[], install?: boolean }} [wants] `programs` are named as their packages are
 */
export function ensureSystemPackages(electron, { xvfb = false, programs = [], install = true } = {}) {
  if (process.platform !== 'linux') return
  const unresolved = output('ldd', electron).match(/\S+(?= => not found)/g) ?? []
  const packages = [
    ...(unresolved.length ? LIBRARIES : []),
    ...(unresolved.length || (onPath('fc-list') && !output('fc-list')) ? ['fonts-dejavu-core'] : []),
    ...(xvfb && !(onPath('xvfb-run') && onPath('xauth')) ? ['xvfb', 'xauth'] : []),
    ...programs.filter((program) => !onPath(program)),
  ]
  if (!packages.length) return
  const isRoot = process.getuid?.() === 0
  /** @type {(names: string[]) => string} */
  const advice = (names) => `On Debian or Ubuntu, run: ${isRoot ? '' : 'sudo '}apt-get install ${names.join(' ')}`
  if (!install || !isRoot || !onPath('apt-get')) {
    const what = unresolved.length
      ? `Electron needs ${[...new Set(unresolved)].join(', ')}`
      : 'System packages are missing'
    throw new Error(`${what}. ${advice(packages.map(aptName))}`)
  }
  console.error(`Installing ${packages.join(', ')}…`)
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  spawnSync('apt-get', ['update', '-qq'], { env })
  const names = packages.map(aptName)
  const apt = spawnSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...names], { env })
  if (apt.status !== 0) throw new Error(`apt-get failed: ${String(apt.stderr).trim()}\n${advice(names)}`)
}

/**
 * After a failed start: says how to mend Chromium's sandbox if it has no way to work, as on Ubuntu 24.04.
 * @param {string} electron the path of the binary
 */
export function explainSandbox(electron) {
  if (process.platform !== 'linux' || process.getuid?.() === 0) return
  const helper = join(dirname(electron), 'chrome-sandbox')
  const stats = statSync(helper, { throwIfNoEntry: false })
  if (!stats || (stats.uid === 0 && stats.mode & 0o4000)) return
  if (spawnSync('unshare', ['--user', '--map-root-user', 'true']).status === 0) return
  console.error(
    "This system gives programs no user namespaces, so Chromium's sandbox needs its helper. Run:\n" +
      `  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`,
  )
}

/**
 * @param {string} name
 * @returns {string} its name on this system, as newer releases renamed some libraries for 64-bit time
 */
function aptName(name) {
  return LIBRARIES.includes(name) && output('apt-cache', 'show', `${name}t64`) ? `${name}t64` : name
}

/**
 * @param {string} program
 * @param {...string} args
 * @returns {string}
 */
function output(program, ...args) {
  return spawnSync(program, args, { encoding: 'utf8' }).stdout ?? ''
}

/**
 * @param {string} program
 * @returns {boolean}
 */
function onPath(program) {
  return output('sh', '-c', 'command -v "$0"', program) !== ''
}
