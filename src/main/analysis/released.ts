// A file of an earlier release keeps the scores that it had.
import { Sites } from '../corpus/sites'
import { edgesOf, KIND, kindOf, linksFromLists, nodeOf, type Links } from '../graph/links'
import { readingGraph, type Reading } from '../graph/reading'
import { destinations } from '../graph/redirects'
import type { CrawlGraph } from './crawl-graph'

/** The graph that the release scored: its stand-ins are pages, and a platform is one site. */
export function releasedReading(graph: CrawlGraph, skipMenus = false): Reading {
  const isPage = graph.isPage.slice()
  for (const id of graph.standIns.keys()) isPage[id] = 1
  const sites = new Sites(graph.corpus.records.values(), { byDomain: true })
  const site = Int32Array.from(graph.urls, (url, id) => (isPage[id] ? sites.of(url) : 0))
  const links = graph.storedLinks()
  return readingGraph(skipMenus ? withoutMenus(links, isPage, graph.urls) : links, destinations(links), isPage, site)
}

/** The fewest pages with which an origin, and a top folder, had a menu. */
const LEAST_PAGES = [8, 40]

/** A menu link was one that over half of the pages of an origin or of a top folder have. */
function withoutMenus(links: Links, isPage: Uint8Array, urls: readonly string[]): Links {
  const kept = urls.map((_, id) => [...edgesOf(links, id)])
  const pages = [...urls.keys()].filter((id) => isPage[id])
  LEAST_PAGES.forEach((least, depth) => {
    const sectionOf = (id: number): string | undefined =>
      (depth ? /^.{8}[^/]*\/[^/]*\// : /^.{8}[^/]*\//).exec(urls[id]!)?.[0]
    for (const [name, section] of Map.groupBy(pages, sectionOf)) {
      if (!name || section.length < least) continue
      const uses = new Map<number, number>()
      for (const page of section) {
        for (const edge of edgesOf(links, page)) uses.set(nodeOf(edge), (uses.get(nodeOf(edge)) ?? 0) + 1)
      }
      const stays = (edge: number): boolean => kindOf(edge) < KIND.link || uses.get(nodeOf(edge))! <= section.length / 2
      for (const page of section) kept[page] = kept[page]!.filter(stays)
    }
  })
  return linksFromLists(kept)
}
