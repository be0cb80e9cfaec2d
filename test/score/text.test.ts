import { describe, expect, test } from 'vitest'
import { indexText } from '../../src/main/score/language/terms'
import { textinfo } from '../../src/main/score/textinfo'

interface Page {
  title?: string
  body: string
  lang?: string
}

function scores(query: string, pages: Page[], exponent?: number) {
  const texts = pages.map(({ title = '', body, lang = null }) => indexText(title, body, lang))
  const postings = (term: string, visit: (page: number, frequency: number) => void) =>
    texts.forEach(({ terms }, page) => {
      const token = terms.split(' ').find((candidate) => candidate.startsWith(`${term}_`))
      if (token) visit(page, Number(token.slice(term.length + 1)))
    })
  const corpus = {
    size: pages.length,
    indexed: new Uint8Array(pages.length).fill(1),
    length: texts.map(({ length }) => length),
    lang: pages.map((_, page) => page),
    langs: pages.map(({ lang = null }) => lang),
    framedBy: new Map(),
    postings,
  }
  return [...textinfo(corpus, query, exponent)]
}

const matches = (query: string, body: string, lang?: string) => scores(query, [{ body, lang }])[0] > 0

describe('words', () => {
  test.each([
    ['en', "crawl crawls Crawling crawled crawl's CRAWL’S"],
    ['en', 'café cafe cafe\u0301 CAFÉS ca\u00adfé'],
    ['und', 'running runs'],
    ['ro', 'robot roboți roboţii robotilor ROBOTULUI'],
    ['ro-md', 'căutare căutarea cautari căutărilor caută'],
    ['ron', 'informație informaţia informatii informațiilor'],
    ['ro', 'rețea rețeaua rețele rețelelor'],
    ['ro', 'știință ştiinţe stiintei'],
    ['ro', 'calculator calculatoare calculatoarelor'],
    ['ro', 'timp timpul timpuri'],
    ['de', 'Straße STRASSEN'],
    ['cs', 'běží bezi'],
  ])('in %s, these are one term: %s', (lang, forms) => {
    const pages = forms.split(' ').map((body) => ({ body, lang }))
    for (const { body } of pages) expect(scores(body, pages), body).toEqual(pages.map(() => 1))
  })

  test('stop words go by the language of the page', () => {
    expect([matches('care', 'care', 'ro'), matches('care', 'care'), matches('the', 'the', 'ro')]).toEqual([
      false,
      true,
      true,
    ])
    expect(matches("won't it's the", "won't it's the")).toBe(false)
    expect([matches('D', 'vitamin D'), matches('D', "she'd")]).toEqual([true, false])
  })

  test.each([
    ['爬虫', '网络爬虫是一种自动程序'],
    ['東京', '私は東京に住んでいます'],
    ['แมงมุม', 'แมงมุมชักใย'],
    ['robots', '关于robots的文章'],
  ])('%s is found without spaces round it', (query, body) => {
    expect([matches(query, body), matches(query, '今天天气很好')]).toEqual([true, false])
  })

  test.each([
    '"silk',
    'silk*',
    '-silk',
    'NOT silk',
    'title:silk',
    "silk'); DROP TABLE pages; --",
    'silk\0\ud800',
    '(silk_ ^%',
  ])('the query %j is just text', (query) => expect(scores(query, [{ body: 'silk' }, { body: 'rye' }])).toEqual([1, 0]))
})

describe('TEXTINFO', () => {
  test('is BM25, scaled to a top of 1 and cubed', () => {
    const pages = [{ body: 'silk silk' }, { body: 'silk rye rye rye' }]
    const bm25 = (frequency: number, length: number) => frequency / (frequency + 1.2 * (0.25 + (0.75 * length) / 3))
    expect(scores('silk', pages)).toEqual([1, expect.closeTo((bm25(1, 4) / bm25(2, 2)) ** 3, 12)])
  })

  test('counts a title word twice, and a repeated query term each time', () => {
    expect(scores('silk', [{ title: 'silk', body: 'rye' }, { body: 'silk silk rye' }])).toEqual([1, 1])
    expect(scores('silk rye silks', [{ body: 'silk' }, { body: 'rye' }], 1)).toEqual([1, 0.5])
  })

  test('measures the amount of text when there is no query', () => {
    const [none, some, most] = scores(' ', [{ body: '' }, { body: 'silk' }, { body: 'silk rye web' }])
    expect([none, some > 0 && some < 1, most]).toEqual([0, true, 1])
  })
})
