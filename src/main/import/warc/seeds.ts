// Where an archived crawl began.
import { InputError } from '../../../shared/errors'
import type { Span } from '../../../shared/period'
import { describeRejection } from '../../../shared/seeds'
import type { Nodes } from '../../crawl/nodes'
import { nodeOf } from '../../graph/links'
import { originOf } from '../../graph/url'
import { readSeeds } from '../../corpus/seeds'
import type { Captures } from '../../store/captures'
import type { CrawlReader } from '../../store/reader'
import type { Survey } from './survey'

/** The typed addresses that the archive holds. */
export function namedSeeds(
  typed: readonly string[],
  { held: captured }: Survey,
  warn: (text: string) => void,
): string[] {
  const { seeds, rejected } = readSeeds(typed.join('\n'))
  for (const line of rejected) warn(`Skipped the seed on ${describeRejection(line)}.`)
  const held: string[] = []
  for (const { url, bare } of seeds) {
    const found = [url, bare ? url.replace('https:', 'http:') : url].find((spelling) => captured.has(spelling))
    if (found) held.push(found)
    else warn(`The seed ${url} is not in the archive.`)
  }
  if (typed.length && !held.length) {
    throw new InputError(`The archive holds none of the seeds, such as ${typed[0]}. Without seeds they are inferred.`)
  }
  return held
}

/** The first of the `listed` pages, and as few others as it takes to reach every page of the span. */
export function inferSeeds(
  reader: CrawlReader,
  nodes: Nodes,
  { captures, span }: { captures: Captures; span: Span },
  listed: readonly string[],
): number[] {
  const held = listed.flatMap((url) => nodes.find(url) ?? []).filter((id) => captures.pick(id, span))
  const candidates = held.filter((id) => /fetched|redirect/.test(captures.states[captures.pick(id, span)]!))
  if (!candidates.length) return held.slice(0, 1)

  const unreached = (starts: number[]): number[] => {
    const reached = new Uint8Array(nodes.size)
    return starts.filter((start) => {
      if (reached[start]) return false
      reached[start] = 1
      for (const stack = [start]; stack.length;) {
        for (const edge of reader.targets(captures.pick(stack.pop()!, span))) {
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
