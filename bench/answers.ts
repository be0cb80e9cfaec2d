// Usage: node scripts/run.js bench/answers.ts [FILE.orb | PAGES]
// Times queries and phrases on the OpenJDK crawl, on another crawl, or on a generated web of so many pages.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { runnerImport } from 'vite'
import { commonWord } from '../test/support/generated-web.ts'
import { generatedCrawl } from './generated.ts'
import { measure, orbweaver, printTable, SCRATCH } from './measure.ts'
import { requireTree, serve } from './servers.ts'

async function openJdk(): Promise<string> {
  const file = join(SCRATCH, 'openjdk.orb')
  if (existsSync(file)) return file
  using server = await serve(requireTree('openjdk-17-doc'))
  const seed = `http://127.0.0.1:${server.port}/index.html`
  await measure(orbweaver('crawl', seed, '-o', file, '--delay', 0, '--per-host', 8, '--max-pages', 0))
  return file
}

const [given] = process.argv.slice(2)
const pages = Number(given)
const file = pages ? await generatedCrawl(pages) : (given ?? (await openJdk()))
const texts = pages
  ? [`${commonWord(200)} ${commonWord(300)}`, `${commonWord(0)} ${commonWord(20)}`]
  : ['hash map', 'thread pool', 'regular expression', 'class method']

// The product's own source, which Node cannot load without help.
const { module } = await runnerImport<typeof import('./answers-timing.ts')>(
  join(import.meta.dirname, 'answers-timing.ts'),
)
printTable('Seconds of processor time, with the crawl in memory', await module.timeAnswers(file, texts, !pages))
