// How soon the window has the measures of many sites.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { Window } from '../test/support/window.ts'
import { measure, median, orbweaver, printTable, SCRATCH } from './measure.ts'

const LINKS = 10

/** Imports a web whose pages each link to ten others, most of them popular ones of the same group. */
export async function importedWeb(name: string, size: number, groups: number, address: (page: number) => string) {
  let state = 1
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647
  const records = Array.from({ length: size }, (_, page) => {
    const targets = new Set<number>()
    while (targets.size < LINKS) {
      const group = random() < 0.8 ? page % groups : Math.floor(random() * groups)
      targets.add(group + groups * Math.floor((random() ** 3 * size) / groups)).delete(page)
    }
    const links = [...targets].map((target) => `<a href="${address(target)}">link</a>`).join('')
    const reply = `HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n<title>Page ${page}</title>${links}`
    const head = `WARC-Type: response\r\nWARC-Target-URI: ${address(page)}\r\nWARC-Date: 2020-01-01T00:00:00Z`
    return `WARC/1.1\r\n${head}\r\nContent-Length: ${reply.length}\r\n\r\n${reply}\r\n\r\n`
  })
  const [archive, file] = [join(SCRATCH, `${name}.warc`), join(SCRATCH, `${name}.orb`)]
  writeFileSync(archive, records.join(''))
  await measure(orbweaver('import', archive, '--seed', address(0), '-o', file, '--force'))
  return file
}

export async function inWindow(file: string, use: (window: Window, ask) => Promise<void>) {
  const window = await Window.launch({ home: join(SCRATCH, 'fields-home'), args: [file] })
  try {
    await expect(window.state).toHaveText('Imported', { timeout: 90_000 })
    await use(window, async (name, args) => {
      const answer = await window.page.evaluate(
        ([call, given]) => globalThis['orbweaver'].call(call, given),
        [name, args],
      )
      if ('error' in answer) throw new Error(answer.error)
      return answer.result
    })
  } finally {
    await window.close()
  }
}

async function timed(run: () => Promise<unknown>) {
  const start = performance.now()
  await run()
  return performance.now() - start
}

const anything = { min: null, max: null }
const filter = {
  text: '',
  states: ['fetched'],
  site: null,
  depth: anything,
  score: { measure: 'information', ...anything },
  within: null,
}
const listing = (level: string, key: string) => ({
  level,
  filter,
  sort: { key, descending: true },
  offset: 0,
  limit: 1,
})

export async function fields() {
  const file = await importedWeb('sites', 20_000, 20, (page) => `http://s${page}.test/`)
  await inWindow(file, async (_, ask) => {
    const rows = []
    for (const fields of [['community', 'pagerank'], ['hub', 'authority'], ['betweenness']]) {
      const waits: number[] = []
      const ms = await timed(() =>
        expect(async () => {
          waits.push(await timed(() => ask('view.overview')))
          const { values } = (await ask('view.rows', { ...listing('sites', 'visibility'), fields })).rows[0]
          expect(Object.values(values)).not.toContain(null)
        }).toPass({ timeout: 90_000, intervals: [100] }),
      )
      rows.push({
        Fields: fields.join(', '),
        Seconds: ms / 1000,
        'Median answer, ms': median(waits),
        'Slowest, ms': Math.max(...waits),
      })
    }
    printTable('20,000 sites with 200,000 edges, from opening the file, beside the layout', rows)
  })
}
