// The subject directory.
import { InputError } from '../../../shared/errors'
import type { Directory, ListedPage, Subject } from '../../../shared/reports/subjects'
import { mainWords } from '../../analysis/group-words'
import { keyTerms, nameFrom, TERMS_FOR_A_NAME, type Text } from '../../score/keyness'
import { languageOf } from '../../score/language/languages'
import { Vocabulary } from '../../score/language/vocabulary'
import { counted, tfIdf, type Vector } from '../../score/vectors'
import { heaviestTerms } from '../catalogue/keywords'
import { hidesContent, inBlackHole, nearestPages, pagesOf, type PageReader, type Selection } from '../selection'
import { cluster, type PageVector } from './clusters'
import { subjectCodes } from './codes'

const MOST_PAGES = 20_000
const MOST_LEVELS = 3
/** As many as a reader takes in at a glance. */
const MOST_BRANCHES = 10
/** A subject with fewer pages is not divided. */
const DIVIDED_FROM = 30
const TERMS_A_PAGE = 250
/** A page that shares fewer words with the others cannot be placed. */
const LEAST_TERMS = 3
/** Subjects are named from their pages' titles, and from so many characters of their main text. */
const OPENING = 3000
const MIXED = 'Mixed pages'

/** Pass `read` to `readPages` before asking for the result. */
export class SubjectSurvey {
  /** In rising order. */
  readonly pages: number[]
  private readonly wanted: Set<number>
  private readonly vocabulary = new Vocabulary()
  private readonly known = new Map<number, Text & { weights: Vector }>()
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

  readonly read: PageReader = (id, { document }) => {
    const { vocabulary } = this
    if (!this.wanted.has(id)) return
    const terms = heaviestTerms(document, vocabulary).slice(0, TERMS_A_PAGE)
    const language = languageOf(document.facts.language)
    const title = vocabulary.read(document.title ?? '', language)
    this.known.set(id, {
      site: this.selection.analysis.graph.site[id]!,
      words: Int32Array.from(title.concat(mainWords(document, language, vocabulary, OPENING))),
      weights: counted(terms.map(({ term, score }) => [term, score])),
    })
  }

  result(): Directory {
    const { code, pages, known } = this
    const { urls } = this.selection.analysis.graph
    // By address, so that the directory does not depend on the order of the crawl.
    const read = [...known.keys()].sort((a, b) => (urls[a]! < urls[b]! ? -1 : 1))
    const weights = read.map((page) => known.get(page)!.weights)
    const vectors = new Map(
      tfIdf(weights, this.vocabulary.terms.length, { idf: Math.log })
        .map((vector, i) => [read[i]!, { ...vector, page: read[i]! }] as const)
        .filter(([, { ids }]) => ids.length >= LEAST_TERMS),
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

  /** `taken` are the names of the subjects above. */
  private divide(vectors: PageVector[], taken: string[], level: number): Subject[] {
    if (!vectors.length) return []
    this.selection.job.progress(0, 0, 'Finding subjects')
    const groups = cluster(vectors, Math.min(MOST_BRANCHES, Math.ceil(Math.sqrt(vectors.length / 4))))
    if (groups.length === 1 && level > 1) return []
    const texts = groups.map((group) => group.map(({ page }) => this.known.get(page)!))
    const names = keyTerms(texts, this.vocabulary, TERMS_FOR_A_NAME).map((terms) => nameFrom(terms, taken))
    // A name is the way to a subject, so groups that got the same one, or none, are one subject.
    return Array.from(
      Map.groupBy(groups, (_, i) => names[i] ?? null),
      ([name, same]): Subject => {
        const group = same.flat()
        const isDivided = group.length >= DIVIDED_FROM && level < MOST_LEVELS && group.length < vectors.length
        return {
          name: name ?? MIXED,
          namedBy: name ? 'words' : 'other',
          pages: group.map(({ page }) => this.listed(page)),
          children: isDivided ? this.divide(group, name ? [...taken, name] : taken, level + 1) : [],
        }
      },
    ).sort((a, b) => Number(a.name === MIXED) - Number(b.name === MIXED))
  }
}
