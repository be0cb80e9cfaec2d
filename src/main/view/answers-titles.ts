// Names for the pages of a list, which tell them apart.
import type { Listed } from '../../shared/api/answers'
import { shortAddress } from '../../shared/format'
import type { Analysis } from '../analysis/analysis'
import { withoutSiteName } from './titles'

/** Of a site's pages, these many show what its titles share. */
const SAMPLE = 50
/** About as much of a title as a narrow list shows. */
const VISIBLE = 24

export function listed({ graph, sites }: Analysis, pages: number[]): Listed[] {
  const samples = new Map<number, string[]>()
  const sampleOf = (site: number): string[] => {
    const titled = sites.nodesOf(site).filter((node) => graph.titles[node])
    const step = Math.ceil(titled.length / SAMPLE)
    return Array.from(
      titled.filter((_, i) => i % step === 0),
      (node) => graph.titles[node]!,
    )
  }
  const titles = pages.map((page) => {
    const [title, site] = [graph.titles[page], graph.site[page]!]
    if (!samples.has(site)) samples.set(site, sampleOf(site))
    return title ? withoutSiteName([title, ...samples.get(site)!])[0]! : null
  })
  const urls = pages.map((page) => graph.urls[page]!)
  const hints = hintsFor(
    titles.map((title, i) => title?.slice(0, VISIBLE).toLowerCase() ?? urls[i]!),
    urls,
  )
  return pages.map((id, i) => ({ id, url: urls[i]!, title: titles[i] ?? null, hint: hints[i] ?? null }))
}

/** For each name that others share, the part of its address that differs from theirs. */
export function hintsFor(names: string[], urls: string[]): (string | null)[] {
  const alike = Map.groupBy(urls.keys(), (i) => names[i])
  const parts = urls.map((url) => shortAddress(url).split(/(?=[/?&])/))
  return parts.map((own, i) => {
    const group = alike.get(names[i])!.map((other) => parts[other]!)
    if (group.length < 2) return null
    const from = own.findIndex((part, at) => group.some((other) => other[at] !== part))
    const to = own.findLastIndex((part, at) => group.some((other) => other.at(at - own.length) !== part))
    return (from < 0 || to < from ? own : own.slice(from, to + 1)).join('').replace(/^\/(?=.)/, '')
  })
}
