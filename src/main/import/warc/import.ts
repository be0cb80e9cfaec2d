// Builds a study from web archives and crawl files, offline.
import { basename } from 'node:path'
import type { Imported, ImportRequest } from '../../../shared/api/archives'
import { InputError } from '../../../shared/errors'
import { count, plainLine, plural } from '../../../shared/format'
import type { Job } from '../../../shared/job'
import { ALL_TIME, spanOf } from '../../../shared/period'
import { DEFAULT_SCORING } from '../../../shared/scoring'
import { DEFAULT_SETTINGS, type Settings } from '../../../shared/settings'
import { readCorpus } from '../../corpus/read'
import { BlackHoles } from '../../crawl/black-holes'
import type { Parsers } from '../../crawl/context'
import { Nodes } from '../../crawl/nodes'
import { Plan } from '../../crawl/plan'
import { AddressGuard } from '../../fetch/http/addresses'
import { redirectAmong } from '../../graph/links'
import { hostOf } from '../../graph/url'
import { buildWhole } from '../../store/build-whole'
import { requirePeriod, studyPeriods } from '../../store/captures'
import { saveSite } from '../../store/corpus'
import { defaultPeriod, showCaptures } from '../../store/periods'
import type { CrawlWriter } from '../../store/writer'
import { inOrderOfVisits, isStudy, joinStudies } from '../studies'
import { eachRecord, openArchives } from './archives'
import { ArchiveRecorder, NOT_HELD } from './recorder'
import { inferSeeds, namedSeeds } from './seeds'
import { survey, type Survey } from './survey'

export function importArchives(job: Job, request: ImportRequest, parsers: Parsers): Promise<Imported> {
  const { output, overwrite = false, assets = true } = request
  return buildWhole(output, overwrite, async (writer) => {
    const warnings: string[] = []
    const warn = (text: string): void => void warnings.push(text)
    const paths = inOrderOfVisits(request.paths)
    const archives = await openArchives(paths)
    const found = await survey(archives, job, warn)
    if (!found.held.size) throw nothingHeld(paths, found, warnings)
    const named = namedSeeds(request.seeds ?? [], found, warn)
    const settings = settingsOf(found, request)
    const began = found.held.values().reduce((least, at) => Math.min(least, at), Infinity)

    const recorder = new ArchiveRecorder(writer, new Nodes(writer, () => began), parsers, found, {
      ...settings,
      assets,
    })
    await eachRecord(archives.files, { job, doing: 'Reading pages' }, (record, ordinal) =>
      recorder.take(record, ordinal),
    )
    warnings.push(...(await recorder.finish()))

    job.progress(0, 0, 'Following the links')
    const captures = showCaptures(writer, ALL_TIME)
    const nodes = new Nodes(writer, () => began)
    if (!nodes.size) throw nothingHeld(paths, found, warnings)
    if (!nodes.counts.fetched) warn(`The archive holds no HTML or text page, only ${othersIn(nodes, recorder)}.`)
    writer.setMeta('origin', 'imported')
    writer.setMeta(
      'note:archives',
      paths.map((path) => basename(path)),
    )
    const { period, captured } = defaultPeriod(captures)
    const at = request.scoring?.at ?? period
    requirePeriod(writer, at)
    joinStudies(writer, paths.filter(isStudy), found.provenances, warn)

    const given = (named.length ? named : [...found.seeds]).flatMap((url) => nodes.find(url) ?? [])
    const unseeded = given.length
      ? []
      : [...found.archived.intersection(found.held)].sort((a, b) => found.held.get(a)! - found.held.get(b)!)
    const listed = given.length ? [] : [...archives.pages, ...unseeded]
    const seeds = [
      ...given,
      // A crawl file keeps the seeds that it had not reached too.
      ...Array.from(named.length ? [] : found.studySeeds, (url) => nodes.intern(url)),
      ...[...new Set([at, ALL_TIME])].flatMap((one) =>
        inferSeeds(writer, nodes, { captures, span: spanOf(one)! }, listed),
      ),
    ]
    const guard = new AddressGuard([], (ranges) => writer.setMeta('ranges', ranges))
    for (const id of seeds) {
      writer.addSeed(id, false)
      guard.addSeed(hostOf(nodes.url(id)))
    }
    const isObserved = (url: string): boolean =>
      captures.of(nodes.find(url) ?? -1).some((id) => captures.states[id] === 'fetched')
    takeIn(writer, unseeded.filter(isObserved))

    // A second visit must be able to reach as many pages.
    settings.maxPages &&= Math.max(settings.maxPages, nodes.counts.fetched)
    writer.setMeta('exclusions', [...new Set(found.provenances.flatMap(({ exclusions }) => exclusions))])
    explainTheRest(writer, nodes, settings)
    writer.setMeta('settings', settings)
    const { at: _, ...scoring } = { ...DEFAULT_SCORING, ...found.provenances.at(-1)?.scoring, ...request.scoring }
    writer.setMeta('scoring', at === ALL_TIME ? scoring : { ...scoring, at })
    writer.setMeta('phase', 'finished')
    job.signal.throwIfAborted()
    return {
      warnings,
      archives: paths.length,
      pages: nodes.counts.fetched,
      assets: recorder.assets.kept,
      unreadPdfs: recorder.unreadPdfs,
      periods: studyPeriods(writer).map((one) => one.period),
      ...(at !== ALL_TIME && !request.scoring?.at && { narrowed: { at, captured } }),
    }
  })
}

/** Those of the last crawl that Orbweaver made among the archives. Where its pages came from is no setting of this study. */
function settingsOf({ provenances }: Survey, request: ImportRequest): Settings {
  const { archive, at } = DEFAULT_SETTINGS
  const pdf = Boolean(request.pdf) || provenances.some(({ settings }) => settings.pdf)
  return { ...DEFAULT_SETTINGS, ...provenances.at(-1)?.settings, pdf, archive, at }
}

/** Where an archive names no seeds, every site with a page is in. */
function takeIn(writer: CrawlWriter, pages: readonly string[]): void {
  const corpus = readCorpus(writer)
  for (const name of new Set(pages.map((url) => corpus.sites.nameOf(url)))) {
    if (corpus.status(name) !== 'undecided' || corpus.records.has(name)) continue
    saveSite(writer, name, { name, prefixes: [], status: 'in', start: [], codes: {} })
  }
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

function nothingHeld(paths: readonly string[], { held, types }: Survey, warnings: readonly string[]): InputError {
  const where = paths.length > 1 ? 'These files hold' : `${paths[0]} holds`
  const records = Array.from(types, ([type, n]) => `${count(n)} ${plainLine(type) || 'without a type'}`).join(', ')
  let why = `No record is the reply to a GET request for a web address. The records are: ${records || 'none'}`
  if (held.size) why = 'The only captures are of robots.txt'
  else if (types.has('extract')) why = 'WAT and WET files hold only extracts. Import the WARC files that they came from'
  return new InputError(`${where} no archived web page. ${warnings[0]?.split('. ')[0] ?? why}.`)
}
