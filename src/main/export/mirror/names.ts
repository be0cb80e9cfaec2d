// A file name for each address that is safe on Windows and on disks that are blind to case.
import { createHash } from 'node:crypto'
import { posix } from 'node:path'
import { originOf, pathOf } from '../../graph/url'

const MAX_SEGMENT_BYTES = 100
/** Windows allows 260 characters for a whole path, and the user's folder takes some. */
const MAX_PATH = 180
const UNSAFE = /[\p{C}\p{Zl}\p{Zp}<>:"/\\|?*%#]/gu
const DEVICE = /^(?:con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]|conin\$|conout\$) *(?:\.|$)/i

export const shortHash = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 10)

const folded = (path: string): string => path.normalize('NFKD').toLowerCase().toUpperCase()

export class Names {
  /** By folded path: the spelling of a folder, or null for a file. */
  private readonly taken = new Map<string, string | null>()

  constructor(reserved: readonly string[]) {
    for (const name of reserved) this.taken.set(folded(name), null)
  }

  /** A path with forward slashes that no other address has. It ends in one of `endings`, by default the first. */
  claim(address: string, endings: readonly string[]): string {
    // A route, as in `/#/guide/start`, is filed like a path.
    const url = address.replace(/\/?#[!/]*/, '/')
    const host = originOf(url).replace(/^.*\/\//, '')
    const segments = pathOf(url).slice(1).split('/').map(decoded)
    const query = url.includes('?') ? `@${decoded(url.slice(url.indexOf('?') + 1))}` : ''
    const last = segments.pop() || 'index'
    const ending = endings.find((candidate) => last.toLowerCase().endsWith(`.${candidate}`))
    const stem = safe((ending ? last.slice(0, -ending.length - 1) : last) + query)
    let folders = [host, ...segments].map(safe)
    if ([...folders, stem].join('/').length > MAX_PATH) folders = [folders[0]!, '_long']
    const folder = folders.reduce((parent, name) => this.folderIn(parent, name), '')
    for (let mark = ''; ; mark = `-${shortHash(address + mark)}`) {
      const path = `${folder}${stem}${mark}.${ending ?? endings[0]}`
      if (this.taken.has(folded(path))) continue
      this.taken.set(folded(path), null)
      return path
    }
  }

  /** Folders that differ only in case become one. */
  private folderIn(parent: string, name: string): string {
    const key = folded(parent + name)
    if (!this.taken.has(key)) this.taken.set(key, `${parent}${name}/`)
    return this.taken.get(key) ?? this.folderIn(parent, `${name}_`)
  }
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}

function safe(name: string): string {
  // A leading dot hides a file or climbs out, Windows drops a final dot or space, and ~1 is one of its aliases.
  let text =
    name
      .normalize()
      .replace(UNSAFE, '_')
      .replace(/^[. ]|[. ]$|~(?=\d)/g, '_') || '_'
  if (DEVICE.test(text)) text = `_${text}`
  if (Buffer.byteLength(text) <= MAX_SEGMENT_BYTES) return text
  const start = Buffer.from(text)
    .toString('utf8', 0, MAX_SEGMENT_BYTES - 12)
    .replaceAll('\ufffd', '')
  return `${start}-${shortHash(name)}`
}

/** The link from one file of the mirror to another. */
export function hrefBetween(from: string, to: string): string {
  const path = posix.relative(posix.dirname(`/${from}`), `/${to}`)
  return path.split('/').map(encodeURIComponent).join('/')
}
