// Folds nodes into groups by site and folder, until what is left fits a budget.
import { shortAddress } from '../../shared/format'

export interface Group {
  key: string
  label: string
  /** The start of its members' addresses without the scheme; '' above the level of hosts. */
  prefix: string
  members: number[]
  parent: Group | null
  /** Set once it has been opened. */
  parts: Part[] | null
  /** The parts of a group that is merely a slice of a long list. */
  slice?: Part[]
}

export type Part = Group | number

export interface FoldingRules {
  urls: readonly string[]
  siteOf(id: number): string
  /** Groups open by themselves while the picture has fewer things than this. */
  comfortable: number
  /** Groups that the researcher opens may fill it up to this. */
  most: number
  opened: readonly string[]
  closed: readonly string[]
}

/** The most parts that opening one group shows. Longer lists are cut into slices. */
const MAX_PARTS = 400
const SLICE = 200
/** A longer list than this opens only when it is asked to, as it would drown the rest. */
const MAX_UNASKED = 80
/** Nor does a group with less than this share of all nodes. */
const LARGE_SHARE = 0.025

export const isGroup = (part: Part): part is Group => typeof part !== 'number'

/** Returns the root, which is open. */
export function fold(ids: number[], rules: FoldingRules): Group {
  const root: Group = { key: 'g:', label: '', prefix: '', members: ids, parent: null, parts: null }
  const sites = [...Map.groupBy(ids, rules.siteOf)].map(([site, members]) =>
    members.length === 1 ? members[0]! : child(root, `g:${site}`, site, '', members),
  )
  // Of very many sites the largest stay in sight.
  const size = (part: Part): number => (isGroup(part) ? part.members.length : 1)
  const rest = sites.length > MAX_PARTS ? sites.sort((a, b) => size(b) - size(a)).splice(SLICE) : []
  root.parts = [...sites, ...sliced(root, rest, 0)]
  const shut = new Set(root.parts.filter(isGroup))
  let things = root.parts.length
  const tryOpen = (group: Group, limit: number): boolean => {
    const parts = sliced(group, group.slice ?? split(group, rules.urls))
    if (things + parts.length > limit) return false
    group.parts = parts
    things += parts.length
    shut.delete(group)
    for (const part of parts.filter(isGroup)) shut.add(part)
    return true
  }
  const closed = new Set(rules.closed)

  // The latest choices go first, so that it is the oldest that fold again when room runs out.
  for (const key of rules.opened.toReversed()) {
    const next = (): Group | undefined => shut.values().find((group) => leadsTo(group, key, closed))
    for (let group = next(); group && tryOpen(group, rules.most);) group = next()
  }

  const passed = new Set<Group>()
  const mayOpen = (group: Group): boolean =>
    group.members.length >= LARGE_SHARE * ids.length && !passed.has(group) && !closed.has(group.key)
  for (;;) {
    const [largest] = [...shut].filter(mayOpen).sort((a, b) => size(b) - size(a))
    if (!largest) return root
    const limit = Math.min(rules.comfortable, things + (things > 1 ? MAX_UNASKED : MAX_PARTS))
    if (!tryOpen(largest, limit)) passed.add(largest)
  }
}

/** Whether `group` is the one with this key, or holds it. */
function leadsTo(group: Group, key: string, closed: Set<string>): boolean {
  return !closed.has(group.key) && (key === group.key || key.startsWith(`${group.key} `))
}

function child(parent: Group, key: string, label: string, prefix: string, members: number[]): Group {
  return { key, label, prefix, members, parent, parts: null }
}

/** By the next step of the path. A step that all members share is passed over. */
function split(group: Group, urls: readonly string[]): Part[] {
  for (let { prefix } = group; ;) {
    const steps = Map.groupBy(group.members, (id) => {
      const url = urls[id]!
      const from = url.indexOf('/') + 2 + prefix.length
      const slash = url.indexOf('/', from)
      const query = url.indexOf('?', from)
      const end = query >= 0 && (slash < 0 || query < slash) ? query : slash
      return end < 0 || prefix.endsWith('?') ? '' : url.slice(from, end + 1)
    })
    const [only] = steps.size === 1 ? steps.keys() : []
    if (only) {
      prefix += only
      continue
    }
    return [...steps].flatMap(([step, members]): Part[] => {
      if (!step || members.length === 1) return members
      const label = shortAddress(step).replace(/\/$/, '') || '/'
      return [child(group, `${group.key} ${prefix}${step}`, label, prefix + step, members)]
    })
  }
}

function sliced(group: Group, parts: Part[], most = MAX_PARTS): Part[] {
  if (parts.length <= most) return parts
  const size = parts.length > SLICE * MAX_PARTS ? SLICE * SLICE : SLICE
  return Array.from({ length: Math.ceil(parts.length / size) }, (_, i) => {
    const slice = parts.slice(i * size, (i + 1) * size)
    const members = slice.flatMap((part) => (isGroup(part) ? part.members : part))
    const label = `${group.label || 'more sites'} (${i + 1})`
    const made: Group = { ...child(group, `${group.key} #${i}`, label, group.prefix, members), slice }
    for (const part of slice.filter(isGroup)) {
      part.parent = made
      part.key = `${made.key} ${part.prefix || part.label}`
    }
    return made
  })
}
