// Suggests a code for every page, from the pages that have it or from a table of examples.
import type { Learning } from '../../shared/api/answers'
import { InputError } from '../../shared/errors'
import { count, plainLine } from '../../shared/format'
import type { LearntRow } from '../../shared/learning'
import type { Analysis } from '../analysis/analysis'
import { readTable } from '../files/table'
import { Learner } from '../score/learning'
import { quoted } from '../import/json'
import { addressIn, lineError, someOf } from '../import/lines'
import { pageVectors } from '../text/page-vectors'
import type { Ranker } from './ranker'

const MAX_PAGES = 200_000
const MAX_LABELS = 50
const FEW_EXAMPLES = 10

const ADDRESS = ['url', 'address', 'link', 'page', 'uri', 'id']
const LABEL = ['label', 'class', 'category', 'code']

/** Labels by page, and what was left out of them. */
export interface Examples {
  name: string
  labels: Map<number, string>
  warnings: string[]
}

/** The values that the researcher or a script gave to pages, by address. The researcher's own win. */
export function ownCodes({ graph }: Analysis, name: string): Map<string, string> {
  const from = (wanted: string): [string, string][] =>
    graph.pageCodes.filter((code) => code.name === name && code.origin === wanted).map(({ url, value }) => [url, value])
  return new Map([...from('script'), ...from('researcher')])
}

/** Gives each label in the spelling that is commonest among `known`, or else as it is first met: News is news. */
export function oneSpelling(known: Iterable<string>): (label: string) => string {
  const keyOf = (label: string): string => plainLine(label).normalize().toLowerCase()
  const uses = [...Map.groupBy(known, (label) => label)].sort(
    ([a, x], [b, y]) => x.length - y.length || (a < b ? -1 : 1),
  )
  const spellings = new Map(uses.map(([label]) => [keyOf(label), label]))
  return (label) => spellings.get(keyOf(label)) ?? spellings.set(keyOf(label), label).get(keyOf(label))!
}

/** The code that the study has already under this name, in any letter case. */
function codeNamed({ graph }: Analysis, name: string): string {
  return graph.pageCodes.some((code) => code.name === name)
    ? name
    : oneSpelling(graph.pageCodes.map((code) => code.name))(name)
}

export function codedExamples({ analysis }: Ranker, typed: string): Examples {
  const name = codeNamed(analysis, typed)
  const { isPage, urls } = analysis.graph
  const codes = ownCodes(analysis, name)
  if (!codes.size)
    throw new InputError(`No page has the code ${quoted(name)}. Code some pages, or give a table of examples.`)
  const coded = analysis.ids(isPage).filter((page) => codes.has(urls[page]!))
  const spelt = oneSpelling(codes.values())
  return { name, labels: new Map(coded.map((page) => [page, spelt(codes.get(urls[page]!)!)])), warnings: [] }
}

/** The labels are in the column `name`, in `label`, or in the only other one. Their letter case does not count. */
export async function tabledExamples(ranker: Ranker, path: string, name: string): Promise<Examples> {
  const table = await readTable(path, [...ADDRESS, ...LABEL])
  const address = table.column(...ADDRESS)
  const others = [...table.names.keys()].filter((column) => column !== address && table.names[column])
  const named = table.column(...(name ? [name] : []), ...LABEL)
  const column = named < 0 && others.length === 1 ? others[0]! : named
  if (address < 0 || column < 0) throw new InputError(`${path} needs the columns “url” and “label”.`)

  const labels = new Map<number, string>()
  const code = codeNamed(ranker.analysis, name || table.names[column]!)
  const spelt = oneSpelling(ownCodes(ranker.analysis, code).values())
  const missing: string[] = []
  for (const { line, cells } of table.rows) {
    const written = plainLine(cells[column]!).normalize()
    if (!written) continue
    const label = spelt(written)
    const seed = addressIn(cells[address]!)
    const page = seed ? ranker.find(seed) : -1
    if (!ranker.analysis.graph.isPage[page]) missing.push(`line ${line}`)
    else if ((labels.get(page) ?? label) === label) labels.set(page, label)
    else
      throw lineError(
        path,
        line,
        `this page has the label ${quoted(labels.get(page))} already, and now ${quoted(label)}`,
      )
  }
  if (!labels.size) throw new InputError(`${path} has no example whose address is a page of this crawl.`)
  const warnings = missing.length ? [`Examples left out, since the crawl has no such page: ${someOf(missing)}.`] : []
  return { name: code, labels, warnings }
}

export function learn({ analysis, job }: Ranker, { name, labels: given, warnings }: Examples): Learning {
  const { isPage, urls } = analysis.graph
  const names = [...new Set(given.values())].sort()
  if (names.length < 2) {
    throw new InputError(
      `Learning needs examples of two values or more. Add pages that are not ${quoted(names[0] ?? name)}.`,
    )
  }
  if (names.length > MAX_LABELS)
    throw new InputError(`The examples have ${count(names.length)} values; the limit is ${MAX_LABELS}.`)
  // By address, so that the order of the crawl changes nothing.
  const pages = [...analysis.ids(isPage)].sort((a, b) => (urls[a]! < urls[b]! ? -1 : 1))
  if (pages.length > MAX_PAGES) throw new InputError(`Learning takes crawls of up to ${count(MAX_PAGES)} pages.`)

  const { vectors, features } = pageVectors(analysis, pages, job)
  const examples = pages.flatMap((page, i) =>
    given.has(page) ? { vector: vectors[i]!, label: names.indexOf(given.get(page)!) } : [],
  )
  const learner = new Learner(examples, names.length, features, (done, total) => job.progress(done, total, 'Testing'))
  const rows = pages.map((page, i): LearntRow => {
    job.progress(i, pages.length, 'Labelling')
    const own = given.get(page)
    if (own) return { url: urls[page]!, label: own, confidence: 1, predicted: false, words: '' }
    const { label, confidence } = learner.guess(vectors[i]!)
    const words = learner.decidingWords(vectors[i]!, label).join(' ')
    return { url: urls[page]!, label: names[label]!, confidence: Number(confidence.toFixed(4)), predicted: true, words }
  })
  const labels = names.map((label, i) => ({
    label,
    examples: examples.filter((example) => example.label === i).length,
    right: learner.right?.[i] ?? 0,
    words: learner.goal(i),
  }))
  const accuracy = learner.right && learner.right.reduce((a, b) => a + b) / examples.length
  const few = labels.filter((label) => label.examples < FEW_EXAMPLES).map(({ label }) => label)
  const caution = few.length ? [`Fewer than ${FEW_EXAMPLES} examples make the suggestions unsure: ${someOf(few)}.`] : []
  return { learnt: { name, accuracy, labels }, rows, warnings: [...warnings, ...caution] }
}
