import type { ReactNode } from 'react'
import { isQuantity, offered } from '../../shared/fields'
import { DEFAULT_FILTER, isFiltered, SCORES, type Filter } from '../../shared/filter'
import { count, plural } from '../../shared/format'
import type { Look } from '../../shared/map/layout'
import { MatchFilter } from '../answers/MatchFilter'
import { NODE_STATES, type NodeState } from '../../shared/model'
import { useAnswer } from '../app/answers'
import { retryFailures } from '../app/steering'
import { select, setFilter, setLook, useApp } from '../app/store'
import { attempt } from '../app/toasts'
import { useFields } from '../table/fields'
import { NumberInput } from '../ui/NumberInput'
import { Section } from '../ui/Section'
import { Segmented } from '../ui/Segmented'
import { Conditions, isLeastCitations, RangeInput, setCondition } from './Conditions'

const STATES: [ofPages: string, ofSites: string, NodeState[]][] = [
  ['Pages', 'Crawled', ['fetched']],
  ['Redirects', 'Only redirects', ['redirect']],
  ['Dead links', 'Dead', ['dead']],
  ['Failed', 'Failed', ['failed']],
  ['Barred', 'Barred', ['blocked']],
  ['Not fetched', 'Not crawled', ['queued', 'skipped']],
]
const LEVELS = [
  ['pages', 'Pages'],
  ['sites', 'Sites'],
] as const

export function Filters(): ReactNode {
  const { filter, level, menuLinks } = useApp((state) => state.look)
  const sitesOut = useApp((state) => state.overview?.sitesOut ?? 0)
  const isNetwork = useApp((state) => state.overview?.isNetwork)
  const menuCount = useApp((state) => state.summary?.menuLinks ?? 0)

  function setLevel(next: Look['level']): void {
    select(null)
    // One site alone is no map.
    setLook({ level: next, ...(next === 'sites' && { filter: { ...filter, site: null } }) })
  }
  return (
    <Section
      title="Show"
      aside={
        !(isNetwork && level === 'sites') && (
          <Segmented label="Level" options={LEVELS} value={level} onChange={setLevel} />
        )
      }
    >
      <ul className="lines">
        {!isNetwork && <States />}
        {level === 'pages' && (
          <Check
            label="Menu links"
            checked={menuLinks}
            total={menuCount}
            onChange={(on) => setLook({ menuLinks: on })}
          />
        )}
      </ul>
      {sitesOut > 0 && <p className="muted">{plural(sitesOut, 'site is', 'sites are')} out, and not shown.</p>}
      {!isNetwork && <MatchFilter />}
      {level === 'sites' && <LeastCitations />}
      <Conditions />
      {isNetwork ? <SizeBy /> : <MoreFilters />}
      {isFiltered(filter, level) && (
        <button className="link" onClick={() => setLook({ filter: DEFAULT_FILTER })}>
          Clear the filters
        </button>
      )}
    </Section>
  )
}

function States(): ReactNode {
  const { filter, level } = useApp((state) => state.look)
  const isSites = level === 'sites'
  const ofPages = useApp((state) => state.overview?.counts ?? state.status!.counts)
  const ofSites = useAnswer('view.categories', isSites ? { level, field: 'state' } : null)?.first
  const countOf = (state: NodeState): number =>
    isSites ? (ofSites?.find(({ value }) => value === state)?.count ?? 0) : ofPages[state]
  const chosen = isSites ? (filter.siteStates ?? NODE_STATES) : filter.states

  function toggle(states: NodeState[], on: boolean): void {
    const next = NODE_STATES.filter((state) => (states.includes(state) ? on : chosen.includes(state)))
    setFilter(isSites ? { siteStates: next } : { states: next })
  }
  return STATES.map(([pageLabel, siteLabel, states]) => {
    const total = states.reduce((sum, state) => sum + countOf(state), 0)
    return (
      (total > 0 || states[0] === 'fetched') && (
        <Check
          key={pageLabel}
          label={isSites ? siteLabel : pageLabel}
          checked={chosen.includes(states[0]!)}
          total={total}
          onChange={(on) => toggle(states, on)}
        >
          {states[0] === 'failed' && (
            <button className="link" onClick={() => attempt(retryFailures())}>
              Retry
            </button>
          )}
        </Check>
      )
    )
  })
}

interface CheckProps {
  label: string
  checked: boolean
  total: number
  onChange(on: boolean): void
  children?: ReactNode
}

function Check({ label, checked, total, onChange, children }: CheckProps): ReactNode {
  return (
    <li className="row">
      <label className="row grow">
        <input type="checkbox" checked={checked} onChange={({ target }) => onChange(target.checked)} />
        {label}
      </label>
      {children}
      <span className="muted number">{count(total)}</span>
    </li>
  )
}

function LeastCitations(): ReactNode {
  const least = useApp((state) => state.look.filter.conditions?.find(isLeastCitations)?.min ?? null)
  return (
    <label className="row least-citations" title="The least number of other sites that must cite a site">
      <span className="grow">Cited by at least</span>
      <NumberInput
        min={0}
        placeholder="0"
        value={least}
        accepts={(typed) => Number.isInteger(typed ?? 0) && (typed ?? 0) >= 0}
        onChange={(min) => setCondition('sites', 'visibility', min ? { min } : null)}
      />
    </label>
  )
}

function MoreFilters(): ReactNode {
  const filter = useApp((state) => state.look.filter)
  const sites = useApp((state) => state.overview?.sites)
  const { score } = filter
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
          {filter.site !== null && !sites?.some(({ site }) => site === filter.site) && <option>{filter.site}</option>}
          {sites?.map(({ site, pages }) => (
            <option key={site} value={site}>
              {site} ({count(pages)})
            </option>
          ))}
        </select>
        <span className="muted">Depth</span>
        <RangeInput name="depth" step={1} value={filter.depth} onChange={(depth) => setFilter({ depth })} />
        <select
          aria-label="Score to filter by"
          value={score.measure}
          onChange={({ target }) =>
            setFilter({ score: { ...score, measure: target.value as Filter['score']['measure'] } })
          }
        >
          {SCORES.map((id) => (
            <option key={id} value={id}>
              {id.toUpperCase()}
            </option>
          ))}
        </select>
        <RangeInput
          name="score"
          step={0.05}
          value={score}
          onChange={(range) => setFilter({ score: { ...score, ...range } })}
        />
        <SizeBy />
      </div>
    </details>
  )
}

function SizeBy(): ReactNode {
  const { size, level } = useApp((state) => state.look)
  const quantities = offered(useFields()[level]).filter(isQuantity)
  return (
    <label className="row">
      <span className="muted">Size by</span>
      <select
        className="grow"
        value={quantities.some(({ id }) => id === size) ? size : 'none'}
        onChange={({ target }) => setLook({ size: target.value })}
      >
        {quantities.map(({ id, label }) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
        <option value="none">Nothing</option>
      </select>
    </label>
  )
}
