// The SQL that reads nodes with what their latest responses gave, and the shapes of its rows.
import type { Need, NodeState } from '../../shared/model'
import { languageCode, releasedRules } from '../score/language/languages'
import type { TargetsRow } from './link-rows'
import type { Cause, NodeContent, NodeFacts, Verdict } from './records'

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
  captured: number,
  content: number | null,
  title: string | null,
  lang: string | null,
  language: string | null,
  published: string | null,
  modified: string | null,
  author: string | null,
  standIn: string | null,
  flags: number | null,
  length: number | null,
  needs: Need | null,
  forms: number | null,
  /** In hexadecimal. */
  places: string,
  links: TargetsRow | null,
]

// A range of rows comes as one JSON text, which is several times faster than a row at a time.
export const FACTS = `SELECT json_group_array(json_array(id, url, state, cause, hole, in_sitemap, hidden, response))
  FROM nodes WHERE id >= ? AND id < ?`

/** Of the responses in a JSON list. */
export const CONTENTS = `SELECT '[' || coalesce(group_concat(
    rtrim(json_array(node, responses.id, status, iif(status, started_at, 0), content,
      title, lang, language, published, modified, author,
      stand_in, flags, length, needs, forms, hex(places), 0), '0]')
    || coalesce('[' || targets || ',' || coalesce(kinds, 'null') || ',' || coalesce(targets_sum, 'null') || ']', 'null')
    || ']'), '') || ']'
  FROM json_each(?) AS wanted CROSS JOIN responses ON responses.id = wanted.value
  LEFT JOIN pages ON pages.response = coalesce(content, responses.id)
  LEFT JOIN links ON links.response = coalesce(content, responses.id)`

/** Stands for `?` where a row of a response's content is looked up. */
export const CONTENT_OF = '(SELECT coalesce(content, id) FROM responses WHERE id = ?)'

export const NO_CONTENT: NodeContent = {
  status: 0,
  captured: 0,
  content: 0,
  title: null,
  lang: null,
  language: null,
  published: null,
  modified: null,
  author: null,
  standIn: null,
  flags: 0,
  length: 0,
  needs: null,
  forms: 0,
  targets: null,
  places: null,
}

export function toFacts([id, url, state, cause, hole, inSitemap, hidden, response]: FactsRow): NodeFacts {
  return { id, url, state, cause, hole: hole ?? 0, inSitemap: inSitemap === 1, hidden, response: response ?? 0 }
}

export function toContent(row: ContentRow, targets: number[] | null, isReleased: boolean): NodeContent {
  const [, response, status, captured, content, title, lang, language, published, modified, author, standIn] = row
  const places = row[16] ? Buffer.from(row[16], 'hex') : null
  return {
    status,
    captured,
    content: content ?? response,
    title,
    lang: isReleased ? releasedRules(lang) : lang,
    language: language ?? languageCode(lang),
    published,
    modified,
    author,
    standIn: standIn ? (JSON.parse(standIn) as Verdict) : null,
    flags: row[12] ?? 0,
    length: row[13] ?? 0,
    needs: row[14],
    forms: row[15] ?? 0,
    targets,
    places: places && new Uint16Array(places.buffer, places.byteOffset, places.length >> 1),
  }
}
