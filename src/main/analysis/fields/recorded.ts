// What the robot recorded about each node.
import { BLACK_HOLE_NAMES, NODE_STATES, STATE_NAMES, type NodeState } from '../../../shared/model'
import { PAGE } from '../../store/records'
import type { LiveField } from './field'

const TEXT = { type: 'text', valueType: 'string' } as const
const CATEGORY = { type: 'category', valueType: 'string' } as const

/** A site has the first of these that any of its nodes has. */
const SITE_STATES: NodeState[] = ['fetched', 'queued', 'blocked', 'failed', 'dead', 'skipped', 'redirect']
const RANKS = NODE_STATES.map((state) => SITE_STATES.indexOf(state))

export const url: LiveField = {
  ...TEXT,
  id: 'url',
  label: 'Address',
  about: 'The address, as a browser would resolve it.',
  pages:
    ({ graph }) =>
    (id) =>
      graph.urls[id]!,
}

export const site: LiveField = {
  ...CATEGORY,
  id: 'site',
  label: 'Site',
  applies: () => true,
  about: 'The defined site or the registrable domain.',
  pages:
    ({ graph }) =>
    (id) =>
      graph.siteName(id),
  sites:
    ({ graph }) =>
    (id) =>
      graph.siteNames[id]!,
}

export const state: LiveField = {
  ...CATEGORY,
  id: 'state',
  label: 'State',
  about: 'What came of the request. A site counts as fetched if it has a page.',
  names: STATE_NAMES,
  pages:
    ({ graph }) =>
    (id) =>
      graph.state(id),
  sites:
    ({ graph, sites }) =>
    (id) => {
      if (sites.pages[id]) return 'fetched'
      const rank = sites.nodesOf(id).reduce((least, node) => Math.min(least, RANKS[graph.states[node]!]!), Infinity)
      return SITE_STATES[rank] ?? 'skipped'
    },
}

export const reason: LiveField = {
  ...TEXT,
  id: 'reason',
  label: 'Reason',
  about: 'Why a node is not a page, or why a page is incomplete.',
  pages: (analysis) => (id) => analysis.reason(id),
}

export const status: LiveField = {
  id: 'status',
  label: 'HTTP status',
  about: 'The status of the latest response.',
  type: 'category',
  valueType: 'int',
  pages:
    ({ graph }) =>
    (id) =>
      graph.status[id] || null,
}

export const title: LiveField = {
  ...TEXT,
  id: 'title',
  label: 'Title',
  about: 'The title that the page gives itself.',
  pages:
    ({ graph }) =>
    (id) =>
      graph.titles[id] ?? null,
}

export const blackHole: LiveField = {
  ...CATEGORY,
  id: 'blackHole',
  label: 'Black hole',
  about: 'The kind of black hole that the node lies in.',
  names: BLACK_HOLE_NAMES,
  applies: ({ graph }) => graph.holes.length > 0,
  pages:
    ({ graph }) =>
    (id) =>
      graph.holes[graph.hole[id]! - 1]?.kind ?? null,
}

export const selfLink: LiveField = {
  id: 'selfLink',
  label: 'Links to itself',
  about: 'The page has a link to its own address.',
  type: 'category',
  valueType: 'boolean',
  pages:
    ({ graph }) =>
    (id) =>
      (graph.flags[id]! & PAGE.selfLink) !== 0,
}

export const canonical: LiveField = {
  ...TEXT,
  id: 'canonical',
  label: 'Canonical address',
  about: 'The address that the page names as its own.',
  pages:
    ({ graph, reader }) =>
    (id) =>
      graph.isPage[id] ? (reader.page(graph.response[id]!)?.canonical ?? null) : null,
}

export const needs: LiveField = {
  ...CATEGORY,
  id: 'needs',
  label: 'Needs',
  about: 'The page is an empty shell that scripts fill, or a sign-in page. A site has this if any of its pages has.',
  names: { scripts: 'Scripts', login: 'A login' },
  applies: ({ graph }) => graph.needs.size > 0,
  pages:
    ({ graph }) =>
    (id) =>
      graph.needs.get(id) ?? null,
  sites: ({ graph }) => {
    const bySite = new Map(graph.needs.entries().map(([id, need]) => [graph.site[id]!, need]))
    return (id) => bySite.get(id) ?? null
  },
}
