// Several sites can be selected at once. The one that the inspector and the map show is always among them.
import { create } from 'zustand'
import { selectSite, useApp } from '../app/store'

const NONE: ReadonlySet<string> = new Set()
const useMany = create(() => ({ sites: NONE }))

export function selectSites(current: string, sites: Iterable<string>): void {
  selectSite(current)
  useMany.setState({ sites: new Set(sites) })
}

useApp.subscribe(
  (state, before) => state.selectedSite?.site !== before.selectedSite?.site && useMany.setState({ sites: NONE }),
)

export function useSelectedSites(): ReadonlySet<string> {
  const current = useApp((state) => state.selectedSite?.site ?? null)
  const many = useMany((state) => state.sites)
  return many.size || current === null ? many : new Set([current])
}
