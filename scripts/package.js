// Usage: npm run package [-- OPTIONS OF electron-builder]
// Builds the stand-alone app for this system into dist/.
import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { dirname, join, relative } from 'node:path'
import { root } from '../bin/runtime/host.js'
import { exitWith, run } from '../bin/runtime/run.js'
import { buildSources, setUp } from './setup.js'

exitWith(async () => {
  const electron = await setUp({ build: false })
  await buildSources()
  const args = process.argv.slice(2)
  const app = mkdtempSync(join(tmpdir(), 'orbweaver-app-'))
  try {
    stage(app)
    const config = { 'directories.app': app, ...runtime(electron, args) }
    const flags = Object.entries(config).map(([name, value]) => `-c.${name}=${value}`)
    return await run(process.execPath, ['node_modules/electron-builder/cli.js', ...flags, ...args])
  } finally {
    rmSync(app, { recursive: true, force: true })
  }
})

/**
 * Lays out the app without the `electron` package, which electron-builder refuses as a dependency.
 * @param {string} folder
 */
function stage(folder) {
  const { name, productName, version, description, license, type, main, dependencies } = manifestOf(root)
  const { electron: _, ...libraries } = dependencies
  const manifest = { name, productName, version, description, license, type, main, dependencies: libraries }
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, desktopName: `${name}.desktop` }))
  for (const path of ['LICENSE', 'assets/icon.png', 'out', ...new Set(librariesFrom(root, libraries))]) {
    cpSync(join(root, path), join(folder, path), { recursive: true })
  }
}

/**
 * @param {string} owner the folder of the package that needs them
 * @param {Record<string, string>} [dependencies]
 * @returns {string[]} their folders and those of all that they need, from the project's root
 */
function librariesFrom(owner, dependencies = {}) {
  return Object.keys(dependencies).flatMap((name) => {
    const places = createRequire(join(owner, 'package.json')).resolve.paths(name)
    const folder = places.map((place) => join(place, name)).find(existsSync)
    return [relative(root, folder), ...librariesFrom(folder, manifestOf(folder).dependencies)]
  })
}

/**
 * On Linux the app is built on the Electron at hand, as its own download may be out of reach.
 * @param {string} electron the path of the binary
 * @param {string[]} args
 * @returns {Record<string, string>}
 */
function runtime(electron, args) {
  const isForeign = args.some((arg) => /^(?:-[mwo]+|--(?:mac|macos|win|windows|x64|arm64|armv7l|ia32))$/.test(arg))
  if (process.platform !== 'linux' || isForeign) {
    return { electronVersion: manifestOf(join(root, 'node_modules/electron')).version }
  }
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' }
  const { stdout } = spawnSync(electron, ['-p', 'process.versions.electron'], { env, encoding: 'utf8' })
  return { electronVersion: stdout.trim(), electronDist: dirname(electron) }
}

/** @param {string} folder */
function manifestOf(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
}
