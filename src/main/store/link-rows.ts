// The links of a response as the `links` table has them, with checksums so that damage is noticed.
import { crc32 } from 'node:zlib'
import { EDGE_KINDS, type EdgeKind } from '../../shared/model'
import { KIND, kindOf, nodeOf, pack } from '../graph/links'

/** What the two bits in `targets` mean, and those bits for each of EDGE_KINDS. */
const KIND_OF_BITS = [KIND.redirect, KIND.frame, KIND.link, KIND.embed]
const BITS_OF_KIND = EDGE_KINDS.map((_, kind) => KIND_OF_BITS.indexOf(kind as never))
const LINK_BITS = BITS_OF_KIND[KIND.link]!

type ByPosition<Value> = Record<number, Value>

/** A link that names no address, such as `htp://a.test`. */
export type MalformedLink = [href: string, anchor: string, count: number]

/** Lists are in the order of a response's edges, and objects go by an edge's position. */
export interface LinkDetails {
  counts: number[]
  anchors: string[]
  /** The distinct anchors after the first. */
  moreAnchors: ByPosition<string[]>
  rels: ByPosition<string>
  malformed: MalformedLink[]
}

/** Each as JSON, which the parse threads make. What is empty may be left out. */
export type LinkTexts = { counts: string; anchors: string; places?: Uint16Array | null } & {
  [Key in keyof LinkDetails]?: string | null
}

export const DETAIL_KEYS = ['counts', 'anchors', 'moreAnchors', 'rels', 'malformed'] as const
export const DETAIL_COLUMNS = 'counts, anchors, more_anchors, rels, malformed'

export type TargetsRow = [targets: number[], kinds: ByPosition<EdgeKind> | null, sum: number | null]

/** A sum over the numbers, as a whole crawl's lists are read without their text. Any one changed number changes it. */
const addToSum = (sum: number, edge: number): number => (Math.imul(sum, 16_777_619) + edge + 1) | 0

export function encodeTargets(edges: readonly number[]): [targets: string, kinds: string | null, sum: number] {
  let kinds: ByPosition<EdgeKind> | undefined
  let sum = 0
  const targets = edges.map((edge, position) => {
    const bits = BITS_OF_KIND[kindOf(edge)]!
    if (bits < 0) (kinds ??= {})[position] = EDGE_KINDS[kindOf(edge)]!
    sum = addToSum(sum, edge)
    return nodeOf(edge) * 4 + (bits < 0 ? LINK_BITS : bits)
  })
  return [JSON.stringify(targets), kinds ? JSON.stringify(kinds) : null, sum]
}

/** Turns `targets` into packed edges, in place. Null if they are damaged. */
export function decodeTargets([targets, kinds, stored]: TargetsRow): number[] | null {
  let sum = 0
  for (let i = 0; i < targets.length; i++) {
    const further = kinds?.[i]
    targets[i] = pack(targets[i]! >> 2, further ? KIND[further] : KIND_OF_BITS[targets[i]! & 3]!)
    sum = addToSum(sum, targets[i]!)
  }
  return stored === null || stored === sum ? targets : null
}

export function sumOfDetails(texts: readonly (string | null)[]): number {
  return texts.reduce((sum, text) => (text ? crc32(text, sum) : sum), 0)
}
