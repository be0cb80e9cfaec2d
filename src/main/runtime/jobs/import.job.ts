import type { Imported, importJobs, ImportRequest } from '../../../shared/api/archives'
import type { Handlers } from '../../../shared/api/call'
import type { CorpusTable } from '../../../shared/corpus'
import { InputError } from '../../../shared/errors'
import type { Job } from '../../../shared/job'
import { DEFAULT_SCORING } from '../../../shared/scoring'
import { DEFAULT_SETTINGS } from '../../../shared/settings'
import { editCorpus } from '../../corpus/edit'
import { readIfCorpusTable } from '../../corpus/table'
import { Nodes } from '../../crawl/nodes'
import { AddressGuard } from '../../fetch/http/addresses'
import { isSameFile } from '../../files/same-file'
import { hostOf } from '../../graph/url'
import { importNetwork, isNetwork } from '../../import/network'
import { isStudy } from '../../import/studies'
import { expandPatterns, isArchive } from '../../import/warc/archives'
import { importArchives } from '../../import/warc/import'
import { buildWhole } from '../../store/build-whole'
import { siteRecords } from '../../store/corpus'
import { SITE_MEASURES } from '../../view/sites/rows'
import { ParserPool } from '../parser-pool'

const NO_PAGES = { pages: 0, assets: 0, unreadPdfs: 0, periods: [] }

async function filtered(paths: readonly string[], test: (path: string) => Promise<boolean>): Promise<string[]> {
  const verdicts = await Promise.all(paths.map(test))
  return paths.filter((_, i) => verdicts[i])
}

const holdsCaptures = async (path: string): Promise<boolean> => isStudy(path) || isArchive(path)

export default {
  async 'import.recognise'(_, { paths }) {
    const archives = await filtered(paths, holdsCaptures)
    // One crawl file is opened, and not imported.
    if (archives.length) return archives.length === 1 && isStudy(archives[0]!) ? [] : archives
    return (await filtered(paths, isNetwork)).length ? paths : []
  },

  async 'import.files'(job, asked) {
    const request = { ...asked, paths: await expandPatterns(asked.paths) }
    const { paths, output } = request
    if (paths.some((path) => isSameFile(path, output))) {
      throw new InputError(`${output} is one of the archives. Choose another name.`)
    }
    const archives = await filtered(paths, holdsCaptures)
    const others = paths.filter((path) => !archives.includes(path))
    const [network] = await filtered(others, isNetwork)
    if (network && archives.length) {
      throw new InputError(`${network} is a network. Import it by itself, and then join its .orb file with the others.`)
    }
    if (network) return { ...NO_PAGES, archives: paths.length, ...(await importNetwork(job, request)) }
    const table = paths.length === 1 && others[0] && (await readIfCorpusTable(others[0], SITE_MEASURES, true))
    if (table) return importTable(table, request)
    const parsers = new ParserPool()
    return importArchives(job, request, parsers).finally(() => parsers.close())
  },
} satisfies Handlers<typeof importJobs, Job>

/** A study of these sites, which `resume` can go on to crawl. */
function importTable(
  { edit, seeds, notes }: CorpusTable,
  { output, overwrite = false, scoring }: ImportRequest,
): Promise<Imported> {
  return buildWhole(output, overwrite, async (writer) => {
    editCorpus(writer, edit, Date.now())
    const nodes = new Nodes(writer, Date.now)
    const guard = new AddressGuard([], (ranges) => writer.setMeta('ranges', ranges))
    for (const { url, bare } of seeds) {
      writer.addSeed(nodes.intern(url), bare)
      guard.addSeed(hostOf(url))
    }
    writer.setMeta('settings', DEFAULT_SETTINGS)
    writer.setMeta('scoring', { ...DEFAULT_SCORING, ...scoring })
    writer.setMeta('phase', 'paused')
    writer.setMeta('note:layout', { level: 'sites' })
    return { ...NO_PAGES, warnings: notes, archives: 1, sites: siteRecords(writer).length }
  })
}
