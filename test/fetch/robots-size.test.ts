import * as fc from 'fast-check'
import robotsParser from 'robots-parser'
import { expect, test } from 'vitest'
import { RobotsRules } from '../../src/main/fetch/robots/rules'

const rules = (text: string | Buffer) => new RobotsRules(Buffer.from(text), 'http://a.test/robots.txt')

// Each of these took minutes when its cost grew with the square of its size.
test.each([
  ['spaces in a line', `Disallow${' '.repeat(400_000)}/x /y`],
  ['spaces before a colon', `a${' \t'.repeat(200_000)}b c:`],
  ['stars in a rule', `Disallow: /${'*'.repeat(400_000)}z`],
  ['agents and delays', 'User-agent: *\nCrawl-delay: 1\n'.repeat(30_000)],
  ['agents that share rules', 'User-agent: *\n'.repeat(30_000) + 'Disallow: /z\n'.repeat(30_000)],
])('a huge robots.txt is read: %s', (_, lines) => {
  const read = rules(`User-agent: *\n${lines}\nDisallow: /no`)
  expect([read.barring('http://a.test/no'), read.barring('http://a.test/yes')]).toEqual([expect.any(String), null])
})

test('among 20,000 wildcard rules, the right one decides', () => {
  const read = rules(
    `User-agent: *\n${Array.from({ length: 20_000 }, (_, n) => `Disallow: /*/item-${n}/*.html$\n`).join('')}`,
  )
  for (let n = 0; n < 20_000; n += 7) {
    expect(read.barring(`http://a.test/shop/item-${n}/a.html`)).toContain(`line ${n + 2}:`)
    expect(read.barring(`http://a.test/shop/item-${n}/a.html5`)).toBeNull()
  }
})

test('narrowing the rules first changes no answer of the library', async () => {
  const text = (...units: string[]) =>
    fc.string({ unit: fc.constantFrom(...units), maxLength: 7 }).map((tail) => `/${tail}`)
  const line = fc.tuple(fc.constantFrom('Allow: ', 'Disallow: '), text('a', 'ab', '/', '*'), fc.constantFrom('', '$'))
  await fc.assert(
    fc.property(fc.array(line), text('a', 'ab', '/'), (lines, path) => {
      const file = `User-agent: *\n${lines.map((parts) => parts.join('')).join('\n')}`
      const url = `http://a.test${path}`
      expect(rules(file).barring(url) !== null).toBe(robotsParser('http://a.test/', file).isDisallowed(url))
    }),
    { seed: 7, numRuns: 500 },
  )
})

test('UTF-16 is read in both byte orders', () => {
  const little = Buffer.from('\ufeffUser-agent: *\nDisallow: /ș', 'utf16le')
  for (const bytes of [little, Buffer.from(little).swap16()])
    expect(rules(bytes).barring('http://a.test/%C8%99')).not.toBeNull()
})
