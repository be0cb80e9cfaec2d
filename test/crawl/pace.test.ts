import { expect, test } from 'vitest'
import { compilePattern } from '../../src/main/crawl/rules/patterns'
import { Throttle } from '../../src/main/fetch/politeness'

test('a struggling host is asked ever more slowly, up to a bound, until it recovers', () => {
  const pace = { delay: 1000, perHost: 4, order: 'bfs' as const }
  const host = new Throttle()
  const after = (status: number, elapsed = 50) => (host.observe(status, elapsed, pace), host.gap(pace))
  expect([after(200), after(500), after(200)]).toEqual([1000, 1000, 1000])
  expect([after(503), after(429), after(0), after(200, 9000), after(503)]).toEqual([2000, 4000, 8000, 16_000, 16_000])
  host.active++
  expect(host.hasRoom(pace)).toBe(false)
  expect([1, 2, 3, 4, 5].map(() => after(200))).toEqual([8000, 4000, 2000, 1000, 1000])
  expect(host.hasRoom(pace)).toBe(true)
})

test.each([
  ['/print/', '/a/print/b', true],
  ['/a/*.php$', '/a/b/c.php', true],
  ['/a/*.php$', '/a/c.php?x', false],
  ['?sort=', '/asort=', false],
  ['/școală', '/%C8%99coal%C4%83/', true],
  ['re:/\\d{4}/', '/2020/', true],
])('the pattern %s on %s', (pattern, path, matches) =>
  expect(compilePattern(pattern)(`http://a.test${path}`)).toBe(matches),
)

test('a pattern that would backtrack without end gives its answer, or is named', () => {
  const url = `http://a.test/${'a-long-slug'.repeat(12)}`
  const matches = compilePattern('re:/([a-z]+-?)+\\.pdf$')
  expect([matches(url), matches(`${url}.pdf`)]).toEqual([false, true])
  expect(compilePattern('re:/(?!b)a-')(url)).toBe(true)
  expect(() => compilePattern('re:/(?!b)([a-z]+-?)+\\.pdf$')(url)).toThrow(/takes too long/)
})
