// Builds a crawl from web archives, offline.
import { basename } from 'node:path'
import type { Imported, ImportRequest } from '../../../shared/api/archives'
import { InputError } from '../../../shared/errors'
import { count, plainLine, plural } from '../../../shared/format'
import { DEFAULT_SCORING } from '../../../shared/scoring'
import { DEFAULT_SETTINGS, type Settings } from '../../../shared/settings'
import { BlackHoles } from '../../crawl/black-holes'
import type { Parsers } from '../../crawl/context'
import { AddressGuard } from '../../fetch/http/addresses'
import { Nodes } from '../../crawl/nodes'
import { Plan } from '../../crawl/plan'
import { redirectAmong } from '../../graph/links'
import type { Job } from '../../../shared/job'
import { hostOf } from '../../graph/url'
import { buildWhole } from '../../store/build-whole'
import type { CrawlWriter } from '../../store/writer'
import { eachRecord, openArchives } from './archives'
import { ArchiveRecorder, NOT_HELD } from './recorder'
import { inferSeeds, namedSeeds } from './seeds'
import { survey, type Survey } from './survey'

export function importArchives(
  job: Job,
  { paths, output, overwrite, seeds, assets = true, pdf, scoring }: ImportRequest,
  parsers: Parsers,
): Promise<Imported> {
  return buildWhole(output, overwrite ?? false, async (writer) => {
    const warnings: string[] = []
    const warn = (text: string): void => void warnings.push(text)
    const archives = await openArchives(paths)
    const found = await survey(archives, job, warn)
    if (!found.chosen.size) throw nothingHeld(paths, found, warnings)
    const named = namedSeeds(seeds ?? [], found, warn)
    const settings = { ...DEFAULT_SETTINGS, ...found.provenance?.settings, ...(pdf && { pdf }) }
    const began = found.chosen.values().reduce((least, { at }) => Math.min(least, at), Infinity)
    const nodes = new Nodes(writer, () => began)
    for (const url of named) nodes.intern(url)

    const recorder = new ArchiveRecorder(writer, nodes, parsers, found, { ...settings, assets })
    await eachRecord(archives.files, { job, doing: 'Reading pages' }, (record, ordinal) =>
      recorder.take(record, ordinal),
    )
    warnings.push(...(await recorder.finish()))
    if (!nodes.size) throw nothingHeld(paths, found, warnings)
    if (!nodes.counts.fetched) warn(`The archive holds no HTML or text page, only ${othersIn(nodes, recorder)}.`)

    job.progress(0, 0, 'Following the links')
    const known = (named.length ? named : [...found.seeds]).flatMap((url) => nodes.find(url) ?? [])
    const guard = new AddressGuard([], (ranges) => writer.setMeta('ranges', ranges))
    for (const id of known.length ? known : inferSeeds(writer, nodes, found, archives.pages)) {
      writer.addSeed(id, false)
      guard.addSeed(hostOf(nodes.url(id)))
    }
    // A second visit must be able to reach as many pages.
    settings.maxPages &&= Math.max(settings.maxPages, nodes.counts.fetched)
    writer.setMeta('exclusions', found.provenance?.exclusions ?? [])
    explainTheRest(writer, nodes, settings)
    writer.setMeta('settings', settings)
    writer.setMeta('scoring', { ...DEFAULT_SCORING, ...found.provenance?.scoring, ...scoring })
    writer.setMeta('phase', 'finished')
    writer.setMeta(
      'note:archives',
      paths.map((path) => basename(path)),
    )
    job.signal.throwIfAborted()
    return {
      warnings,
      archives: paths.length,
      pages: nodes.counts.fetched,
      assets: recorder.assets.kept,
      unreadPdfs: recorder.unreadPdfs,
    }
  })
}

/** Gives each address that the archive only names the reason that a live crawl would, or else "not in the archive". */
function explainTheRest(writer: CrawlWriter, nodes: Nodes, settings: Settings): void {
  new Plan(nodes, writer, { enqueue: () => {}, veto: () => NOT_HELD }).rebuild({ ...settings, checkLinks: false })
  const { redirects } = new BlackHoles(writer, nodes, () => {})
  for (let id = 0; id < nodes.size; id++) {
    if (nodes.state(id) === 'queued') nodes.decide(id, NOT_HELD)
    if (nodes.state(id) !== 'redirect' || nodes.hole[id]) continue
    const circle = redirects.circle(id, redirectAmong(writer.targets(nodes.response[id]!), id))
    if (circle.length) redirects.reportCircle(circle)
  }
}

function othersIn({ counts }: Nodes, { assets }: ArchiveRecorder): string {
  const others = { file: assets.kept, redirect: counts.redirect, error: counts.dead + counts.failed }
  const named = Object.entries(others).filter(([, n]) => n)
  return named.map(([noun, n]) => plural(n, noun)).join(', ') || 'other captures'
}

function nothingHeld(paths: readonly string[], { chosen, types }: Survey, warnings: readonly string[]): InputError {
  const where = paths.length > 1 ? 'These files hold' : `${paths[0]} holds`
  const records = Array.from(types, ([type, n]) => `${count(n)} ${plainLine(type) || 'without a type'}`).join(', ')
  let why = `No record is the reply to a GET request for a web address. The records are: ${records || 'none'}`
  if (chosen.size) why = 'The only captures are of robots.txt'
  else if (types.has('extract')) why = 'WAT and WET files hold only extracts. Import the WARC files that they came from'
  return new InputError(`${where} no archived web page. ${warnings[0]?.split('. ')[0] ?? why}.`)
}
