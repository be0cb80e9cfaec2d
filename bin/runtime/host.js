// Where Orbweaver is, and what it asks of the Node that starts it. This file must load on an old Node too.
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = resolve(fileURLToPath(import.meta.url), '../../..')
export const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'orbweaver')

export function requireNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
  // These are the versions that can `require` an ES module, as Electron's downloader does.
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return
  throw new Error(`Orbweaver needs Node 20.19 or a later 20, or 22.12 or later, and this is ${process.version}.`)
}
