import { useState, type ReactNode } from 'react'
import { describeFilter } from '../../shared/filter'
import { FORMATS, SITE_FORMATS, type Format } from '../../shared/formats'
import { useFields } from '../table/fields'
import { Dialog } from '../ui/Dialog'
import { exportCrawl } from './exports'
import { announce } from './bridge'
import { useApp } from './store'
import { isTrying } from '../sidebar/study-scoring'
import { attempt } from './toasts'

type Choice = Format | 'png'
type Extra = 'filtered' | 'sites' | 'full' | 'assets'

const PICTURES = { png: { label: 'Picture (PNG)' } }
const GROUPS: [string, Choice[]][] = [
  ['Graph and scores', ['json', 'csv', 'gexf', 'graphml']],
  ['For a paper', ['png', 'svg', 'report']],
  ['Pages', ['text', 'warc', 'mirror', 'rdf', 'sitemap']],
]
const EXTRAS: [Extra, string, (choice: Format) => boolean][] = [
  ['filtered', 'Only what the filters show', (format) => FORMATS[format].filters],
  ['sites', 'A node for each site instead of each page', (format) => SITE_FORMATS.includes(format)],
  ['full', 'With all measures, however long they take', (format) => SITE_FORMATS.includes(format)],
  ['assets', 'Also fetch images and style sheets', (format) => format === 'mirror'],
]

export function ExportDialog({ onClose }: { onClose(): void }): ReactNode {
  const { filter, level, columns } = useApp((state) => state.look)
  const isReplaying = useApp((state) => state.until !== null)
  const isTrial = useApp(isTrying)
  const query = useApp((state) => state.scoring.query.trim())
  const fields = useFields()
  const [choice, setChoice] = useState<Choice>('json')
  const [extras, setExtras] = useState({ filtered: false, sites: level === 'sites', full: false, assets: false })
  const isPicture = choice === 'png' || choice === 'svg'
  const offered = EXTRAS.filter(([, , applies]) => !isPicture && applies(choice))
  const has = (extra: Extra): boolean => extras[extra] && offered.some(([name]) => name === extra)
  const phrases = describeFilter(filter, has('sites') ? 'sites' : 'pages', (at, id) =>
    fields[at].find((field) => field.id === id),
  )
  const shown = phrases.join('; ') || (has('sites') ? 'every site that is not out' : 'pages, redirects and dead links')

  function submit(): void {
    onClose()
    if (isPicture) return announce({ type: 'command', command: `export:${choice}` })
    const options = {
      filter: has('filtered') ? filter : undefined,
      sites: has('sites'),
      full: has('full'),
      // What the table shows is in the export too.
      fields: has('sites') ? [] : columns.pages?.filter((id) => fields.pages.some((field) => field.id === id)),
      assets: has('assets'),
    }
    attempt(exportCrawl(choice, options))
  }

  return (
    <Dialog title="Export" onClose={onClose}>
      <form className="stack export" action={submit}>
        <div className="formats" role="radiogroup" aria-label="Format">
          {GROUPS.map(([title, choices]) => (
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
          {isReplaying && !isPicture && (
            <p className="notice">This exports the crawl as it is now, not as the timeline shows it.</p>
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
