// Joining crawl files. Their captures go the way of any archive's, and the researcher's work on them is merged.
import type { SiteRecord } from '../../shared/corpus'
import { plural } from '../../shared/format'
import { ALL_TIME, spanOf } from '../../shared/period'
import { isCrawlFile } from '../files/crawl-files'
import { capturedBytes } from '../store/captures'
import { copyAddressCodes, saveSite, siteRecords } from '../store/corpus'
import { explainStoreError } from '../store/errors'
import { CrawlReader, withReader } from '../store/reader'
import { joinLogs, studyLog } from '../store/study-log'
import type { CrawlWriter } from '../store/writer'
import type { Provenance } from './warc/own-records'
import type { ArchiveFile } from './warc/wacz'
import { warcRecords } from './warc/write'

/** These notes are about one file, and not about its study. */
const OF_ONE_FILE = /^note:(?:archives|earlier|lost|rerank)/

/** The name goes first, since looking into a file that the window has open would drop its locks. */
export const isStudy = (path: string): boolean => /\.orb$/i.test(path) || isCrawlFile(path)

/** Other archives stay in their order, and crawl files follow from the first made to the last. */
export function inOrderOfVisits(paths: readonly string[]): string[] {
  const made = (path: string): number => (isStudy(path) ? withReader(path, (file) => file.meta('createdAt') ?? 0) : -1)
  const times = new Map(paths.map((path) => [path, made(path)]))
  return [...times.keys()].sort((a, b) => times.get(a)! - times.get(b)!)
}

export function studyAsArchive(path: string): ArchiveFile {
  async function* read(): AsyncGenerator<Buffer> {
    const reader = CrawlReader.open(path)
    try {
      reader.freezeIfLive()
      const [seeds, exclusions] = [reader.seeds().map(({ url }) => url), reader.meta('exclusions') ?? []]
      const provenance = JSON.stringify({ seeds, settings: reader.settings(), scoring: reader.scoring(), exclusions })
      yield* warcRecords(reader, { provenance, span: spanOf(ALL_TIME)!, has: () => true })
    } catch (error) {
      throw explainStoreError(error, path)
    } finally {
      reader.close()
    }
  }
  return { name: path, size: withReader(path, capturedBytes), isStudy: true, read }
}

/** Where two files disagree, the later one stands, and a warning says so. */
export function joinStudies(
  writer: CrawlWriter,
  paths: readonly string[],
  provenances: readonly Provenance[],
  warn: (text: string) => void,
): void {
  const sites = new Map<string, SiteRecord>()
  const conflicts: string[] = []
  const listed = provenances.flatMap(({ study }) => study?.sites ?? [])
  mergeSites(
    sites,
    listed.map((site) => ({ ...site, start: [], codes: {} })),
    conflicts,
  )
  const log = paths.flatMap((path) =>
    withReader(path, (reader) => {
      if (reader.warning) warn(reader.warning)
      mergeSites(sites, siteRecords(reader), conflicts)
      copyAddressCodes(reader, writer)
      for (const key of reader.noteKeys()) if (!OF_ONE_FILE.test(key)) writer.setMeta(key, reader.meta(key))
      writer.setMeta('studyId', reader.studyId())
      return studyLog(reader)
    }),
  )
  for (const site of sites.values()) saveSite(writer, site.name, site)
  joinLogs(log, writer)
  if (!conflicts.length) return
  const some = conflicts.slice(0, 3).join('; ')
  warn(
    `The files disagree on ${plural(conflicts.length, 'decision or code', 'decisions or codes')}, where the later file stands: ${some}.`,
  )
}

/** A site that a later file calls by another name is known by its prefixes. */
function mergeSites(sites: Map<string, SiteRecord>, later: readonly SiteRecord[], conflicts: string[]): void {
  const names = new Set(later.map(({ name }) => name))
  const owners = new Map(later.flatMap((site) => site.prefixes.map((prefix) => [prefix, site.name] as const)))
  const renamed = new Map<string, SiteRecord[]>()
  for (const site of [...sites.values()].filter(({ name }) => !names.has(name))) {
    const covered = site.prefixes.length ? site.prefixes : [site.name]
    const left = covered.filter((prefix) => !owners.has(prefix))
    if (left.length && site.prefixes.length) site.prefixes = left
    if (left.length) continue
    const owner = owners.get(covered[0]!)!
    renamed.set(owner, [...(renamed.get(owner) ?? []), site])
    sites.delete(site.name)
  }
  for (const site of later) {
    const earlier = [sites.get(site.name) ?? [], renamed.get(site.name) ?? []].flat()
    sites.set(
      site.name,
      earlier.reduce((merged, one) => mergeSite(one, merged, conflicts), site),
    )
  }
}

function mergeSite(earlier: SiteRecord, later: SiteRecord, conflicts: string[]): SiteRecord {
  const valuesOf = ({ status, codes }: SiteRecord): Map<string, string | null> =>
    new Map([['status', status], ...Object.entries(codes)])
  const now = valuesOf(later)
  for (const [name, was] of valuesOf(earlier)) {
    const is = now.get(name)
    if (was && is && was !== is) conflicts.push(`${later.name} has ${name} “${is}”, not “${was}”`)
  }
  return {
    ...earlier,
    ...later,
    prefixes: later.prefixes.length ? later.prefixes : earlier.prefixes,
    status: later.status ?? earlier.status,
    start: [...new Set([...later.start, ...earlier.start])],
    codes: { ...earlier.codes, ...later.codes },
  }
}
