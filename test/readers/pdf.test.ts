import { expect, onTestFinished, test } from 'vitest'
import { pdfDocument, read } from '../../src/main/readers'
import { MAX_PDF_PAGES } from '../../src/main/readers/limits'
import { parsePage } from '../../src/main/readers/page'
import { mayBeRead } from '../../src/main/readers/types'
import { Thread } from '../../src/main/runtime/thread'
import type { ParseThread } from '../../src/main/runtime/threads/parse'
import { pdfFile } from './pdf-files'

async function readPdf(bytes: Buffer, type = 'application/pdf') {
  const document = (await read(bytes, { 'content-type': type }, { pdf: true }))!
  return { ...parsePage('http://a.test/papers/one.pdf', document, {}), document }
}

const LINES = [
  { text: 'Preprint' },
  { text: 'Orb <webs>', size: 20, gap: 40 },
  { text: 'Silk is re-', gap: 40 },
  { text: 'markable: http://b.test/silk, and http://c.test/cut-' },
  { text: 'short.' },
  { text: 'Next paper', gap: 30, href: 'two.pdf' },
]

test('a PDF gives its title, author, language, text and links', async () => {
  const page = await readPdf(pdfFile([{ lines: LINES }], { info: '/Title (Webs & "silk") /Author (A. <Author>)' }))
  expect(page).toMatchObject({ title: 'Webs & "silk"', author: 'A. <Author>', notice: null, markup: { tags: {} } })
  expect(page.document.blocks.join('|')).toContain('Orb <webs>|Silk is remarkable')
  expect(page.links.map(({ url, anchor }) => [url, anchor])).toEqual([
    ['http://b.test/silk', 'http://b.test/silk'],
    ['http://a.test/papers/two.pdf', 'Next paper'],
  ])
  expect(pdfDocument(page.document.source).blocks).toEqual(page.document.blocks)
})

test.each(['', '/Title (Microsoft Word - draft2.doc)'])('the largest text stands in for the title %j', async (info) =>
  expect((await readPdf(pdfFile([{ lines: LINES }], { info }))).title).toBe('Orb <webs>'),
)

test('a PDF is known by its content, and is no page unless asked for', async () => {
  const bytes = pdfFile([{ lines: LINES }])
  for (const type of ['', 'text/html', 'application/octet-stream']) {
    expect((await readPdf(bytes, type)).document.type).toBe('pdf')
    expect(await read(bytes, { 'content-type': type })).toBeNull()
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

test('pages past the limit are left out, and that is said', async () => {
  const pages = Array.from({ length: MAX_PDF_PAGES + 1 }, () => ({}))
  expect((await readPdf(pdfFile(pages))).notice).toMatch(/^Only [\d,]+ of its 2,001 pages were read/)
})

test('the built parse thread reads PDFs, and a broken one costs no other', async () => {
  const thread = new Thread<ParseThread>('parse')
  onTestFinished(() => thread.terminate())
  const bodies = [Buffer.from('%PDF-1.7'), pdfFile([{ lines: LINES }]), Buffer.from('<title>Plain</title>')]
  const pages = bodies.map((body) => thread.call('digest', { url: 'http://a.test/', body, headers: {}, pdf: true }))
  expect(await Promise.allSettled(pages)).toMatchObject([
    { reason: { message: expect.stringMatching(/PDF is broken/) } },
    { value: { title: 'Orb <webs>', document: { kind: 'extracted' } } },
    { value: { title: 'Plain', document: null } },
  ])
})
