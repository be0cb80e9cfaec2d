// Where an archived crawl began.
import { InputError } from '../../../shared/errors'
import { describeRejection } from '../../../shared/seeds'
import type { Nodes } from '../../crawl/nodes'
import { nodeOf } from '../../graph/links'
import { originOf } from '../../graph/url'
import { readSeeds } from '../../corpus/seeds'
import type { CrawlReader } from '../../store/reader'
import type { Survey } from './survey'

/** The typed addresses that the archive holds. */
export function namedSeeds(typed: readonly string[], { chosen }: Survey, warn: (text: string) => void): string[] {
  const { seeds, rejected } = readSeeds(typed.join('\n'))
  for (const line of rejected) warn(`Skipped the seed on ${describeRejection(line)}.`)
  const held: string[] = []
  for (const { url, bare } of seeds) {
    const found = [url, bare ? url.replace('https:', 'http:') : url].find((spelling) => chosen.has(spelling))
    if (found) held.push(found)
    else warn(`The seed ${url} is not in the archive.`)
  }
  if (typed.length && !held.length) {
    throw new InputError(`The archive holds none of the seeds, such as ${typed[0]}. Without seeds they are inferred.`)
  }
  return held
}

/** The first of the `listed` pages or else the earliest capture, and as few others as it takes to reach every page. */
export function inferSeeds(reader: CrawlReader, nodes: Nodes, { chosen }: Survey, listed: string[]): number[] {
  const captured = [...chosen].sort(([, a], [, b]) => a.at - b.at || a.ordinal - b.ordinal).map(([url]) => url)
  const held = [...listed, ...captured].flatMap((url) => nodes.find(url) ?? [])
  const candidates = held.filter((id) => nodes.state(id) === 'fetched' || nodes.state(id) === 'redirect')
  if (!candidates.length) return held.slice(0, 1)

  const unreached = (starts: number[]): number[] => {
    const reached = new Uint8Array(nodes.size)
    return starts.filter((start) => {
      if (reached[start]) return false
      reached[start] = 1
      for (const stack = [start]; stack.length;) {
        for (const edge of reader.targets(nodes.response[stack.pop()!]!)) {
          if (!reached[nodeOf(edge)]) stack.push(nodeOf(edge))
          reached[nodeOf(edge)] = 1
        }
      }
      return true
    })
  }
  const roots = unreached(candidates)
  if (roots.length === 1) return roots
  // A root that a later one leads to is not needed. A front page stays, or any stray page would stand above it.
  const needed = new Set(unreached(roots.toReversed()))
  return roots.filter((id, i) => i === 0 || needed.has(id) || nodes.url(id) === `${originOf(nodes.url(id))}/`)
}
