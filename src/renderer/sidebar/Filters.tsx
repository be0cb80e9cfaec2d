import type { ReactNode } from 'react'
import { DEFAULT_FILTER, isFiltered, SCORES, type Filter, type Range } from '../../shared/filter'
import { count } from '../../shared/format'
import type { Look } from '../../shared/layout'
import { MEASURE_NAMES, MEASURES, NODE_STATES, type NodeState } from '../../shared/model'
import { MatchFilter } from '../answers/MatchFilter'
import { retryFailures } from '../app/steering'
import { select, setFilter, setLook, useApp } from '../app/store'
import { attempt } from '../app/toasts'
import { NumberInput } from '../ui/NumberInput'
import { Section } from '../ui/Section'
import { Segmented } from '../ui/Segmented'

const STATES: [string, NodeState[]][] = [
  ['Pages', ['fetched']],
  ['Redirects', ['redirect']],
  ['Dead links', ['dead']],
  ['Failed', ['failed']],
  ['Barred', ['blocked']],
  ['Not fetched', ['queued', 'skipped']],
]
const LEVELS = [
  ['pages', 'Pages'],
  ['sites', 'Sites'],
] as const

export function Filters(): ReactNode {
  const { filter, level, menuLinks } = useApp((state) => state.look)
  const counts = useApp((state) => state.status!.counts)
  const menuCount = useApp((state) => state.summary?.menuLinks ?? 0)

  function toggle(states: NodeState[], on: boolean): void {
    setFilter({ states: NODE_STATES.filter((state) => (states.includes(state) ? on : filter.states.includes(state))) })
  }
  function setLevel(next: Look['level']): void {
    select(null)
    setLook({ level: next, ...(next === 'sites' && { filter: { ...filter, site: null, within: null } }) })
  }
  const check = (
    label: string,
    checked: boolean,
    total: number,
    onChange: (on: boolean) => void,
    more?: ReactNode,
  ): ReactNode => (
    <li key={label} className="row">
      <label className="row grow">
        <input type="checkbox" checked={checked} onChange={({ target }) => onChange(target.checked)} />
        {label}
      </label>
      {more}
      <span className="muted number">{count(total)}</span>
    </li>
  )
  const retry = (
    <button className="link" onClick={() => attempt(retryFailures())}>
      Retry
    </button>
  )

  return (
    <Section title="Show" aside={<Segmented label="Level" options={LEVELS} value={level} onChange={setLevel} />}>
      <ul className="lines">
        {STATES.map(([label, states]) => {
          const total = states.reduce((sum, state) => sum + counts[state], 0)
          const isOn = filter.states.includes(states[0]!)
          return (
            (total > 0 || label === 'Pages') &&
            check(label, isOn, total, (on) => toggle(states, on), label === 'Failed' && retry)
          )
        })}
        {level === 'pages' && check('Menu links', menuLinks, menuCount, (on) => setLook({ menuLinks: on }))}
      </ul>
      <MatchFilter />
      <MoreFilters />
      {isFiltered(filter) && (
        <button className="link" onClick={() => setFilter(DEFAULT_FILTER)}>
          Clear the filters
        </button>
      )}
    </Section>
  )
}

function MoreFilters(): ReactNode {
  const { filter, size } = useApp((state) => state.look)
  const sites = useApp((state) => state.overview?.sites)
  const { score } = filter
  const range = (name: string, value: Range, onChange: (range: Range) => void, step: number): ReactNode => (
    <div className="row">
      {(['min', 'max'] as const).map((end) => (
        <NumberInput
          key={end}
          className="grow"
          aria-label={`${end === 'min' ? 'Least' : 'Greatest'} ${name}`}
          placeholder={end === 'min' ? 'from' : 'to'}
          min={0}
          step={step}
          value={value[end]}
          accepts={(typed) => (typed ?? 0) >= 0}
          onChange={(typed) => onChange({ ...value, [end]: typed })}
        />
      ))}
    </div>
  )
  const measures = (names: readonly (keyof typeof MEASURE_NAMES)[]): ReactNode =>
    names.map((name) => (
      <option key={name} value={name}>
        {MEASURE_NAMES[name]}
      </option>
    ))
  return (
    <details open={filter.site !== null || undefined}>
      <summary className="muted">Site, depth, score and size</summary>
      <div className="stack more-filters">
        <select
          aria-label="Site"
          value={filter.site ?? ''}
          onChange={({ target }) => setFilter({ site: target.value || null })}
        >
          <option value="">All sites</option>
          {sites?.map(({ site, pages }) => (
            <option key={site} value={site}>
              {site} ({count(pages)})
            </option>
          ))}
        </select>
        <span className="muted">Depth</span>
        {range('depth', filter.depth, (depth) => setFilter({ depth }), 1)}
        <select
          aria-label="Score to filter by"
          value={score.measure}
          onChange={({ target }) =>
            setFilter({ score: { ...score, measure: target.value as Filter['score']['measure'] } })
          }
        >
          {measures(SCORES)}
        </select>
        {range('score', score, (next) => setFilter({ score: { ...score, ...next } }), 0.05)}
        <label className="row">
          <span className="muted">Size by</span>
          <select
            className="grow"
            value={size}
            onChange={({ target }) => setLook({ size: target.value as Look['size'] })}
          >
            {measures(MEASURES)}
            <option value="none">Nothing</option>
          </select>
        </label>
      </div>
    </details>
  )
}
