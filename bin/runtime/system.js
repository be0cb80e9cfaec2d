// What Electron needs of a Linux system.
import { spawnSync } from 'node:child_process'

const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libxss1']

/** @returns {boolean} */
export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}

/**
 * Installs what is missing when running as root, and otherwise names it.
 * @param {string} electron the path of the binary
 * @param {{ xvfb?: boolean, install?: boolean }} [wants]
 */
export function ensureSystemPackages(electron, { xvfb = false, install = true } = {}) {
  if (process.platform !== 'linux') return
  const unresolved = output('ldd', electron).match(/\S+(?= => not found)/g) ?? []
  const packages = [
    ...(unresolved.length ? LIBRARIES : []),
    ...(unresolved.length || (onPath('fc-list') && !output('fc-list')) ? ['fonts-dejavu-core'] : []),
    ...(xvfb && !(onPath('xvfb-run') && onPath('xauth')) ? ['xvfb', 'xauth'] : []),
  ]
  if (!packages.length) return
  const advice = `On Debian or Ubuntu, run: sudo apt-get install ${packages.join(' ')}`
  if (!install || process.getuid?.() !== 0 || !onPath('apt-get')) {
    const what = unresolved.length ? `Electron needs ${unresolved.join(', ')}` : 'System packages are missing'
    throw new Error(`${what}. ${advice}`)
  }
  console.error(`Installing ${packages.join(', ')}…`)
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  spawnSync('apt-get', ['update', '-qq'], { env })
  // Newer releases renamed some libraries for 64-bit time.
  const names = packages.map((name) => (output('apt-cache', 'show', `${name}t64`) ? `${name}t64` : name))
  const apt = spawnSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...names], { env })
  if (apt.status !== 0) throw new Error(`apt-get failed: ${String(apt.stderr).trim()}\n${advice}`)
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
