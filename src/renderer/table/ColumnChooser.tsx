import { Columns3 } from 'lucide-react'
import { useId, type ReactNode } from 'react'
import { offered, type FieldState, type Level } from '../../shared/fields'
import { setLook, useApp } from '../app/store'
import { explain, useFields } from './fields'

/** The first names the row, and always stays. */
const USUAL: Record<Level, string[]> = {
  pages: ['title', 'url', 'state', 'published', 'depth', 'visibility', 'textinfo', 'hyperinfo', 'information'],
  sites: ['site', 'status', 'coverage', 'pages', 'visibility', 'community', 'pagerank', 'information'],
}
const OF_NETWORK = ['site', 'status', 'visibility', 'cites', 'community', 'pagerank']
const OF_THIRD_PARTIES = ['site', 'owner', 'service', 'visibility', 'cites']

export function useColumns(level: Level, fields: FieldState[]): { columns: FieldState[]; isUsual: boolean } {
  const chosen = useApp((state) => state.look.columns[level])
  const isNetwork = useApp((state) => state.overview?.isNetwork)
  const loadsOnly = useApp((state) => state.scoring.links?.join() === 'embed')
  const usual =
    level === 'sites' && isNetwork ? OF_NETWORK : level === 'sites' && loadsOnly ? OF_THIRD_PARTIES : USUAL[level]
  const columns = (chosen ?? usual).flatMap(
    (id) => (chosen ? fields : offered(fields)).find((field) => field.id === id) ?? [],
  )
  return { columns, isUsual: !chosen }
}

export function ColumnChooser(): ReactNode {
  const level = useApp((state) => state.look.level)
  const fields = useFields()[level]
  const { columns, isUsual } = useColumns(level, fields)
  const shown = columns.map(({ id }) => id)
  const popover = useId()
  const choose = (ids: string[] | undefined): void =>
    setLook({ columns: { ...useApp.getState().look.columns, [level]: ids } })
  return (
    <>
      <button className="quiet" popoverTarget={popover} aria-label="Columns" title="Columns">
        <Columns3 size={15} />
      </button>
      <div id={popover} className="card column-chooser" popover="auto" role="group" aria-label="Columns">
        <ul>
          {offered(fields)
            .filter(({ id }) => id !== USUAL[level][0])
            .map((field) => (
              <li key={field.id}>
                <label className="row" title={explain(field)}>
                  <input
                    type="checkbox"
                    checked={shown.includes(field.id)}
                    onChange={({ target }) =>
                      choose(target.checked ? [...shown, field.id] : shown.filter((id) => id !== field.id))
                    }
                  />
                  <span className="clip">{field.label}</span>
                </label>
              </li>
            ))}
        </ul>
        <button className="link" disabled={isUsual} onClick={() => choose(undefined)}>
          Back to the usual columns
        </button>
      </div>
    </>
  )
}
