// The HTML checker. It is many times slower than any other measure, so it is a step of its own, with limits.
import { plainLine } from '../../../shared/format'
import {
  MAX_BEHIND,
  barKey,
  type Behind,
  type MarkupError,
  type MarkupErrors,
} from '../../../shared/reports/statistics'
import type { Analysis } from '../../analysis/analysis'
import { readMarkup } from '../../readers'
import { PAGE } from '../../store/records'
import { bytesOf, pagesOf, type Selection } from '../selection'
import { sumOf } from './stored'

/** Past either of these, an even sample of about this size is checked. */
const SAMPLE = { pages: 2000, bytes: 20e6 }
/** The checker's time grows with the square of a page's nesting, and one page cannot be cancelled. */
const LARGEST_PAGE = { bytes: 1e6, tags: 10_000 }
const COMMONEST = 10
const EXAMPLES = 20

const TITLES: Record<string, string> = {
  'attr-spacing': 'No space between attributes',
  'attribute-allowed-values': 'Invalid attribute value',
  'attribute-misuse': 'Attribute out of place',
  'close-attr': 'Attribute in an end tag',
  'close-order': 'Unclosed or stray tag',
  deprecated: 'Obsolete element',
  'doctype-html': 'Legacy doctype',
  'element-name': 'Unknown element',
  'element-permitted-content': 'Content not allowed here',
  'element-permitted-occurrences': 'Element repeated',
  'element-permitted-order': 'Elements out of order',
  'element-permitted-parent': 'Wrong parent element',
  'element-required-ancestor': 'Missing ancestor element',
  'element-required-attributes': 'Missing attribute',
  'element-required-content': 'Missing child element',
  'missing-doctype': 'No doctype',
  'no-deprecated-attr': 'Obsolete attribute',
  'no-dup-attr': 'Repeated attribute',
  'no-dup-id': 'Repeated id',
  'no-raw-characters': 'Unescaped character',
  'parser-error': 'Unreadable markup',
  'unrecognized-char-ref': 'Unknown character reference',
  'valid-id': 'Invalid id',
  'void-content': 'End tag on a void element',
}

/** They are obsolete, but never had an end tag to leave out. */
const OLD_VOID_ELEMENTS = { frame: { void: true }, basefont: { void: true }, bgsound: { void: true } }

type Check = (source: string) => { ruleId: string; line: number; message: string }[] | null

/** The checker would let a page's own comments switch its rules off, and knows implied end tags only in lower case. */
function prepared(source: string): string {
  return source
    .replaceAll('html-validate-', 'html_validate_')
    .replace(/<\/?[A-Z][A-Za-z\d]*/g, (tag) => tag.toLowerCase())
}

async function loadChecker(): Promise<{ checker: string; check: Check }> {
  const { HtmlElement, HtmlValidate, StaticConfigLoader, version } = await import('html-validate')
  // A CSS selector for each error, which nothing here reads, searches the whole page every time.
  HtmlElement.prototype.generateSelector = () => null
  const validator = new HtmlValidate(
    new StaticConfigLoader({
      root: true,
      extends: ['html-validate:standard'],
      rules: { 'missing-doctype': 'error' },
      elements: ['html5', OLD_VOID_ELEMENTS],
    }),
  )
  const check: Check = (source) => {
    try {
      const { results } = validator.validateStringSync(prepared(source))
      return results[0]?.messages ?? []
    } catch (error) {
      if (error instanceof RangeError) return null
      return [{ ruleId: 'parser-error', line: 1, message: 'The checker could not read this page' }]
    }
  }
  return { checker: `html-validate ${version}`, check }
}

/** A rendered document is the browser's writing, with the author's errors mended. */
function servedMarkup({ graph, reader }: Analysis, id: number): string {
  const response = graph.response[id]!
  const reply = { url: graph.urls[id]!, headers: reader.response(response)!.headers, body: reader.body(response)! }
  return readMarkup(reply, reader.page(response)!.encoding)?.source ?? ''
}

export async function checkMarkup(
  selection: Selection,
  all = false,
): Promise<{ errors: MarkupErrors; behind: Behind }> {
  const { analysis, job } = selection
  const { graph, reader } = analysis
  job.progress(0, 0, 'Checking markup')
  const { checker, check } = await loadChecker()
  // By address, so that the sample does not depend on the order of the crawl.
  const documents = pagesOf(selection)
    .filter((id) => graph.flags[id]! & PAGE.html)
    .sort((a, b) => (graph.urls[a]! < graph.urls[b]! ? -1 : 1))
  const size = documents
    .map((id) => bytesOf(analysis, id))
    .reduce((sum, n) => sum + (n > LARGEST_PAGE.bytes ? 0 : n), 0)
  const every = all ? 1 : Math.ceil(Math.max(1, documents.length / SAMPLE.pages, size / SAMPLE.bytes))
  const sample = documents.filter((_, i) => i % every === 0)

  const errors: MarkupErrors = { checker, checked: 0, withErrors: 0, every, tooLarge: 0, commonest: [] }
  const byRule = new Map<string, MarkupError>()
  const behind: Behind = new Map()
  for (const [done, id] of sample.entries()) {
    job.progress(done, sample.length, 'Checking markup')
    const tags = sumOf(reader.markup(graph.response[id]!)?.tags ?? {})
    const fits = bytesOf(analysis, id) <= LARGEST_PAGE.bytes && tags <= LARGEST_PAGE.tags
    const messages = fits && check(servedMarkup(analysis, id))
    if (!messages) {
      errors.tooLarge++
      continue
    }
    errors.checked++
    if (messages.length) errors.withErrors++
    for (const [rule, found] of Map.groupBy(messages, ({ ruleId }) => ruleId)) {
      const error = byRule.get(rule) ?? {
        rule,
        title: TITLES[rule] ?? rule,
        documents: 0,
        occurrences: 0,
        examples: [],
      }
      const key = barKey('markupErrors', rule)
      if (!error.documents) behind.set(key, [])
      byRule.set(rule, error)
      error.occurrences += found.length
      if (error.documents < MAX_BEHIND) behind.get(key)!.push(id)
      if (error.documents++ >= EXAMPLES) continue
      const { line, message } = found[0]!
      error.examples.push({ url: graph.urls[id]!, line, message: plainLine(message.slice(0, 300)).toWellFormed() })
    }
  }
  errors.commonest = [...byRule.values()]
    .sort((a, b) => b.documents - a.documents || b.occurrences - a.occurrences || (a.rule < b.rule ? -1 : 1))
    .slice(0, COMMONEST)
  return { errors, behind }
}
