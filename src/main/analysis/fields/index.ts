import { betweenness } from './betweenness'
import { community, steadiness } from './community'
import { coverage, obstacle } from './coverage'
import { author, captured, language, modified, published } from './facts'
import type { Field } from './field'
import { authority, hub } from './hits'
import { pagerank } from './pagerank'
import { blackHole, canonical, needs, reason, selfLink, site, state, status, title, url } from './recorded'
import { relevance, start } from './relevance'
import { hyperinfo, hyperinfoMax, information, textinfo } from './scores'
import { citedByIn, cites, dead, innerLinks, nodes, pages, siteStatus } from './sites'
import { depth, loop, orphan, visibility } from './structure'
import { owner, service } from './third-parties'

/** In a table, the columns of the codes come after these and before the other fields. */
export const BEFORE_CODES: Field[] = [
  url,
  site,
  state,
  reason,
  status,
  title,
  siteStatus,
  nodes,
  pages,
  dead,
  depth,
  visibility,
  innerLinks,
  textinfo,
  hyperinfo,
  hyperinfoMax,
  information,
  blackHole,
  selfLink,
  loop,
  orphan,
  canonical,
  needs,
  cites,
  citedByIn,
  community,
  pagerank,
  hub,
  authority,
  betweenness,
  relevance,
  start,
]

/** In the order of the exports' columns, on which scripts rely: add a new field at the end. */
export const FIELDS: Field[] = [
  ...BEFORE_CODES,
  published,
  modified,
  author,
  language,
  captured,
  steadiness,
  coverage,
  obstacle,
  owner,
  service,
]
