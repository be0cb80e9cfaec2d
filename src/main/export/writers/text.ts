// JSON Lines: each page's main text, with its codes.
import { count, plural } from '../../../shared/format'
import { fieldsOf } from '../../analysis/field-set'
import { storedDocument } from '../../analysis/stored-pages'
import { writeWhole } from '../../files/write-whole'
import { mainText, MAX_TAGS, plainText, treeOf } from '../../text/main-text'
import { readSelections, selected } from '../../text/selections'
import type { Export } from '../export'

const COLUMNS = ['url', 'title', 'site', 'codes', 'predicted', 'isArticle', 'text']

export default async function writeText({ analysis, ids, job, request, warn }: Export): Promise<void> {
  const { graph, reader } = analysis
  const selections = readSelections(request.select ?? [], COLUMNS)
  const unused = new Set(selections)
  const fields = fieldsOf(analysis)
  const pages = ids.filter((id) => graph.isPage[id])
  let tooLarge = 0

  function* lines(): Generator<string> {
    for (const [done, page] of pages.entries()) {
      job.progress(done, pages.length, 'Extracting text')
      const document = storedDocument(reader, graph.response[page]!)
      const tree = document && treeOf(document)
      if (document && document.type !== 'text' && !tree) tooLarge++
      const columns = selections.map((selection) => {
        const value = tree && selected(tree, selection)
        if (value !== null) unused.delete(selection)
        return [selection.name, value]
      })
      const { isArticle, blocks } = document ? mainText(document, tree) : { isArticle: false, blocks: [] }
      const line = {
        url: graph.urls[page],
        title: graph.titles[page] ?? null,
        site: graph.siteName(page),
        ...fields.codes('pages', page),
        isArticle,
        text: plainText(blocks),
      }
      // Python's splitlines would break a record at these.
      yield `${JSON.stringify({ ...line, ...Object.fromEntries(columns) }).replace(/[\u0085\u2028\u2029]/g, '\\n')}\n`
    }
  }
  await writeWhole(request.output, lines(), job.signal)
  for (const { name, selector } of unused) warn(`The column “${name}” is empty: no page has text at ${selector}.`)
  if (tooLarge && selections.length) {
    warn(`Nothing was selected from ${plural(tooLarge, 'page')} with more than ${count(MAX_TAGS)} tags.`)
  }
}
