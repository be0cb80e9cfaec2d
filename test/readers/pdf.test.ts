import { expect, onTestFinished, test } from 'vitest'
import { readExtract, readReply } from '../../src/main/readers'
import { MAX_PDF_PAGES } from '../../src/main/readers/limits'
import { parsePage } from '../../src/main/readers/page'
import { mayBeRead } from '../../src/main/readers/types'
import { Thread } from '../../src/main/runtime/thread'
import type { ParseThread } from '../../src/main/runtime/threads/parse'
import { paintedPage, pdfFile, utf16, type PdfPage, withMap } from './pdf-files'

const url = 'http://a.test/papers/one.pdf'

async function readPdf(body: Buffer, type = 'application/pdf') {
  const document = (await readReply({ url, body, headers: { 'content-type': type }, pdf: true }))!
  return { ...parsePage(document), ...document.facts, title: document.title, markup: document.markup, document }
}

const textsOf = async (...pages: PdfPage[]) => (await readPdf(pdfFile(pages))).document.texts
const linesOf = (...lines: string[]) => ({ lines: lines.map((text) => ({ text })) })
const fromLeft = (text: string) => [...text].reverse().join('')

const LINES = [
  { text: 'Preprint' },
  { text: 'Orb <webs>', size: 20, gap: 40 },
  { text: 'Silk is re-', gap: 40 },
  { text: 'markable: http://b.test/silk, and http://c.test/cut-' },
  { text: 'short.' },
  { text: 'Next paper', gap: 30, href: 'two.pdf' },
]

test('a PDF gives its title, author, language, text and links', async () => {
  const page = await readPdf(
    pdfFile([{ lines: LINES }], {
      info: '/Title (Webs & "silk") /Author (A. <Author>) /CreationDate (D:20190304120000Z)',
    }),
  )
  expect(page).toMatchObject({
    title: 'Webs & "silk"',
    author: 'A. <Author>',
    published: '2019-03-04',
    notice: null,
    markup: { tags: {} },
  })
  expect(page.document.blocks.join('|')).toContain('Orb <webs>|Silk is remarkable')
  expect(page.links.map(({ url, anchor }) => [url, anchor])).toEqual([
    ['http://b.test/silk', 'http://b.test/silk'],
    ['http://c.test/cut-short', 'http://c.test/cut-short'],
    ['http://a.test/papers/two.pdf', 'Next paper'],
  ])
  expect(readExtract({ url, headers: {} }, page.document.source).blocks).toEqual(page.document.blocks)
})

test.each(['', '/Title (Microsoft Word - draft2.doc)'])('the largest text stands in for the title %j', async (info) =>
  expect((await readPdf(pdfFile([{ lines: LINES }], { info }))).title).toBe('Orb <webs>'),
)

test('a PDF is known by its content, and is no page unless asked for', async () => {
  const bytes = pdfFile([{ lines: LINES }])
  for (const type of ['', 'text/html', 'application/octet-stream']) {
    expect((await readPdf(bytes, type)).document.type).toBe('pdf')
    expect(await readReply({ url, body: bytes, headers: { 'content-type': type } })).toBeNull()
  }
  const download = (name: string) => ({
    'content-type': 'application/octet-stream',
    'content-disposition': `attachment; filename="${name}"`,
  })
  expect([true, false].map((pdf) => mayBeRead(download('a.PDF'), pdf))).toEqual([true, false])
  expect(mayBeRead(download('a.zip'), true)).toBe(false)
})

test('a scanned, locked or broken one says which', async () => {
  const picture = { picture: true }
  expect((await readPdf(pdfFile([picture]))).notice).toMatch(/scanned PDF/)
  expect((await readPdf(pdfFile([{ lines: LINES }, picture, picture]))).notice).toMatch(/2 of its 3 pages are scanned/)
  expect((await readPdf(pdfFile([{}]))).notice).toMatch(/no text that can be read/)
  const key = `<${'ab'.repeat(32)}>`
  const trailer = `/ID [<01> <01>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >>`
  await expect(readPdf(pdfFile([{ lines: LINES }], { trailer }))).rejects.toThrow(/locked with a password/)
  await expect(readPdf(pdfFile([{ lines: LINES }]).subarray(0, 40))).rejects.toThrow(/PDF is broken/)
})

test('right-to-left lines are read from the right, and numbers and Latin words within them from the left', async () => {
  const lines = [
    `.${fromLeft('בנמל')} Blue Star ${fromLeft('האונייה')}`,
    `(1998 ${fromLeft('בשנת')}) ${fromLeft('היא נבנתה')}`,
  ]
  for (const apart of [false, true]) {
    expect(await textsOf(paintedPage(lines, apart))).toEqual(['האונייה Blue Star בנמל. היא נבנתה (בשנת 1998)'])
  }
  expect(await textsOf(paintedPage([`The word ${fromLeft('נמל ים')} means seaport`]))).toEqual([
    'The word נמל ים means seaport',
  ])
  // Shaped letters, with the ligature of lam and alef.
  expect(await textsOf(paintedPage([fromLeft('\ufeb3\ufefc\u0645 \ufedb\ufe92\ufef4\ufeae')], true))).toEqual([
    'سلام كبير',
  ])
})

test('an accent that is drawn by itself joins its letter, and only a real space stays before it', async () => {
  const steps =
    'BT /F 10 Tf 20 700 Td [(pr) -111 (\\301) 444 (es) -389 (\\301) 444 (a Ko) (c) 400 (\\317) -70 (evje)] TJ ET'
  expect(await textsOf({ drawn: { steps, font: '/Subtype /Type1 /BaseFont /Helvetica' } })).toEqual(['près à Kočevje'])
})

test.each([
  [['see http://b.test/a_', 'b/c?d=', '7 now'], 'http://b.test/a_b/c?d=7'],
  [['see https://www.b.', 'org/tides now'], 'https://www.b.org/tides'],
  [['see http://b.test/ti', 'des.html now'], 'http://b.test/tides.html'],
  [['see http://b.test/tides.', 'The rest'], 'http://b.test/tides'],
  [['see http://b.test/', 'and more'], 'http://b.test/'],
])('the lines %j link to %s', async (lines, address) => {
  expect((await readPdf(pdfFile([linesOf(...lines)]))).links.map((link) => link.url)).toEqual([address])
})

test('words and sentences go on over lines and pages, and a compound keeps its hyphen', async () => {
  const first = linesOf('A low-tide walk at low-', 'tide in Baden-', 'Baden, by the har-')
  expect(await textsOf(first, linesOf('bour wall.'))).toEqual([
    'A low-tide walk at low-tide in Baden-Baden, by the harbour wall.',
  ])
  const doubleSpaced = { lines: 'A B C D E F G'.split(' ').map((text) => ({ text, gap: 22 })) }
  expect(await textsOf(doubleSpaced)).toEqual(['A B C D E F G'])
})

const CHINESE = withMap('UniGB-UCS2-H', 'GB1', utf16('港口的潮汐'))

test('text in a font that does not name its letters is left out, and that is said', async () => {
  for (const page of [
    withMap('Identity-H', 'Identity', '002400030025000300260003002700280029002a'),
    withMap('Unknown-H', 'GB1', '0024'),
  ]) {
    const { notice, document } = await readPdf(pdfFile([page]))
    expect([notice, document.texts]).toEqual([expect.stringMatching(/fonts do not say which letters/), ['Title']])
  }
})

test('pages past the limit are left out, and that is said', async () => {
  const pages = Array.from({ length: MAX_PDF_PAGES + 1 }, () => ({}))
  expect((await readPdf(pdfFile(pages))).notice).toMatch(/^Only [\d,]+ of its 2,001 pages were read/)
})

test('the built parse thread reads PDFs with Adobe’s character maps, and a broken one costs no other', async () => {
  const thread = new Thread<ParseThread>('parse')
  onTestFinished(() => thread.terminate())
  const bodies = [
    Buffer.from('%PDF-1.7'),
    pdfFile([{ lines: LINES }]),
    Buffer.from('<title>Plain</title>'),
    pdfFile([CHINESE]),
  ]
  const pages = bodies.map((body) => thread.call('digest', { url: 'http://a.test/', body, headers: {}, pdf: true }))
  expect(await Promise.allSettled(pages)).toMatchObject([
    { reason: { message: expect.stringMatching(/PDF is broken/) } },
    { value: { title: 'Orb <webs>', document: { kind: 'extracted' } } },
    { value: { title: 'Plain', document: null } },
    { value: { terms: expect.stringContaining('潮汐_1') } },
  ])
})
