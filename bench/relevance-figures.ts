// Compares the rankings on judged collections.
import { execFile } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { promisify } from 'node:util'
import { normaliseUrl } from '../src/main/graph/url'
import { withRanker } from '../src/main/ranking/ranker'
import { figuresOf, mean, pairedTest } from '../src/main/score/metrics'
import { startSite } from '../test/support/server'
import { readCollection, type Collection } from './relevance-collection'

const DEPTH = 1000
const COMPARED = ['textinfo', 'information', 'relevance', 'start'] as const

type Topic = Omit<Collection['topics'][number], 'id'>

/** A line of `topics` is a query, a tab and its right addresses, which may be relative to the crawl's first seed. */
export function judgeCrawl(file: string, topics: string): Promise<void> {
  const lines = readFileSync(topics, 'utf8').trim().split(/\r?\n/)
  const read = lines
    .map((line) => line.split('\t'))
    .map(([query, right]) => ({ query: query!, relevant: right!.split(' ') }))
  return judge(basename(topics), file, read)
}

/** Serves a collection in SMART format as a web site, and crawls it. */
export async function judgeCollection(folder: string, linkType: number | null): Promise<void> {
  const { pages, links, topics } = readCollection(folder, linkType)
  const scratch = mkdtempSync(join(tmpdir(), 'orbweaver-relevance-'))
  const site = await startSite(pages)
  try {
    const [file, seeds] = [join(scratch, 'collection.orb'), join(scratch, 'seeds.txt')]
    writeFileSync(seeds, Object.keys(pages).map(site.url).join('\n'))
    const crawl = ['crawl', '--seeds', seeds, '-o', file, '--delay', '0', '--per-host', '8', '--max-pages', '0']
    await promisify(execFile)(process.execPath, [join(import.meta.dirname, '../out/main/cli.js'), ...crawl])
    await judge(`${basename(folder)}, ${links} links`, file, topics)
  } finally {
    await site.close()
    rmSync(scratch, { recursive: true, force: true })
  }
}

function judge(name: string, file: string, topics: Topic[]): Promise<void> {
  return withRanker({ file, scoring: {}, signal: new AbortController().signal, progress() {} }, (ranker) => {
    const { urls, seeds } = ranker.analysis.graph
    const precisions = topics.map(({ query, relevant }) => {
      const right = [...new Set(relevant)].map((url) =>
        ranker.find({ url: normaliseUrl(url, urls[seeds[0]!])!, bare: false }),
      )
      const asked = ranker.ask(query)
      return COMPARED.map((by) => {
        const grades = ranker
          .rank(by, asked)
          .slice(0, DEPTH)
          .map(({ page }) => Number(right.includes(page)))
        return figuresOf(
          grades,
          right.map(() => 1),
        ).ap
      })
    })
    // The odd topics chose the constants of Relevance and Start.
    for (const [part, some] of Object.entries({ all: precisions, even: precisions.filter((_, i) => i % 2) })) {
      const map = (ranking: number): number => mean(some.map((topic) => topic[ranking]!))
      const figures = COMPARED.map((by, i) => {
        const p = pairedTest(some.map((topic) => topic[i]! - topic[0]!))
        return `${by} ${map(i).toFixed(3)}${i ? ` (${(100 * (map(i) / map(0) - 1)).toFixed(1)}%, p ${p.toFixed(3)})` : ''}`
      })
      console.log(`${name}, ${part} ${some.length} topics: ${figures.join(', ')}`)
    }
  })
}
