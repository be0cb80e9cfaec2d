// A study of ten years, in each of which a tenth of the pages changes: its import, its size, and a step between years.
import { createWriteStream, mkdtempSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { createGzip } from 'node:zlib'
import { generatedWeb, siteName } from '../test/support/generated-web.ts'
import { Window } from '../test/support/window.ts'
import { measure, median, orbweaver, printTable, SCRATCH } from './measure.ts'
import { clickToNewMap, untilDrawn } from './window-probes.ts'

const FIRST_YEAR = 2010
const YEARS = 10
const PAGES_PER_SITE = 100

function* records(pages: number, years: number) {
  const sites = pages / PAGES_PER_SITE
  const web = generatedWeb({ sites, pagesPerSite: PAGES_PER_SITE })
  for (let year = 0; year < years; year++) {
    for (let n = 0; n < pages; n++) {
      const [host, page] = [`${siteName(n % sites)}:8000`, Math.floor(n / sites)]
      const url = page ? `/part${page % 8}/unit${(page >> 3) % 12}/${page}.html` : '/'
      let html = ''
      web({ headers: { host }, url } as never, { setHeader: () => ({ end: (text: string) => (html = text) }) } as never)
      const edited = page % YEARS <= year ? page % YEARS : 0
      const news = `<p>In ${FIRST_YEAR + edited} we came to read <a href="http://${siteName((n + edited) % sites)}:8000/">them</a>.</p>`
      const body = html.replace('</main>', `${news}</main>`)
      const date = new Date(Date.UTC(FIRST_YEAR + year, 5, 1) + n * 1000)
      const block = `HTTP/1.1 200 OK\r\nDate: ${date.toUTCString()}\r\nServer: Apache/2.4.57 (Debian)\r\nETag: "${n}-${edited}"\r
Cache-Control: max-age=600, public\r\nVary: Accept-Encoding\r\nContent-Type: text/html; charset=utf-8\r\nContent-Length: ${body.length}\r\n\r\n${body}`
      yield `WARC/1.1\r\nWARC-Type: response\r\nWARC-Target-URI: http://${host}${url}\r\nWARC-Date: ${date.toISOString()}\r
Content-Length: ${block.length}\r\n\r\n${block}\r\n\r\n`
    }
  }
}

async function imported(pages: number, years: number) {
  const [archive, file] = [join(SCRATCH, 'periods.warc.gz'), join(SCRATCH, `periods-${pages}-${years}.orb`)]
  await pipeline(records(pages, years), createGzip({ level: 1 }), createWriteStream(archive))
  const { seconds, cpu, mib } = await measure(orbweaver('import', archive, '-o', file, '--force'))
  rmSync(archive)
  const size = statSync(file).size / 2 ** 20
  return { file, size, row: { Periods: years, Seconds: seconds, 'CPU s': cpu, 'Peak MiB': mib, 'File MiB': size } }
}

export async function periodImports(pages: number) {
  const [one, all] = [await imported(pages, 1), await imported(pages, YEARS)]
  const rows = [one, all].map(({ row, size }) => ({ ...row, 'Size, times one period': size / one.size }))
  printTable(`Importing periods of ${pages.toLocaleString('en')} pages`, rows)
  return all.file
}

export async function periods() {
  const window = await Window.launch({ home: mkdtempSync(join(SCRATCH, 'home-')), args: [await periodImports(10_000)] })
  try {
    await window.page.evaluate(untilDrawn)
    const steps: Record<string, number>[] = []
    for (let year = FIRST_YEAR; year < FIRST_YEAR + YEARS; year++) {
      await window.settled()
      steps.push(await window.button(new RegExp(`^${year}: `)).evaluate(clickToNewMap))
    }
    const rows = Object.keys(steps[0]).map((What) => {
      const seconds = steps.map((step) => step[What])
      return { What, Median: median(seconds), Worst: Math.max(...seconds) }
    })
    printTable('A step to another period in the window', rows)
  } finally {
    await window.close()
  }
}
