// JSON Lines: each page's main text, with its facts and codes.
import { count, plural } from '../../../shared/format'
import { fieldsOf } from '../../analysis/field-set'
import { capturedOf } from '../../analysis/fields/facts'
import { documentOf } from '../../analysis/stored-pages'
import { writeWhole } from '../../files/write-whole'
import { MAX_TAGS, readSelections, selected } from '../../text/select-columns'
import type { Export } from '../export'

/** A selection may have the name of a fact, and then takes its place. */
const COLUMNS = ['url', 'title', 'site', 'codes', 'predicted', 'isArticle', 'text']

export default async function writeText({ analysis, ids, job, request, warn }: Export): Promise<void> {
  const { graph } = analysis
  const selections = readSelections(request.select ?? [], COLUMNS)
  const unused = new Set(selections)
  const fields = fieldsOf(analysis)
  const pages = ids.filter((id) => graph.isPage[id])
  let tooLarge = 0

  function* lines(): Generator<string> {
    for (const [done, page] of pages.entries()) {
      job.progress(done, pages.length, 'Extracting text')
      const document = documentOf(analysis, page)
      const values = document && selections.length ? selected(document, selections) : []
      if (!values) tooLarge++
      const columns = selections.map((selection, i) => {
        if (values?.[i]) unused.delete(selection)
        return [selection.name, values?.[i] ?? null]
      })
      const line = {
        url: graph.urls[page],
        title: graph.titles[page] ?? null,
        site: graph.siteName(page),
        ...fields.codes('pages', page),
        isArticle: document?.roles.isArticle ?? false,
        text: document?.mainText ?? '',
        comments: document?.textIn('comment') ?? '',
        published: graph.published[page] ?? null,
        modified: graph.modified[page] ?? null,
        author: graph.authors[page] ?? null,
        language: graph.languages[page] ?? null,
        captured: capturedOf(graph, page),
      }
      // Python's splitlines would break a record at these.
      yield `${JSON.stringify({ ...line, ...Object.fromEntries(columns) }).replace(/[\u0085\u2028\u2029]/g, '\\n')}\n`
    }
  }
  await writeWhole(request.output, lines(), job.signal)
  for (const { name, selector } of unused) warn(`The column “${name}” is empty: no page has text at ${selector}.`)
  if (tooLarge) warn(`Nothing was selected from ${plural(tooLarge, 'page')} with more than ${count(MAX_TAGS)} tags.`)
}
