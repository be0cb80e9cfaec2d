import { useMemo, type ReactNode } from 'react'
import { find } from '../../shared/find'
import { count, plainLine, plural, shortAddress } from '../../shared/format'
import { keywordIndex, type Catalogue, type CatalogueEntry } from '../../shared/reports/catalogue'
import type { Figure } from '../../shared/reports/figures'
import type { Directory, Subject } from '../../shared/reports/subjects'
import { showNodes } from '../app/store'
import { Chart } from '../charts/Chart'
import { Few } from '../reports/Few'
import { useChoice, useKeptJob } from '../reports/kept-job'
import { NoPages, ReportFrame, useSite } from '../reports/ReportFrame'
import { Scroller } from '../reports/Scroller'
import { Empty } from '../ui/Empty'
import { SearchInput } from '../ui/SearchInput'
import { Section } from '../ui/Section'
import { Segmented } from '../ui/Segmented'
import './catalogue.css'
import { Entry } from './Entry'
import { Subjects, subjectsOn } from './Subjects'

const LIMIT = 20_000
const NO_SUBJECT: string[] = []

type Order = 'found' | 'title' | 'modified' | 'words'

const dateOf = ({ published, modified }: CatalogueEntry): string => published ?? modified ?? ''

const ORDERS: Record<Order, [label: string, compare: (a: CatalogueEntry, b: CatalogueEntry) => number]> = {
  found: ['As found', () => 0],
  title: ['Title', (a, b) => Number(!a.title) - Number(!b.title) || (a.title ?? '').localeCompare(b.title ?? '')],
  modified: ['Newest', (a, b) => dateOf(b).localeCompare(dateOf(a))],
  words: ['Longest', (a, b) => (b.words ?? 0) - (a.words ?? 0)],
}

const GAPS: Record<string, (entry: CatalogueEntry) => unknown> = {
  'No title': (entry) => !entry.title,
  'No description': (entry) => !entry.description,
  'No keywords': (entry) => !entry.keywords?.length,
  'No author': (entry) => !entry.author,
  'No owner': (entry) => !entry.owner,
  'No date': (entry) => !dateOf(entry),
}

export default function CatalogueView(): ReactNode {
  const [site] = useSite()
  const [text, setText] = useChoice('catalogue text', '')
  const job = useKeptJob('catalogue', 'reports.catalogue', { site, limit: LIMIT })
  const [code, setCode] = useChoice<string | null | undefined>(`subject code ${site}`, undefined)
  const subjects = useKeptJob('subjects', 'reports.subjects', { site, code }, job)
  const tools = (
    <SearchInput
      aria-label="Find in the catalogue"
      placeholder="Find in the catalogue"
      value={text}
      onChange={setText}
    />
  )
  return (
    <ReportFrame title="Cataloguing" jobs={[job, subjects]} formats={['rdf', 'sitemap']} tools={tools}>
      {job.value?.pages ? (
        <Entries catalogue={job.value} text={text} directory={subjects.value} onCode={setCode} />
      ) : (
        <NoPages />
      )}
    </ReportFrame>
  )
}

function textsOf(entry: CatalogueEntry): unknown[] {
  const { url, title, description, author, owner, published, keywords, textKeywords } = entry
  return [url, shortAddress(url), title, description, author, owner, published, keywords, textKeywords]
}

function gapsFigure(entries: CatalogueEntry[]): Figure {
  const bars = Object.entries(GAPS).map(([label, test]) => {
    const documents = entries.filter(test).length
    return { key: label, label, documents, share: (100 * documents) / entries.length }
  })
  return { title: 'What pages leave out', definition: '', kind: 'counts', bars, summary: [] }
}

/** Those of the last subject on a path, in its order. */
function entriesIn(path: Subject[], entries: Catalogue['entries']): Catalogue['entries'] {
  if (!path.length) return entries
  const byNode = new Map(entries.map((entry) => [entry.node, entry]))
  return path.at(-1)!.pages.flatMap(({ node }) => byNode.get(node) ?? [])
}

interface Props {
  catalogue: Catalogue
  text: string
  directory: Directory | null
  onCode(code: string | null): void
}

function Entries({ catalogue: { entries, pages }, text, directory, onCode }: Props): ReactNode {
  const [path, setPath] = useChoice<string[]>('subject', NO_SUBJECT)
  const subjects = useMemo(() => subjectsOn(path, directory?.subjects), [path, directory])
  const subject = subjects.at(-1)
  const inSubject = useMemo(() => entriesIn(subjects, entries), [subjects, entries])
  const [keyword, setKeyword] = useChoice<string | null>('keyword', null)
  const [gap, setGap] = useChoice('catalogue gap', '')
  const [order, setOrder] = useChoice<Order>('catalogue order', 'found')
  const gaps = useMemo(() => gapsFigure(entries), [entries])
  const matching = useMemo(
    () => find(gap ? inSubject.filter(GAPS[gap]!) : inSubject, text, textsOf),
    [inSubject, text, gap],
  )
  // The look-alike pages of a black hole would crowd out every real subject.
  const index = useMemo(() => keywordIndex(matching.filter((entry) => !entry.inBlackHole)), [matching])
  const shown = useMemo(
    () =>
      (keyword === null ? matching : (index.find(([word]) => word === keyword)?.[1] ?? [])).toSorted(ORDERS[order][1]),
    [matching, index, keyword, order],
  )
  const about = [
    plural(shown.length, 'page'),
    subject && `in ${subjects.map(({ name }) => plainLine(name)).join(' › ')}`,
    keyword !== null && `about “${plainLine(keyword)}”`,
  ]
    .filter(Boolean)
    .join(' ')
  const view = [about, text, gap, order].join(' ')
  return (
    <div className="report-split">
      <aside className="report-side stack" aria-label="Ways into the catalogue">
        <Subjects directory={directory} path={subjects.map(({ name }) => name)} onChoose={setPath} onCode={onCode} />
        <Section title={gaps.title}>
          <Chart figure={gaps} onPick={({ key }) => setGap(key)} />
          <select
            aria-label="Pages that leave something out"
            value={gap}
            onChange={(event) => setGap(event.target.value)}
          >
            <option value="">All pages</option>
            {gaps.bars.map(({ key }) => (
              <option key={key}>{key}</option>
            ))}
          </select>
        </Section>
        <Section title={`Keywords · ${count(index.length)}`}>
          <div className="choices">
            <Few items={index} atFirst={30}>
              {([word, found]) => (
                <button
                  key={word}
                  className="quiet"
                  aria-pressed={word === keyword}
                  onClick={() => setKeyword(word === keyword ? null : word)}
                >
                  <span className="clip">{plainLine(word)}</span>
                  <span className="number">{count(found.length)}</span>
                </button>
              )}
            </Few>
          </div>
        </Section>
      </aside>
      <Scroller label="Pages" showing={view}>
        <header className="row">
          <h2 className="clip">{about}</h2>
          {(keyword !== null || subject) && (
            <button
              className="link"
              onClick={() => {
                setKeyword(null)
                setPath(NO_SUBJECT)
              }}
            >
              Clear
            </button>
          )}
          <span className="grow" />
          <Segmented
            label="Order"
            options={Object.entries(ORDERS).map(
              ([name, [label]]) => [name as Order, subject && name === 'found' ? 'Typical' : label] as const,
            )}
            value={order}
            onChange={setOrder}
          />
          <button
            disabled={!shown.length}
            onClick={() =>
              showNodes(
                `Catalogue: ${about}`,
                shown.map(({ node }) => node),
              )
            }
          >
            Show in the graph
          </button>
        </header>
        {pages > entries.length && (
          <p className="notice">
            This lists {count(entries.length)} of {count(pages)} pages, the nearest to the seeds. Choose a site, or
            export the catalogue for all.
          </p>
        )}
        {shown.length ? (
          <ul>
            <Few key={view} items={shown} atFirst={50} asItem>
              {(entry) => <Entry key={entry.node} entry={entry} onKeyword={setKeyword} />}
            </Few>
          </ul>
        ) : (
          <div>
            <Empty title="Nothing matches">
              <p>Try fewer words, or clear the choices on the left.</p>
            </Empty>
          </div>
        )}
      </Scroller>
    </div>
  )
}
