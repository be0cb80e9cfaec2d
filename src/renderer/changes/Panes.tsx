// The parts that the changes of sites and of pages share: a choice of kinds, a list, a map and the selected entry.
import { useMemo, useState, type ReactNode } from 'react'
import type { ChangeLine, ChangeMap } from '../../shared/changes'
import { find } from '../../shared/find'
import { count } from '../../shared/format'
import { SearchInput } from '../ui/SearchInput'
import { ChangeGraph } from './ChangeGraph'
import { ChangeList } from './ChangeList'
import { NAMES, type Entry, type Kind } from './kinds'
import { Sign } from './Sign'

export interface Choice {
  kinds: Set<Kind>
  toggle(kind: Kind): void
  search: string
  setSearch(search: string): void
  listed: Entry[]
  selected: Entry | undefined
  select(key: string): void
}

export function useChoice(entries: Entry[], firstKinds: readonly Kind[], firstKey: string | null = null): Choice {
  const [kinds, setKinds] = useState(() => new Set(firstKinds))
  const [search, setSearch] = useState('')
  const [key, select] = useState(firstKey)
  const listed = useMemo(() => {
    const chosen = entries
      .map((entry) => ({ ...entry, kinds: entry.kinds.filter((kind) => kinds.has(kind)) }))
      .filter((entry) => entry.kinds.length)
    return find(chosen, search, (entry) => [entry.title, entry.key, entry.subtitle])
  }, [entries, kinds, search])
  const toggle = (kind: Kind): void => setKinds(kinds.symmetricDifference(new Set([kind])))
  const selected = listed.find((entry) => entry.key === key) ?? listed[0]
  return { kinds, toggle, search, setSearch, listed, selected, select }
}

export function KindButtons({ counts, choice }: { counts: Partial<Record<Kind, number>>; choice: Choice }): ReactNode {
  const found = (Object.entries(counts) as [Kind, number][]).filter(([, number]) => number)
  if (!found.length) return null
  return (
    <div className="row flow" role="group" aria-label="Kinds of change">
      {found.map(([kind, number]) => (
        <button
          key={kind}
          className="changes-kind"
          aria-pressed={choice.kinds.has(kind)}
          onClick={() => choice.toggle(kind)}
        >
          <Sign kind={kind} /> {NAMES[kind]} <b className="number">{count(number)}</b>
        </button>
      ))}
    </div>
  )
}

interface Props {
  choice: Choice
  placeholder: string
  map: ChangeMap
  legend: Partial<Record<ChangeLine, string>>
  /** Under the list. */
  note?: ReactNode
  /** On the map. */
  tools?: ReactNode
  /** The selected entry. */
  children: ReactNode
}

export function Panes({ choice, placeholder, map, legend, note, tools, children }: Props): ReactNode {
  const { search, setSearch, listed, selected, select } = choice
  return (
    <div className="changes-panes">
      <div className="changes-left">
        <SearchInput aria-label="Find a change" placeholder={placeholder} value={search} onChange={setSearch} />
        <ChangeList changes={listed} selected={selected} onSelect={select} />
        {note && <p className="muted">{note}</p>}
      </div>
      <ChangeGraph map={map} listed={listed} legend={legend} selected={selected?.key} onSelect={select}>
        {tools}
      </ChangeGraph>
      <section className="changes-page" aria-label="The selected change" tabIndex={0}>
        {children}
      </section>
    </div>
  )
}
