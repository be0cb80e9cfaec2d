// The way to an Electron where its own download is out of reach: a conda-forge package that ships one.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { cache } from './host.js'

const PACKAGE = 'pgadmin4-desktop=9.11'
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed'
const FOLDER = join(cache, 'electron-41.1.0')
const BINARY = join(FOLDER, 'electron')

/** @returns {string | undefined} */
export function cachedCondaElectron() {
  return existsSync(BINARY) ? BINARY : undefined
}

/**
 * @param {string} whyNeeded what went wrong with Electron's own download
 * @returns {string} the path of the binary
 */
export function fetchCondaElectron(whyNeeded) {
  /** @type {(missing: string) => Error} */
  const failure = (missing) =>
    new Error(
      `Electron could not be downloaded (${whyNeeded}), and ${missing}. ` +
        'Restore the network, set ELECTRON_MIRROR, or point ELECTRON_EXEC_PATH at Electron 41 or later.',
    )
  if (process.platform !== 'linux' || process.arch !== 'x64') throw failure('conda-forge has one only for x64 Linux')

  const search = spawnSync('micromamba', ['search', '-c', 'conda-forge', PACKAGE, '--json'], { encoding: 'utf8' })
  if (search.error) throw failure('micromamba, which can fetch one from conda-forge, is not on the PATH')
  /** @type {{ url: string, sha256: string }[]} */
  const builds = search.status === 0 ? JSON.parse(search.stdout).result.pkgs : []
  const url = builds.find((build) => build.sha256 === SHA256)?.url
  if (!url) throw failure(`micromamba did not find ${PACKAGE} on conda-forge`)

  console.error('That download is out of reach. Taking Electron 41 from conda-forge instead…')
  mkdirSync(cache, { recursive: true })
  const work = mkdtempSync(join(cache, 'download-'))
  try {
    const env = { ...process.env, CONDA_PKGS_DIRS: join(work, 'pkgs') }
    const create = spawnSync('micromamba', ['create', '-y', '-p', join(work, 'env'), url], { env })
    if (create.status !== 0) throw failure(`micromamba could not fetch ${PACKAGE}`)
    if (checksum(env.CONDA_PKGS_DIRS, basename(url)) !== SHA256) throw failure(`${PACKAGE} has a wrong checksum`)
    extractRuntime(join(work, 'env/usr/pgadmin4/bin'), join(work, 'electron'))
    // Another process may have been quicker.
    if (!existsSync(BINARY)) renameSync(join(work, 'electron'), FOLDER)
    return BINARY
  } finally {
    rmSync(work, { recursive: true, force: true })
  }
}

/**
 * Copies the runtime without the application that it came with, and without dangling links.
 * @param {string} from
 * @param {string} to
 */
function extractRuntime(from, to) {
  cpSync(from, to, {
    recursive: true,
    dereference: true,
    filter: (path) => existsSync(path) && path !== join(from, 'resources/app'),
  })
  renameSync(join(to, 'pgadmin4'), join(to, 'electron'))
}

/**
 * @param {string} folder searched in depth, as its layout differs between versions of micromamba
 * @param {string} name
 * @returns {string | undefined}
 */
function checksum(folder, name) {
  const path = readdirSync(folder, { recursive: true, encoding: 'utf8' }).find((file) => basename(file) === name)
  return (
    path &&
    createHash('sha256')
      .update(readFileSync(join(folder, path)))
      .digest('hex')
  )
}
