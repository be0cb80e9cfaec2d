// Crawls of the generated web: many slow hosts, and great size.
import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { seedsOf, type Shape } from '../test/support/generated-web.ts'
import { ask, measure, orbweaver, pagesIn, printTable, SCRATCH } from './measure.ts'
import { serve } from './servers.ts'

const fileFor = (pages: number) => join(SCRATCH, `generated-${pages}.orb`)

async function crawl(shape: Shape, file: string, ...options: unknown[]) {
  using server = await serve(shape)
  const seeds = join(SCRATCH, 'seeds.txt')
  writeFileSync(seeds, seedsOf(shape, server.port).join('\n'))
  return await measure(orbweaver('crawl', '--seeds', seeds, '-o', file, '--force', '--max-pages', 0, ...options))
}

export const shapeOfSize = (pages: number): Shape => ({ sites: pages / 1000, pagesPerSite: 1000 })
const crawlOfSize = (pages: number) => crawl(shapeOfSize(pages), fileFor(pages), '--delay', 0)

/** The crawl that `scale` left, or a new one. */
export async function generatedCrawl(pages: number) {
  if (!existsSync(fileFor(pages))) await crawlOfSize(pages)
  return fileFor(pages)
}

export async function hosts() {
  const shape = { sites: 200, pagesPerSite: 30, latency: 100 }
  const file = join(SCRATCH, 'hosts.orb')
  const { seconds } = await crawl(shape, file)
  // With the default manners: a request a second for each host, and 16 in flight.
  const allowed = Math.min(shape.sites, 16 / (shape.latency / 1000))
  const rate = (pagesIn(file) + shape.sites) / seconds
  printTable('200 hosts with 100 ms of latency, default manners', [
    { 'Requests/s': rate, Allowed: allowed, 'Share, %': (100 * rate) / allowed },
  ])
}

export async function scale(size: number) {
  const file = fileFor(size)
  const { seconds, cpu, mib } = await crawlOfSize(size)
  const pages = pagesIn(file)
  const { edges } = ask(file, 'SELECT sum(json_array_length(targets)) AS edges FROM links')
  const perPage = { 'ms a page': (1000 * seconds) / pages, 'Bytes a page': statSync(file).size / pages }
  printTable('Generated web', [
    { Pages: pages, Edges: edges, Seconds: seconds, 'CPU s': cpu, 'Peak MiB': mib, ...perPage },
  ])
}

export async function exportOf(size: number) {
  const output = join(SCRATCH, 'export.json')
  const { seconds, mib } = await measure(
    orbweaver('export', await generatedCrawl(size), '--format', 'json', '-o', output),
  )
  printTable('JSON export', [
    { Pages: size, Seconds: seconds, 'Peak MiB': mib, 'Written MiB': statSync(output).size / 2 ** 20 },
  ])
  rmSync(output)
}
