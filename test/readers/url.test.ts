import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { hostOf, normaliseUrl, originOf, pathOf, siteOf } from '../../src/main/graph/url'

const SEEDED = { seed: 7, numRuns: 500 }
const awkward = fc.string({ unit: fc.constantFrom(...'aZ0%247eEfF/.~?&=# \t[|ș😀\\:@'), maxLength: 25 })

describe('normaliseUrl', () => {
  test.each([
    ['HTTP://Ex.TEST:80/A?B#c', 'http://ex.test/A?B'],
    ['http://a.test/%7euser/%2f%c8%99', 'http://a.test/~user/%2F%C8%99'],
    ['https://me:secret@a.test:443', 'https://a.test/'],
    ['http://www.științe.test/a/./b/../c', 'http://www.xn--tiine-pxcj.test/a/c'],
    ['http://a.test\\a\\b?', 'http://a.test/a/b?'],
    ['mailto:a@a.test', null],
    ['http://[oops', null],
  ])('%s', (written, expected) =>
    expect(normaliseUrl(written)).toBe(expected?.replace('xn--tiine-pxcj', new URL('http://științe').host) ?? null),
  )

  test('is idempotent, and leaves no fragment', async () => {
    await fc.assert(
      fc.property(awkward, (path) => {
        const once = normaliseUrl(`http://a.test/${path}`)!
        expect(normaliseUrl(once)).toBe(once)
        expect(once).not.toContain('#')
      }),
      SEEDED,
    )
  })

  test('gives one node however the unreserved characters are escaped', async () => {
    const letter = fc.tuple(fc.constantFrom(...'azAZ09-_~'), fc.constantFrom('plain', 'lower', 'upper'))
    await fc.assert(
      fc.property(fc.array(letter), (letters) => {
        const spelt = letters.map(([character, how]) => {
          const escape = `%${character.charCodeAt(0).toString(16)}`
          return { plain: character, lower: escape, upper: escape.toUpperCase() }[how]
        })
        const plain = letters.map(([character]) => character).join('')
        expect(normaliseUrl(`http://a.test/${spelt.join('')}?${spelt.join('')}`)).toBe(
          `http://a.test/${plain}?${plain}`,
        )
      }),
      SEEDED,
    )
  })

  test('is sliced as the URL parser would', async () => {
    await fc.assert(
      fc.property(
        fc.constantFrom('http://a', 'https://a.test:8', 'http://[::1]', 'https://[::1]:81'),
        awkward,
        (origin, path) => {
          const address = normaliseUrl(`${origin}/${path}`)!
          const url = new URL(address)
          expect([originOf(address), hostOf(address), pathOf(address)]).toEqual([
            url.origin,
            url.hostname,
            url.pathname,
          ])
        },
      ),
      SEEDED,
    )
  })
})

test.each([
  ['https://www.dept.example.ac.uk:8443/', 'example.ac.uk'],
  ['http://one.github.io/', 'one.github.io'],
  ['http://127.0.0.2/', '127.0.0.2'],
  ['http://[::1]:80/', '[::1]'],
  ['http://intranet/', 'intranet'],
  ['http://www.library.localhost/', 'library.localhost'],
])('the site of %s', (url, site) => expect(siteOf(url)).toBe(site))
