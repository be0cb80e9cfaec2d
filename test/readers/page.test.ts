import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { readMarkup } from '../../src/main/readers'
import { parsePage } from '../../src/main/readers/page'
import { MAX_LINKS } from '../../src/main/readers/limits'
import { resolverFor } from '../../src/main/readers/links'
import { scanHtml } from '../../src/main/readers/scan'
import { parseSitemap } from '../../src/main/readers/sitemap'
import { normaliseUrl } from '../../src/main/graph/url'
import { languageOf } from '../../src/main/score/language/languages'
import { indexText } from '../../src/main/score/language/terms'
import { splitWords } from '../../src/main/score/language/words'

const AT = 'http://a.test/dir/page'

function read(source: string | Uint8Array, given = {}) {
  const document = readMarkup({
    url: AT,
    body: Buffer.from(source),
    headers: { 'content-type': 'text/html', ...given },
  })!
  const { title, markup, canonical } = document
  return { ...parsePage(document), title, markup, canonical }
}
const edges = (source: string | Uint8Array, headers = {}) =>
  read(source, headers).links.map(({ kind, url }) => `${kind} ${url.replace('http://a.test', '')}`)

describe('links', () => {
  test.each([
    [
      'the first base counts, also for earlier links',
      '<a href=x></a><base href=/one/><base href=/two/>',
      ['link /one/x'],
    ],
    ['a fragment is relative to the base', '<base href=/b><a href=#top></a>', ['link /b']],
    ['the first of two attributes counts', '<A HREF="/1" href="/2">', ['link /1']],
    ['line breaks in an href are dropped', '<a href=" /a\n/b\t ">', ['link /a/b']],
    ['entities', '<a href="?a=1&amp;reg=2&not=3&#47;">', ['link /dir/page?a=1&reg=2&not=3/']],
    [
      'bad and foreign hrefs make no node',
      '<a href="http://"><a href="javascript:x"><a href=tel:1><a href=/ok>',
      ['link /ok'],
    ],
    [
      'inert markup',
      '<script>"<a href=/s>"</script><xmp><a href=/x></xmp><template><template></template><a href=/t></template><a href=/ok>',
      ['link /ok'],
    ],
    ['a frame’s fallback', '<iframe src=/f><a href=/no></a></iframe><noframes><a href=/no></noframes>', ['frame /f']],
    [
      'noscript is markup',
      '<noscript><a href=/n></a><meta http-equiv=refresh content="0;/m"></noscript>',
      ['link /n', 'link /m'],
    ],
    [
      'an iframe of another site',
      '<iframe src=//b.test/></iframe><iframe src=//www.a.test/></iframe>',
      ['embed http://b.test/', 'frame http://www.a.test/'],
    ],
    [
      'embeds',
      '<link rel="Alternate StyleSheet" href=/s><link rel=next href=/no><img src=/i><script src=/j></script><img src="">',
      ['embed /s', 'embed /i', 'embed /j'],
    ],
    ['the strongest kind wins', '<img src=/x><a href=/x></a><frame src=/x>', ['frame /x']],
    ['an immediate refresh', `<meta http-equiv=Refresh content="0 ; Url = '/to' ">`, ['redirect /to']],
    [
      'a delayed refresh, and only the first',
      '<meta http-equiv=refresh content="5,/a"><meta http-equiv=refresh content="0;/b">',
      ['link /a'],
    ],
    ['a refresh without a delay is none', '<meta http-equiv=refresh content="url=/a">', []],
    ['SVG', '<svg><title>x</title><style/><a xlink:href=/v></a></svg><a href=/w>', ['link /v', 'link /w']],
  ])('%s', (_, source, expected) => expect(edges(source)).toEqual(expected))

  test('a Refresh header counts like the META', () =>
    expect(edges('', { refresh: '0; url=/to' })).toEqual(['redirect /to']))

  test('a query goes out in the page’s encoding, a path in UTF-8', () => {
    const source = Buffer.from('<meta charset=iso-8859-2><a href="/\xe3?\xe3">', 'latin1')
    expect(edges(source)).toEqual(['link /%C4%83?%E3'])
  })

  test('only a link without a fragment is a self-link', () => {
    const selfLinks = ['#a', 'page#a', '', 'page'].map((href) => read(`<a href="${href}">`).selfLink)
    expect(selfLinks).toEqual([false, false, true, true])
  })

  test('repeats are counted, and the first anchor with any text is kept', () => {
    const [link] = read('<a href=x></a><a href=x#b>One <b>t</b>wo <img alt=three></a><a href=x>four</a>').links
    expect(link).toMatchObject({ count: 3, anchor: 'One two three' })
  })

  test('links past the limit are left out, and that is said', () => {
    const page = read(Array.from({ length: MAX_LINKS + 5 }, (_, i) => `<a href=${i}></a>`).join(''))
    expect([page.links.length, page.overflow]).toEqual([MAX_LINKS, true])
  })

  test('nesting has no limit', () =>
    expect(edges(`${'<div><b>'.repeat(200_000)}<a href=/deep>`)).toEqual(['link /deep']))
})

test('the short way to resolve a link gives what the URL parser gives', async () => {
  const part = fc.constantFrom('../', '../', './', '/', 'a', 'b.c', '.', '..', '#x', '?q', '-', ' ', '%2e', ':')
  const written = fc.array(part, { maxLength: 7 }).map((parts) => parts.join(''))
  const base = fc.constantFrom(
    'http://a.test/',
    'http://a.test:81/d/e/f?g/h',
    'https://a.test/d//e/',
    'http://a.test//',
  )
  await fc.assert(
    fc.property(
      written,
      base,
      (href, at) => void expect(resolverFor(at, null, 'utf-8')(href)).toBe(normaliseUrl(href, at)),
    ),
    { seed: 5, numRuns: 5000 },
  )
})

describe('text', () => {
  test.each([
    ['<p>a&amp;b &notit; &#x219;&lt</p><p>&bogus; &', ['a&b ¬it; ș<', '&bogus; &']],
    ['<xmp>&amp;</xmp>&amp;<textarea>&lt;b></textarea><plaintext>&amp;</p>', ['&amp;', '&', '<b>', '&amp;</p>']],
    ['<script>a &amp; b</script><!-- & -->1 < 2 &gt; 0<a title="&', ['1 < 2 > 0']],
  ])('entities in %s', (source, blocks) => expect(scanHtml(source).blocks).toEqual(blocks))

  const latin = (text: string) => Buffer.from(text, 'latin1')
  test.each([
    [
      'the header over the META',
      latin('<meta charset=utf-8><title>\xe9</title>'),
      { 'content-type': 'text/html; charset="latin1"' },
      'é',
    ],
    [
      'the mark over the header',
      Buffer.from('\ufeff<title>ș</title>', 'utf16le'),
      { 'content-type': 'text/html; charset=latin1' },
      'ș',
    ],
    ['undeclared and not UTF-8', latin('<title>\x93a\x94</title>'), {}, '“a”'],
    [
      'undeclared Cyrillic',
      latin('<title>\xcf\xf0\xee\xe3\xed\xee\xe7 \xef\xee\xe3\xee\xe4\xfb</title>'),
      {},
      'Прогноз погоды',
    ],
    ['one undeclared accent', latin('<title>Espa\xf1a</title>'), {}, 'España'],
    [
      'a repeated header',
      latin('<title>\xe3</title>'),
      { 'content-type': 'text/html; charset=latin2\ntext/html' },
      'ă',
    ],
    ['undeclared UTF-8', '<title>ș</title>', {}, 'ș'],
    ['a late META', latin(`<!--${' '.repeat(5000)}--><meta charset=koi8-r><title>\xc1</title>`), {}, 'а'],
    ['an unknown label', '<title>ș</title>', { 'content-type': 'text/html; charset=none' }, 'ș'],
    [
      'Shift JIS',
      latin('<meta http-equiv=content-type content="text/html;charset=sjis"><title>\x93\xfa\x96\x7b</title>'),
      {},
      '日本',
    ],
    ['no type at all', '<html><title>Sniffed</title>', { 'content-type': '' }, 'Sniffed'],
    [
      'the page’s own title',
      '<svg><title>Icon</title></svg><title> A\n &amp; <b> </title><title>Later</title>',
      {},
      'A & <b>',
    ],
  ])('%s', (_, bytes, headers, title) => expect(read(bytes, headers).title).toBe(title))

  test('plain text has no links, and binary data is no page', () => {
    expect(edges('<a href=/x>', { 'content-type': 'text/plain' })).toEqual([])
    expect(readMarkup({ url: AT, body: Buffer.from([0x89, 0x50, 0, 1]), headers: {} })).toBeNull()
  })

  test('tags are counted as they are written', () => {
    const { markup } = read('<P ID=a>x<p id=b class=c></p></br><constructor __proto__><!-- <i> -->')
    expect(markup.tags).toEqual(JSON.parse('{"p":2,"constructor":1}'))
    expect(Object.entries(markup.attributes)).toEqual([
      ['id', 2],
      ['class', 1],
      ['__proto__', 1],
    ])
  })

  test('the canonical address is recorded and makes no edge', () => {
    expect(read('<link rel=canonical href=../c#x>')).toMatchObject({ canonical: 'http://a.test/c', links: [] })
  })
})

test.each([
  ['<meta name=ROBOTS content="None">', '', [true, true]],
  ['<meta name=orbweaver content=nofollow><meta name=otherbot content=noindex>', '', [false, true]],
  ['<meta name=robots content="max-image-preview:none">', '', [false, false]],
  ['', 'otherbot: noindex, nofollow', [false, false]],
  ['', 'otherbot: nofollow\nnoindex', [true, false]],
  ['', 'unavailable_after: 25 Jun 2010 15:00:00 PST, Orbweaver: nofollow', [false, true]],
])('directives %j %j', (source, header, expected) => {
  const { noindex, nofollow } = read(source, { 'x-robots-tag': header })
  expect([noindex, nofollow]).toEqual(expected)
})

test.each([
  [
    '<s:urlset xmlns:s="x"><s:url><s:loc> http://a.test/?a&amp;b </s:loc><i:image><i:loc>http://a.test/i</i:loc></i:image></s:url></s:urlset>',
    ['http://a.test/?a&b'],
    [],
  ],
  [
    '\ufeff\n<sitemapindex><sitemap><loc><![CDATA[http://a.test/m]]></loc></sitemap></sitemapindex>',
    [],
    ['http://a.test/m'],
  ],
  [
    '<rss><channel><link>http://a.test/</link><item><link>http://a.test/1</link></item></channel></rss>',
    ['http://a.test/1'],
    [],
  ],
  [
    '<urlset><url><loc>/1</loc><x:link rel="alternate" hreflang="ro" href="../ro/1"/><x:link href="/1"/></url><url><loc>a.test/2</loc></url></urlset>',
    ['http://a.test/1', 'http://a.test/ro/1', 'http://a.test/2'],
    [],
  ],
  ['http://a.test/1\r\nnonsense\r\nhttp://a.test/2', ['http://a.test/1', 'http://a.test/2'], []],
])('sitemap %#', (source, pages, sitemaps) =>
  expect(parseSitemap(source, 'http://a.test/maps/1.xml')).toEqual({ pages, sitemaps, overflow: false }),
)

test('the quick term counter agrees with word breaks and stemming, also when a text comes again', async () => {
  const texts = fc.string({ unit: fc.constantFrom(..."aBs't ’.-_9ș\u00ad\u00a0日本\n"), maxLength: 120 })
  await fc.assert(
    fc.property(texts, (text) => {
      const terms = splitWords(text).flatMap((word) => languageOf('en').termOf(word) || [])
      const expected = [...Map.groupBy(terms, String)].map(([term, { length }]) => `${term}_${length} `).join('')
      expect([indexText('', text, 'en').terms, indexText('', text, 'en').terms]).toEqual([expected, expected])
    }),
    { seed: 4, numRuns: 300 },
  )
})

test('the fingerprint of a very long page sees a change anywhere, but not a clock in its footer', () => {
  const blocksWith = (changed: number, clock: string) => {
    const paragraphs = Array.from({ length: 3000 }, (_, i) => `<p>Spiders spin ${i === changed ? 'silk' : 'at dawn'}`)
    return [...read(`${paragraphs.join('')}<p>Made at ${clock}`).fingerprint.blocks].join()
  }
  expect(blocksWith(-1, '9:59')).toBe(blocksWith(-1, '10:00'))
  for (const changed of [0, 2500, 2950, 2951, 2999]) expect(blocksWith(changed, '1')).not.toBe(blocksWith(-1, '1'))
})
