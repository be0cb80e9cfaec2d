// The SQL that reads nodes with what their latest responses gave, and the shapes of its rows.
import type { Need, NodeState } from '../../shared/model'
import type { TargetsRow } from './link-rows'
import type { Cause, NodeContent, NodeFacts } from './records'

export type FactsRow = [
  id: number,
  url: string,
  state: NodeState,
  cause: Cause | null,
  hole: number | null,
  inSitemap: number,
  hidden: number,
  response: number | null,
]

export type ContentRow = [
  node: number,
  response: number,
  status: number,
  title: string | null,
  lang: string | null,
  flags: number | null,
  length: number | null,
  needs: Need | null,
  forms: number | null,
  links: TargetsRow | null,
]

// A range of rows comes as one JSON text, which is several times faster than a row at a time.
export const FACTS = `SELECT json_group_array(json_array(id, url, state, cause, hole, in_sitemap, hidden, response))
  FROM nodes WHERE id >= ? AND id < ?`

export const CONTENTS = `SELECT '[' || coalesce(group_concat(
    rtrim(json_array(node, id, status, title, lang, flags, length, needs, forms, 0), '0]')
    || coalesce('[' || targets || ',' || coalesce(kinds, 'null') || ',' || coalesce(targets_sum, 'null') || ']', 'null')
    || ']'), '') || ']'
  FROM responses LEFT JOIN pages ON pages.response = id LEFT JOIN links ON links.response = id WHERE id >= ? AND id < ?`

export const NO_CONTENT: NodeContent = {
  status: 0,
  title: null,
  lang: null,
  flags: 0,
  length: 0,
  needs: null,
  forms: 0,
  targets: null,
}

export function toFacts([id, url, state, cause, hole, inSitemap, hidden, response]: FactsRow): NodeFacts {
  return { id, url, state, cause, hole: hole ?? 0, inSitemap: inSitemap === 1, hidden, response: response ?? 0 }
}

export function toContent(
  [, , status, title, lang, flags, length, needs, forms]: ContentRow,
  targets: number[] | null,
): NodeContent {
  return { status, title, lang, flags: flags ?? 0, length: length ?? 0, needs, forms: forms ?? 0, targets }
}
