// Documentation trees, crawled with no delay and 8 connections by us and by the peers that are installed.
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { isInstalled, measure, median, orbweaver, pagesIn, printTable, SCRATCH, type Usage } from './measure.ts'
import { requireTree, serve, TREES } from './servers.ts'

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 3)
const PYTHON = process.env.SCRAPY_PYTHON ?? 'python3'
const CRAWLEE = process.env.CRAWLEE_HOME ?? ''

interface Crawler {
  name: string
  present: boolean
  command(url: string): string[]
  pages(folder: string, usage: Usage): number
}

const saved = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.html')).length
const printed = (_: string, { output }: Usage) => Number(output)
const WGET = ['-q', '-r', '-l', 'inf', '--follow-tags=a']

const CRAWLERS: Crawler[] = [
  {
    name: 'Orbweaver',
    present: true,
    command: (url) => orbweaver('crawl', url, '-o', 'crawl.orb', '--delay', 0, '--per-host', 8, '--max-pages', 0),
    pages: (folder) => pagesIn(join(folder, 'crawl.orb')),
  },
  {
    name: 'wget (one connection)',
    present: isInstalled('wget', '--version'),
    command: (url) => ['wget', ...WGET, url],
    pages: saved,
  },
  {
    name: 'wget2',
    present: isInstalled('wget2', '--version'),
    command: (url) => ['wget2', '-q', '-r', '-l', '0', '--max-threads=8', url],
    pages: saved,
  },
  {
    name: 'Scrapy',
    present: isInstalled(PYTHON, '-c', 'import scrapy'),
    command: (url) => [PYTHON, join(import.meta.dirname, 'peers/spider.py'), url],
    pages: printed,
  },
  {
    name: 'Crawlee',
    present: existsSync(join(CRAWLEE, 'node_modules/@crawlee/cheerio')),
    command: (url) => ['node', join(import.meta.dirname, 'peers/crawlee.js'), url, CRAWLEE],
    pages: printed,
  },
]

export async function peers() {
  const crawlers = CRAWLERS.filter(
    ({ name, present }) => present || console.log(`${name} is not installed, and is left out.`),
  )
  for (const tree of Object.keys(TREES) as (keyof typeof TREES)[]) {
    using server = await serve(requireTree(tree))
    const runs = crawlers.map((): (Usage & { pages: number })[] => [])
    // Taking turns spreads any drift of the machine over all of them.
    for (let round = 0; round < ROUNDS; round++) {
      for (const [i, crawler] of crawlers.entries()) {
        const cwd = mkdtempSync(join(SCRATCH, 'peer-'))
        // wget ends with 8 after a dead link.
        const usage = await measure(crawler.command(`http://127.0.0.1:${server.port}/index.html`), {
          cwd,
          allowed: [0, 8],
        })
        runs[i].push({ ...usage, pages: crawler.pages(cwd, usage) })
        rmSync(cwd, { recursive: true })
      }
    }
    const middle = (i: number, key: 'seconds' | 'cpu' | 'mib' | 'pages') => median(runs[i].map((run) => run[key]))
    printTable(
      `${tree}, median of ${ROUNDS}`,
      crawlers.map(({ name }, i) => ({
        Crawler: name,
        Pages: middle(i, 'pages'),
        Seconds: middle(i, 'seconds'),
        'Time ÷ ours': middle(i, 'seconds') / middle(0, 'seconds'),
        'CPU s': middle(i, 'cpu'),
        'Peak MiB': middle(i, 'mib'),
      })),
    )
  }
}
