import { useState, type ReactNode } from 'react'
import { NOTE } from '../../shared/corpus'
import { describeFilter } from '../../shared/filter'
import { FORMATS, SITE_FORMATS, type Format } from '../../shared/formats'
import { periodName } from '../../shared/map/lens-names'
import { useFields } from '../table/fields'
import { Dialog } from '../ui/Dialog'
import { exportCrawl } from './exports'
import { exportPicture } from '../graph/picture'
import { Ticks } from './Ticks'
import { useApp } from './store'
import { isTrying } from '../sidebar/study-scoring'
import { attempt } from './toasts'

type Choice = Format | 'png'
type Extra = 'filtered' | 'sites' | 'full' | 'assets'

const PICTURES = { png: { label: 'Picture (PNG)' } }
const GROUPS: [string, Choice[]][] = [
  ['Graph and scores', ['json', 'csv', 'gexf', 'graphml']],
  ['For a paper', ['png', 'svg', 'html', 'report']],
  ['Pages', ['text', 'warc', 'mirror', 'rdf', 'sitemap']],
]
const EXTRAS: [Extra, string, (choice: Format) => boolean][] = [
  ['filtered', 'Only what the filters show', (format) => FORMATS[format].filters],
  ['sites', 'A node for each site instead of each page', (format) => SITE_FORMATS.includes(format)],
  ['full', 'With all measures, however long they take', (format) => format !== 'html' && SITE_FORMATS.includes(format)],
  ['assets', 'Also fetch images and style sheets', (format) => format === 'mirror'],
]

export function ExportDialog({ onClose }: { onClose(): void }): ReactNode {
  const { filter, level, columns, colouring } = useApp((state) => state.look)
  const { periods = [], isNetwork } = useApp((state) => state.overview) ?? {}
  const isReplaying = useApp((state) => state.until !== null)
  const isTrial = useApp(isTrying)
  const query = useApp((state) => state.scoring.query.trim())
  const fields = useFields()
  const [choice, setChoice] = useState<Choice>('json')
  const [extras, setExtras] = useState({ filtered: false, sites: level === 'sites', full: false, assets: false })
  const isPicture = choice === 'png' || choice === 'svg'
  const offered = EXTRAS.filter(
    ([name, , applies]) => !isPicture && applies(choice) && !(isNetwork && name === 'sites'),
  )
  const has = (extra: Extra): boolean =>
    isNetwork && extra === 'sites'
      ? SITE_FORMATS.includes(choice)
      : extras[extra] && offered.some(([name]) => name === extra)
  const codes = [...fields.sites, ...(has('sites') || choice === 'report' ? [] : fields.pages)].filter(
    ({ code }) => code,
  )
  const [ticked, setTicked] = useState<string[] | null>(null)
  const chosenCodes = codes.flatMap(({ id, code }) =>
    (ticked ? ticked.includes(id) : id === colouring && code!.name !== NOTE) ? id : [],
  )
  const allPeriods = periods.map(({ period }) => period)
  const [sideBySide, setSideBySide] = useState<string[]>([])
  const [forReaders, setForReaders] = useState(allPeriods)
  const hasMap = choice === 'html' || choice === 'report'
  const phrases = describeFilter(filter, has('sites') ? 'sites' : 'pages', (at, id) =>
    fields[at].find((field) => field.id === id),
  )
  const shown = phrases.join('; ') || (has('sites') ? 'every site that is not out' : 'pages, redirects and dead links')

  function submit(): void {
    onClose()
    if (isPicture) return attempt(exportPicture(choice, sideBySide))
    const options = {
      filter: has('filtered') ? filter : undefined,
      sites: has('sites'),
      full: has('full'),
      // What the table shows is in the export too.
      fields: has('sites') ? [] : columns.pages?.filter((id) => fields.pages.some((field) => field.id === id)),
      assets: has('assets'),
      ...(hasMap && { codes: chosenCodes }),
      ...(choice === 'html' && { periods: forReaders }),
    }
    attempt(exportCrawl(choice, options))
  }

  return (
    <Dialog title="Export" onClose={onClose}>
      <form className="stack export" action={submit}>
        <div className="formats" role="radiogroup" aria-label="Format">
          {GROUPS.slice(0, isNetwork ? 2 : undefined).map(([title, choices]) => (
            <div key={title} className="stack">
              <span className="muted">{title}</span>
              {choices.map((name) => (
                <label key={name} className="row">
                  <input type="radio" name="format" checked={choice === name} onChange={() => setChoice(name)} />
                  {{ ...FORMATS, ...PICTURES }[name].label}
                </label>
              ))}
            </div>
          ))}
        </div>
        <div className="stack extras">
          {isPicture && (
            <p className="muted">The whole graph as it is drawn now, on white, with its legend and method.</p>
          )}
          {offered.map(([name, text]) => (
            <label key={name} className="row">
              <input
                type="checkbox"
                checked={extras[name]}
                onChange={({ target }) => setExtras({ ...extras, [name]: target.checked })}
              />
              <span style={{ flex: 'none' }}>{text}</span>
              {name === 'filtered' && (
                <span className="muted clip" title={shown}>
                  ({shown})
                </span>
              )}
            </label>
          ))}
          {periods.length > 1 && (isPicture || choice === 'html') && (
            <Ticks
              legend={isPicture ? 'Or these periods, side by side' : 'Periods that readers can step through'}
              options={allPeriods.map((period) => [period, periodName(period)])}
              ticked={isPicture ? sideBySide : forReaders}
              onChange={isPicture ? setSideBySide : setForReaders}
            />
          )}
          {hasMap && codes.length > 0 && (
            <Ticks
              legend="Codes that the map shows to readers"
              options={[...new Map(codes.map(({ id, label }) => [id, label]))]}
              ticked={chosenCodes}
              onChange={setTicked}
            />
          )}
          {isReplaying && !isPicture && (
            <p className="notice">This exports the crawl as it is now, not as the replay shows it.</p>
          )}
          {isTrial && (
            <p className="notice">
              The scores are those that you are trying{query && `, for “${query}”`}. The file keeps the study’s own.
            </p>
          )}
        </div>
        <div className="row" style={{ justifyContent: 'end' }}>
          <button type="button" onClick={onClose}>
            Cancel
          </button>
          <button className="primary">Save as…</button>
        </div>
      </form>
    </Dialog>
  )
}
