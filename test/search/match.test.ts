import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { withAnalysis } from '../../src/main/analysis/analysis'
import { matchingPages } from '../../src/main/analysis/match'
import { hasOperators, MatchError, parseMatch } from '../../src/shared/match'
import { doc } from '../support/server'
import { pathsOf, ROOT, studyOf } from './web'

const WEB = {
  '/a': doc('Weirs', 'The <i>Mill</i>\n<a href="/b">Race</a>’s gate in Brașov, by e-mail'),
  '/b': doc('Races', 'A race to the mill. To be or not to be.'),
  '/c': doc('Mill', 'Race days, and mill races <script>mill race</script>'),
  '/d': doc('Frame', '<iframe src="/a"></iframe>'),
  '/e': doc('Secret', '<meta name="robots" content="noindex">mill race'),
  'http://other.localhost/f': doc('水車', '古い水車小屋があります'),
}

test('phrases, words and operators choose pages', async () => {
  const { study } = await studyOf(WEB)
  const expected = {
    '"mill race"': 'ad',
    '“MILL RACES”': 'c',
    'mills racing': 'abcd',
    'mill -"mill race"': 'bc',
    'gate OR days': 'acd',
    'days mill OR gate brasov': 'acd',
    'race -(gate OR days)': 'b',
    '"to be or not to be"': 'b',
    and: 'c',
    'e-mail': 'ad',
    '-mill': 'f',
    '"水車小屋"': 'f',
  }
  for (const [match, pages] of Object.entries(expected)) {
    expect(
      (await study.search({ match }))
        .map(({ url }) => url.at(-1))
        .sort()
        .join(''),
      match,
    ).toBe(pages)
  }
})

test('a phrase stays within a paragraph, however its letters are written', async () => {
  const has = [
    'SALT <em>m</em>arsh',
    's&aacute;lt&nbsp;<!-- c --><a href="/?a>b" class="x">mar&shy;sh</a>',
    'sa\u0301lt<br>marsh',
    '<img alt="the salt marsh">',
    '<code>salt="marsh"</code>',
    's&#97;lt <script>let a</script> marsh',
  ]
  const lacks = [
    '<p>salt</p><p>marsh</p>',
    '<li>salt<li>marsh',
    '<h1>Salt</h1>marsh',
    '<b salt="marsh">marsh salt</b>',
    'basalt marsh, salt',
  ]
  const { study } = await studyOf(
    Object.fromEntries([...has, ...lacks].map((body, i) => [`/${i}`, doc('Coast', body)])),
  )
  expect(pathsOf(await study.search({ match: '"salt marsh"' })).sort()).toEqual(has.map((_, i) => `/${i}`))
  expect(await study.concordance({ match: '"salt marsh"' })).toHaveLength(has.length)
})

test('words are matched and shown inside compounds, behind particles, and without their accents', async () => {
  const page = (lang: string, text: string) => `<html lang="${lang}"><title>x</title><p>${text}`
  const { study, warnings } = await studyOf({
    '/zh': page('zh', '他们在图书馆学习'),
    '/ko': page('ko', '서울에서 만나요'),
    '/fr': page('fr', 'Être ou ne pas être, telle est la œuvre'),
  })
  for (const [match, found] of Object.entries({
    图书: '图书',
    '"书馆学"': '书馆学',
    서울: '서울에서',
    etre: 'Être',
    '"la oeuvre"': 'la œuvre',
  })) {
    expect((await study.concordance({ match }))[0]?.match, match).toBe(found)
  }
  await study.search({ query: 'la ne' })
  expect(warnings.at(-1)).toMatch(/only stop words \(la, ne\)/)
})

test('an expression changes no score, and the search says what it leaves out', async () => {
  const { study, warnings } = await studyOf(WEB)
  const all = await study.search({ query: 'days gate', by: 'textinfo' })
  const some = await study.search({ query: 'days gate', by: 'textinfo', match: 'mill -days' })
  expect(some.map(({ textinfo }) => textinfo)).toEqual(
    all.filter(({ url }) => !url.endsWith('c')).map(({ textinfo }) => textinfo),
  )
  expect(warnings.at(-1)).toBe('3 pages match the expression. Left out for a score of 0: 1.')
})

test('hits are counted for each site, and the concordance has the text as it was written', async () => {
  const { study } = await studyOf(WEB)
  expect(await study.hits({ match: '"mill race"' })).toEqual([
    { group: 'site.localhost', pages: 4, matching: 2, share: 0.5 },
    { group: 'other.localhost', pages: 1, matching: 0, share: 0 },
  ])
  const lines = await study.concordance({ match: '"mill race" brasov -days' })
  expect(pathsOf(lines)).toEqual(['/a', '/a', '/d', '/d'])
  expect(lines.slice(0, 2).map(({ match }) => match)).toEqual(['Mill Race', 'Brașov'])
  expect(lines[0].left).toBe('The ')
  await expect(study.hits({ match: 'mill', by: 'colour' })).rejects.toThrow('no field "colour"')
})

test('any expression agrees with a plain reading of the pages', async () => {
  const words = ['oak', 'elm', 'the', 'fir']
  const drawn = await fc.sample(fc.array(fc.constantFrom(...words), { maxLength: 5 }), { seed: 3, numRuns: 30 })
  const texts = drawn.map((text) => ` ${text.join(' ')} `)
  const { file } = await studyOf(Object.fromEntries(texts.map((text, i) => [`/${i}`, doc('Trees', text)])))
  const word = fc.constantFrom(...words)
  const { any } = fc.letrec((tie) => ({
    any: fc.oneof(
      { maxDepth: 3 },
      word.map((one) => [one, (text) => text.includes(` ${one} `)]),
      fc.tuple(word, word).map(([a, b]) => [`"${a} ${b}"`, (text) => text.includes(` ${a} ${b} `)]),
      tie('any').map(([a, is]) => [`-(${a})`, (text) => !is(text)]),
      fc.tuple(tie('any'), tie('any')).map(([[a, is], [b, too]]) => [`(${a}) (${b})`, (text) => is(text) && too(text)]),
      fc.tuple(tie('any'), tie('any')).map(([[a, is], [b, or]]) => [`${a} OR ${b}`, (text) => is(text) || or(text)]),
    ),
  }))
  const expressions = await fc.sample(any, { seed: 5, numRuns: 200 })
  await withAnalysis({ file }, (analysis) => {
    for (const [source, holds] of expressions) {
      const pages = matchingPages(analysis, source)
      expect(
        texts.map((_, i) => pages[analysis.graph.urls.indexOf(`${ROOT}/${i}`)] === 1),
        source,
      ).toEqual(texts.map(holds))
    }
  })
})

test.each([
  ['mill "race', 5, 'never closed'],
  ['mill (race OR weir', 5, 'never closed'],
  ['mill race)', 9, 'never opened'],
  ['mill OR', 5, 'must follow “OR”'],
  ['OR mill', 0, 'must come before'],
  ['mill - race', 5, 'right before its word'],
  ['mill rac*', 5, 'no wildcards'],
  ['mill ""', 5, 'letters and digits'],
  ['('.repeat(30), 21, 'nested'],
])('%s is pointed at', (source, at, problem) => {
  expect(() => parseMatch(source)).toThrow(MatchError)
  expect(() => parseMatch(source)).toThrow(expect.objectContaining({ at, message: expect.stringContaining(problem) }))
})

test('a query with operators is known, and a hyphen is none', () => {
  expect(['"a b"', 'a -b', 'a OR b', 'e-mail', 'war - peace', 'this or that'].map(hasOperators)).toEqual([
    true,
    true,
    true,
    false,
    false,
    false,
  ])
})
