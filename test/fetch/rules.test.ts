import { describe, expect, test } from 'vitest'
import { AddressGuard, rangeOf } from '../../src/main/fetch/http/addresses'
import { RobotsRules } from '../../src/main/fetch/robots/rules'

const rules = (text: string) => new RobotsRules(Buffer.from(text), 'http://a.test/robots.txt')

describe('robots.txt', () => {
  test.each([
    ['the longest rule wins', 'User-agent: *\nAllow: /a\nDisallow: /ab', '/abc', true],
    ['allow wins a tie', 'User-agent: *\nDisallow: /a\nAllow: /a', '/a', false],
    ['our own group replaces *', 'User-agent: *\nDisallow: /\nUser-agent: orbWEAVER/2\nDisallow:', '/a', false],
    ['even when it is last and empty', 'User-agent: *\nDisallow: /\nUser-agent: Orbweaver', '/a', false],
    [
      'our groups are merged',
      'User-agent: Orbweaver\nDisallow: /a\nUser-agent: x\nDisallow: /\nUser-agent: Orbweaver\nDisallow: /b',
      '/b',
      true,
    ],
    ['a longer name is another robot', 'User-agent: Orbweaver-images\nDisallow: /', '/a', false],
    ['other lines do not split a group', 'User-agent: *\nCrawl-delay: 1\nUser-agent: x\nDisallow: /a', '/a', true],
    ['rules before any group are void', 'Disallow: /\nUser-agent: *', '/a', false],
    ['a trailing question mark', 'User-agent: *\nDisallow: /*?', '/a?', true],
    ['does not bar the bare path', 'User-agent: *\nDisallow: /a?', '/a', false],
    ['odd characters', "User-agent: *\nDisallow: /a|b^{'", "/a|b%5E%7B'", true],
    ['letters and their escapes', 'User-agent: *\nDisallow: /ș%7e', '/%C8%99~', true],
    ['an escaped star is no wildcard', 'User-agent: *\nDisallow: /a%2A', '/ab', false],
    ['a rule after 600 KiB', `User-agent: *\n${'# padding\n'.repeat(62_000)}Disallow: /a`, '/a', true],
  ])('%s', (_, text, path, barred) => expect(rules(text).barring(`http://a.test${path}`) !== null).toBe(barred))

  test('names the deciding line', () => {
    expect(rules('User-agent: *\n\nDisallow: /\nDisallow: /x # why').barring('http://a.test/x')).toBe(
      'robots.txt, line 4: Disallow: /x',
    )
  })

  test('takes only a sound Crawl-delay, and only ours', () => {
    const delays = ['0.5', '-3', 'Infinity', 'soon'].map((value) => rules(`User-agent: *\nCrawl-delay: ${value}`).delay)
    expect(delays).toEqual([500, 0, 0, 0])
    expect(rules('User-agent: slow\nCrawl-delay: 60\n\nUser-agent: *\nDisallow: /x').delay).toBe(0)
  })
})

describe('addresses, as a pure rule', () => {
  test.each([
    ['127.8.9.1', 'loopback'],
    ['0.0.0.0', 'loopback'],
    ['::ffff:127.0.0.1', 'loopback'],
    ['172.31.0.1', 'private'],
    ['fd00::1', 'private'],
    ['64:ff9b::a00:1', 'private'],
    ['169.254.1.1', 'link-local'],
    ['fe80::1', 'link-local'],
    ['172.32.0.1', 'public'],
  ])('%s is %s', (address, range) => expect(rangeOf(address)).toBe(range))

  test('a public seed opens no other range, not even by resolving differently later', () => {
    const guard = new AddressGuard()
    guard.addSeed('seed.test')
    guard.check('seed.test', ['192.0.2.1'])
    expect(() => guard.check('other.test', ['192.0.2.2', '10.0.0.1'])).toThrow(/private address/)
    expect(() => guard.check('seed.test', ['127.0.0.1'])).toThrow(/loopback address/)
  })

  test('an intranet seed opens its own range alone', () => {
    const guard = new AddressGuard()
    guard.addSeed('wiki')
    guard.check('wiki', ['10.0.0.1'])
    expect(() => guard.check('files', ['192.168.0.1'])).not.toThrow()
    expect(() => guard.check('other', ['169.254.1.1'])).toThrow(/link-local/)
  })
})
