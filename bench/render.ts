// A script-built site with no delay: pages a second, and the memory of all processes as the crawl goes on.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { startSite } from '../test/support/server.ts'
import { orbweaver, pagesIn, printTable, SCRATCH } from './measure.ts'
import { cpuOf, mibOf } from './processes.ts'
import { scriptedSite } from './render-site.ts'

const CRAWLEE = process.env.CRAWLEE_HOME ?? ''
const CHROMIUM = process.env.CHROMIUM ?? '/usr/bin/chromium'
/** As many as Orbweaver opens. */
const WINDOWS = Math.min(6, availableParallelism() + 1)
const SAMPLE_MS = 1000

async function watch(name: string, [program, ...args]: string[], pagesOf: (output: string) => number) {
  const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => !/_proxy$/i.test(key)))
  const started = performance.now()
  const child = spawn(program, args, { env, cwd: SCRATCH })
  const memory: number[] = []
  let cpu = 0
  const timer = setInterval(() => {
    memory.push(mibOf(child.pid!))
    cpu = Math.max(cpu, cpuOf(child.pid!))
  }, SAMPLE_MS)
  const [[status], output, errors] = await Promise.all([
    once(child, 'close'),
    child.stdout.toArray(),
    child.stderr.toArray(),
  ])
  clearInterval(timer)
  if (status) throw new Error(`${name} ended with ${status}: ${errors.join('').slice(-500)}`)
  const seconds = (performance.now() - started) / 1000
  const pages = pagesOf(output.join(''))
  const peakOf = (quarter: number) =>
    Math.max(...memory.slice((quarter * memory.length) / 4, ((quarter + 1) * memory.length) / 4))
  return {
    Crawler: name,
    Pages: pages,
    'Pages a second': pages / seconds,
    'CPU ms a page': (1000 * cpu) / pages,
    'Peak MiB': Math.max(...memory),
    'Peak MiB in each quarter': [0, 1, 2, 3].map((quarter) => Math.round(peakOf(quarter))).join(', '),
  }
}

export async function render(pages = 200) {
  const site = await startSite({ '*': scriptedSite() })
  const [url, file] = [site.url(`/${pages}/0`), join(SCRATCH, `render-${pages}.orb`)]
  const command = orbweaver('crawl', url, '-o', file, '--force', '--delay', 0, '--render', 'auto')
  const rows = [await watch('Orbweaver', command, () => pagesIn(file))]
  if (pages <= 200 && existsSync(join(CRAWLEE, 'node_modules/@crawlee/playwright')) && existsSync(CHROMIUM)) {
    const peer = [
      'node',
      join(import.meta.dirname, 'peers/crawlee-playwright.js'),
      url,
      CRAWLEE,
      CHROMIUM,
      `${WINDOWS}`,
    ]
    rows.push(await watch('Crawlee with Playwright', peer, Number))
  }
  await site.close()
  printTable(`${pages} script-built pages`, rows)
}
