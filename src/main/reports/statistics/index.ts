import {
  BODY_DISTRIBUTIONS,
  BODY_TALLIES,
  STORED_DISTRIBUTIONS,
  STORED_TALLIES,
  type Behind,
  type Statistics,
} from '../../../shared/reports/statistics'
import { PAGE } from '../../store/records'
import { bytesOf, type PageReader, type Selection } from '../selection'
import { Collector } from './collector'
import { observeComponents } from './components'
import { readability } from './readability'
import { linkObserver, NONE, observeMarkup, observeReply, sumOf } from './stored'

function schemeOf(href: string): string | undefined {
  return /^[\0- ]*([a-z][a-z\d+.-]{0,30}):/i.exec(href)?.[1]!.toLowerCase()
}

/** With `bodies`, pass `read` to `readPages` before asking for the result. */
export class StatisticsSurvey {
  private readonly into = new Collector()

  constructor(
    private readonly selection: Selection,
    private readonly bodies: boolean,
  ) {}

  readonly read: PageReader = (id, page) => {
    const { into } = this
    const { graph } = this.selection.analysis
    const { type, markup, references, base } = page.document
    const textLength = Buffer.byteLength(page.text)
    into.measure('textLength', id, textLength)
    into.measure('words', id, page.words)
    if (type.endsWith('html') && textLength) into.measure('tagDensity', id, (1000 * sumOf(markup.tags)) / textLength)

    const own = schemeOf(base ?? '') ?? schemeOf(graph.urls[id]!)!
    for (const { href } of references) if (!href.startsWith('#')) into.count('protocols', id, schemeOf(href) ?? own)

    const prose = readability(page.document.passages, graph.languages[id] ?? null)
    if (!prose) return
    into.measure('sentenceLength', id, prose.sentenceLength)
    if (prose.readingEase !== null) into.measure('readingEase', id, prose.readingEase)
  }

  result(): { statistics: Statistics; behind: Behind } {
    const { into, selection, bodies } = this
    const { analysis, ids, job } = selection
    const { graph, reader } = analysis
    const totals = { documents: 0, pages: 0, addresses: ids.length, bytes: 0, pdfs: 0, rendered: 0 }
    const observeLinks = linkObserver(analysis, into)
    for (const [done, id] of ids.entries()) {
      job.progress(done, ids.length, 'Counting')
      observeReply(analysis, into, id)
      if (!graph.isPage[id]) continue
      const bytes = bytesOf(analysis, id)
      totals.pages++
      totals.bytes += bytes
      if (graph.flags[id]! & PAGE.pdf) totals.pdfs++
      if (graph.flags[id]! & PAGE.rendered) totals.rendered++
      into.measure('length', id, bytes)
      into.count('languages', id, graph.langs[graph.lang[id]!]?.split(/[-_]/)[0] ?? NONE)
      observeLinks(id)
      const markup = reader.markup(graph.response[id]!)
      if (!markup) continue
      totals.documents++
      observeMarkup(markup, into, id)
    }
    const statistics: Statistics = { ...totals, ...observeComponents(selection, into) }
    for (const name of [...STORED_TALLIES, ...(bodies ? BODY_TALLIES : [])]) statistics[name] = into.tally(name)
    for (const name of [...STORED_DISTRIBUTIONS, ...(bodies ? BODY_DISTRIBUTIONS : [])]) {
      statistics[name] = into.distribution(name)
    }
    return { statistics, behind: into.behind }
  }
}
