// The subject directory.
import { InputError } from '../../../shared/errors'
import type { Directory, ListedPage, Subject } from '../../../shared/reports/subjects'
import { heaviestTerms } from '../catalogue/keywords'
import { hidesContent, inBlackHole, nearestPages, pagesOf, type PageReader, type Selection } from '../selection'
import { cluster } from './clusters'
import { subjectCodes } from './codes'
import { Vocabulary, type Vector } from './vectors'

const MOST_PAGES = 20_000
const MOST_LEVELS = 3
/** As many as a reader takes in at a glance. */
const MOST_BRANCHES = 10
/** A subject with fewer pages is not divided. */
const DIVIDED_FROM = 30
const NAME_WORDS = 3
/** Authors name their subjects in titles, so in a name such a word weighs this many times more. */
const IN_TITLE = 2.5

/** Pass `read` to `readPages` before asking for the result. */
export class SubjectSurvey {
  /** In rising order. */
  readonly pages: number[]
  private readonly wanted: Set<number>
  private readonly vocabulary = new Vocabulary()
  private readonly leftOut: Pick<Directory, 'unsuited' | 'omitted'>
  private readonly codes: Map<string, Map<number, string>>
  private readonly code: string | null

  /** `code` is null for words alone. Without it, the first code that has several values is taken. */
  constructor(
    private readonly selection: Selection,
    code?: string | null,
    limit = MOST_PAGES,
  ) {
    const { analysis } = selection
    const all = pagesOf(selection)
    const suited = all.filter(
      (id) => analysis.graph.indexed[id] && !inBlackHole(analysis, id) && !hidesContent(analysis, id),
    )
    this.pages = nearestPages(analysis, suited, limit)
    this.wanted = new Set(this.pages)
    this.leftOut = { unsuited: all.length - suited.length, omitted: suited.length - this.pages.length }
    this.codes = subjectCodes(analysis, this.pages)
    const divides = ([, values]: [string, Map<number, string>]): boolean =>
      values.size < this.pages.length || new Set(values.values()).size > 1
    this.code = code === undefined ? ([...this.codes].find(divides)?.[0] ?? null) : code
    if (this.code !== null && !this.codes.has(this.code)) {
      throw new InputError(`No page here has a code "${this.code}" with few enough values to name subjects.`)
    }
  }

  readonly read: PageReader = (id, page) => {
    const { graph } = this.selection.analysis
    if (!this.wanted.has(id)) return
    const terms = heaviestTerms(graph.titles[id] ?? '', page.outline.passages, graph.langs[graph.lang[id]!] ?? null)
    this.vocabulary.add(id, terms)
  }

  result(): Directory {
    const { code, pages } = this
    const { urls } = this.selection.analysis.graph
    // By address, so that the directory does not depend on the order of the crawl.
    const vectors = new Map(
      this.vocabulary
        .vectors()
        .sort((a, b) => (urls[a.page]! < urls[b.page]! ? -1 : 1))
        .map((vector) => [vector.page, vector]),
    )
    const values = code === null ? null : this.codes.get(code)!
    const withVectors = Map.groupBy(vectors.values(), ({ page }) => values?.get(page))
    const without = Map.groupBy(
      pages.filter((page) => !vectors.has(page)),
      (page) => values?.get(page),
    )

    const wordless = (value?: string): Subject[] => {
      const rest = without.get(value)?.map(this.listed)
      return rest ? [{ name: 'Too few words to tell', namedBy: 'other', pages: rest, children: [] }] : []
    }

    const coded = Array.from(new Set(values?.values()), (name): Subject => {
      const own = withVectors.get(name) ?? []
      const [ranked = []] = cluster(own, 1)
      const typical = [...ranked.map(({ page }) => page), ...(without.get(name) ?? [])]
      const children = own.length < DIVIDED_FROM ? [] : this.divide(own, [], 2)
      if (children.length) children.push(...wordless(name))
      return { name, namedBy: 'code', pages: typical.map(this.listed), children }
    }).sort((a, b) => b.pages.length - a.pages.length || a.name.localeCompare(b.name, 'en'))
    const subjects = [...coded, ...this.divide(withVectors.get(undefined) ?? [], [], 1), ...wordless()]
    return { code, codes: [...this.codes.keys()], subjects, ...this.leftOut }
  }

  private readonly listed = (node: number): ListedPage => {
    const { urls, titles } = this.selection.analysis.graph
    return { node, url: urls[node]!, title: titles[node] ?? null }
  }

  /** `taken` are the words that name the subjects above. */
  private divide(vectors: Vector[], taken: number[], level: number): Subject[] {
    const { vocabulary, selection } = this
    if (!vectors.length) return []
    selection.job.progress(0, 0, 'Finding subjects')
    const groups = cluster(vectors, Math.min(MOST_BRANCHES, Math.ceil(Math.sqrt(vectors.length / 4))))
    if (groups.length === 1 && level > 1) return []
    const inAll = meanWeights(vectors, vocabulary)
    return groups.map((group) => {
      // A word tells as much as it weighs more in the group than among the group and its siblings.
      const lead = ([term, weight]: [number, number]): number => weight - (groups.length > 1 ? inAll.get(term)! : 0)
      const telling = [...meanWeights(group, vocabulary)]
        .filter(([term]) => !taken.includes(term))
        .sort((a, b) => lead(b) - lead(a))
        .slice(0, NAME_WORDS)
        .map(([term]) => term)
      const isDivided = group.length >= DIVIDED_FROM && level < MOST_LEVELS && groups.length > 1
      return {
        name: telling.map((term) => vocabulary.word(term)).join(', ') || 'Others',
        namedBy: 'words',
        pages: group.map(({ page }) => this.listed(page)),
        children: isDivided ? this.divide(group, [...taken, ...telling], level + 1) : [],
      }
    })
  }
}

function meanWeights(vectors: Vector[], vocabulary: Vocabulary): Map<number, number> {
  const means = new Map<number, number>()
  for (const { page, terms, weights } of vectors) {
    const title = vocabulary.titleOf(page)
    for (const [i, term] of terms.entries()) {
      // The root lets a word that many pages have beat one that is heavy on a few.
      const weight = Math.sqrt(weights[i]!) * (title.includes(term) ? IN_TITLE : 1)
      means.set(term, (means.get(term) ?? 0) + weight / vectors.length)
    }
  }
  return means
}
