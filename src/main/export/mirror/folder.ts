// The mirror's folder. It remembers what it wrote, so that a later export touches only its own files.
import { lstat, readFile, rm, rmdir } from 'node:fs/promises'
import { join, posix } from 'node:path'
import { z } from 'zod'
import { InputError } from '../../../shared/errors'
import { makeFolder, writeWhole } from '../../files/write-whole'

export const PRIVATE = '.orbweaver'
const MANIFEST = `${PRIVATE}/mirror.json`

/** A manifest may have been edited, so none of its paths may lead elsewhere. */
const inside = z.string().refine((path) => !/[\\:\0]/.test(path) && path.split('/').every((part) => /[^. ]/.test(part)))

const assetSchema = z.object({
  /** Where it ended, after redirects. */
  url: z.string(),
  /** The file that has it as it was served, and the hash of that. */
  file: inside,
  hash: z.string(),
  headers: z.record(z.string(), z.string()),
})
export type StoredAsset = z.infer<typeof assetSchema>

const manifestSchema = z.object({ files: z.array(inside), assets: z.array(z.tuple([z.string(), assetSchema])) })

export class MirrorFolder {
  /** Those of this export, by the address that was asked for. */
  readonly assets = new Map<string, StoredAsset>()
  private readonly written = new Set<string>()
  private readonly folders = new Set(['.'])

  private constructor(
    private readonly root: string,
    private readonly earlierFiles: ReadonlySet<string>,
    readonly earlierAssets: ReadonlyMap<string, StoredAsset>,
    private readonly isOurs: boolean,
  ) {}

  static async open(root: string): Promise<MirrorFolder> {
    await makeFolder(root)
    const manifest = await readFile(join(root, MANIFEST), 'utf8')
      .then((text) => manifestSchema.parse(JSON.parse(text)))
      .catch(() => null)
    const isOurs = (await lstat(join(root, PRIVATE)).catch(() => null)) !== null
    return new MirrorFolder(root, new Set(manifest?.files), new Map(manifest?.assets), isOurs)
  }

  /** Refuses to begin where a file of the user's would be overwritten. */
  async begin(files: Iterable<string>): Promise<void> {
    for (const top of this.isOurs ? [] : new Set(Iterator.from(files).map((file) => file.split('/')[0]!))) {
      if (!(await lstat(join(this.root, top)).catch(() => null))) continue
      throw new InputError(`${this.root} is not a mirror, and already has ${top}. Choose a new or empty folder.`)
    }
    await this.enter(PRIVATE)
  }

  async read(file: string): Promise<Buffer | null> {
    const isThere = (await this.isPlainPath(file)) && (await lstat(join(this.root, file))).isFile()
    return isThere ? readFile(join(this.root, file)).catch(() => null) : null
  }

  /** A file that is as it should be is left alone. */
  async save(file: string, content: string | Buffer): Promise<void> {
    const bytes = Buffer.from(content)
    const path = join(this.root, file)
    await this.enter(posix.dirname(file))
    this.written.add(file)
    const stats = await lstat(path).catch(() => null)
    if (stats?.isFile() && stats.size === bytes.length && bytes.equals(await readFile(path))) return
    if (stats?.isDirectory()) await this.clear(file)
    else if (stats && !stats.isFile()) await rm(path)
    await writeWhole(path, [bytes])
  }

  /** Only a complete export removes what the one before it left. */
  async end(isComplete: boolean): Promise<void> {
    const stale = [...this.earlierFiles].filter((file) => !this.written.has(file))
    if (isComplete) await this.remove(stale)
    const files = [...this.written, ...(isComplete ? [] : stale)]
    const assets = [...(isComplete ? this.assets : new Map([...this.earlierAssets, ...this.assets]))]
    await this.save(MANIFEST, `${JSON.stringify({ files, assets }, null, 1)}\n`)
  }

  /** Frees the name of a folder that an earlier export made. */
  private async clear(folder: string): Promise<void> {
    await this.remove([...this.earlierFiles].filter((file) => file.startsWith(`${folder}/`)))
    await makeFolder(join(this.root, posix.dirname(folder)))
  }

  private async remove(files: readonly string[]): Promise<void> {
    const identities = new Set<bigint>()
    const identityOf = async (file: string): Promise<bigint> =>
      (await lstat(join(this.root, file), { bigint: true })).ino
    const lowerCase = new Set(files.map((file) => file.toLowerCase()))
    // On a disk that is blind to case, an old name may be another spelling of a new file.
    for (const file of this.written) if (lowerCase.has(file.toLowerCase())) identities.add(await identityOf(file))
    for (const file of files) {
      if (!(await this.isPlainPath(file)) || identities.has(await identityOf(file))) continue
      await rm(join(this.root, file)).catch(() => {})
      for (let folder = posix.dirname(file); folder !== '.'; folder = posix.dirname(folder)) {
        await rmdir(join(this.root, folder)).catch(() => {})
      }
    }
  }

  /** Whether it exists, with no symbolic link on the way. */
  private async isPlainPath(path: string): Promise<boolean> {
    for (; path !== '.'; path = posix.dirname(path)) {
      const stats = await lstat(join(this.root, path)).catch(() => null)
      if (!stats || stats.isSymbolicLink()) return false
    }
    return true
  }

  private async enter(folder: string): Promise<void> {
    if (this.folders.has(folder)) return
    await this.enter(posix.dirname(folder))
    const path = join(this.root, folder)
    const stats = await lstat(path).catch(() => null)
    if (stats?.isSymbolicLink()) throw new InputError(`${path} is a symbolic link, which could lead out of the mirror.`)
    if (stats?.isFile() && this.earlierFiles.has(folder)) await rm(path)
    await makeFolder(path)
    this.folders.add(folder)
  }
}
