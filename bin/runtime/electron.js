// Finds an Electron binary, fetching one on first use.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, relative } from 'node:path'
import { cachedCondaElectron, fetchCondaElectron } from './conda.js'

/** @returns {string} the path of the binary */
export function ensureElectron() {
  if (process.env.ELECTRON_EXEC_PATH) return process.env.ELECTRON_EXEC_PATH
  const home = dirname(createRequire(import.meta.url).resolve('electron/package.json'))
  const present = installed(home)
  if (present) return present

  let fallback = cachedCondaElectron()
  if (!fallback) {
    console.error('Downloading Electron (once)…')
    const download = spawnSync(process.execPath, [join(home, 'install.js')], { encoding: 'utf8' })
    const downloaded = installed(home)
    if (downloaded) return downloaded
    fallback = fetchCondaElectron(/^\w*Error.*/m.exec(download.stderr)?.[0] ?? 'no reason given')
  }
  try {
    // Lets `npx electron .` find the same binary.
    writeFileSync(join(home, 'path.txt'), relative(join(home, 'dist'), fallback))
  } catch {
    // A system-wide install is read-only, and the cache is found again without this.
  }
  return fallback
}

/**
 * @param {string} home the folder of the `electron` package
 * @returns {string | undefined}
 */
function installed(home) {
  const pointer = join(home, 'path.txt')
  if (!existsSync(pointer)) return undefined
  const binary = join(home, 'dist', readFileSync(pointer, 'utf8'))
  return existsSync(binary) ? binary : undefined
}

/** @returns {string[]} Chromium refuses to start its sandbox as root. */
export function sandboxFlags() {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : []
}
