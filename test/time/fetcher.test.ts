import { describe, expect, onTestFinished, test } from 'vitest'
import { ArchiveFetcher } from '../../src/main/fetch/archive'
import { lookupIn } from '../../src/main/fetch/archive/addresses'
import { archiveCopyOf } from '../../src/main/fetch/archive/capture'
import { AddressGuard } from '../../src/main/fetch/http/addresses'
import { HttpClient } from '../../src/main/fetch/http/client'
import { archiveOf, archiveSchema } from '../../src/shared/archive'
import { DEFAULT_SETTINGS } from '../../src/shared/settings'
import { asHtml, movedTo, respond } from '../support/server'
import { archive } from './archive'

const HOME = 'http://a.localhost/'

/** Asks until there is an answer. The rests pass on a clock of its own, and are listed. */
function robot(prefix: string, at = '2009') {
  let clock = Date.now()
  const options = {
    settings: () => ({ ...DEFAULT_SETTINGS, archive: prefix, at }),
    now: () => clock,
    guard: new AddressGuard(['loopback']),
  }
  const fetcher = new ArchiveFetcher(new HttpClient(options), options)
  onTestFinished(() => fetcher.close())
  return async (url: string, more = {}) => {
    const rests: number[] = []
    for (let turn = 0; turn < 40; turn++) {
      const reply = await fetcher.fetch({ url, maxBytes: 1e6, ...more })
      if (reply.askAgainAfter === undefined) return { ...reply, text: reply.body?.toString(), rests }
      if (reply.askAgainAfter) rests.push(reply.askAgainAfter)
      clock += reply.askAgainAfter
    }
    throw new Error('The search never ended')
  }
}

describe.each(['wayback', 'pywb'] as const)('with the habits of %s', (habits) => {
  test('a capture at either end of the period is found beside nearer ones outside it', async () => {
    const { prefix } = await archive(habits, [
      [HOME, '2009-01-01T00:00:00Z', 'first'],
      [HOME, '2010-01-01T00:00:02Z', 'too late'],
      [`${HOME}b`, '2008-12-31T23:59:58Z', 'too early'],
      ['https://www.a.localhost/b', '2009-12-31T23:59:59Z', 'last'],
      [`${HOME}c`, '2010-01-01T00:00:00Z', 'too late'],
    ])
    const ask = robot(prefix)
    const { text, response } = await ask(HOME)
    expect([text, response!.startedAt]).toEqual(['first', Date.UTC(2009, 0)])
    expect(archiveCopyOf(response!)).toBe(`${prefix}20090101000000/${HOME}`)
    expect((await ask(`${HOME}b`)).text).toBe('last')
    expect(await ask(`${HOME}c`)).toMatchObject({
      response: null,
      failure: { state: 'skipped', reason: expect.stringContaining('2010-01-01') },
    })
    expect(await ask(`${HOME}never`)).toMatchObject({ response: null, failure: { cause: 'no-capture' } })
  })

  test('an archived redirect leads to the site’s address, and an archived error is the site’s', async () => {
    const { prefix } = await archive(habits, [
      [`${HOME}old`, '2009-03-01', { status: 301, location: 'http://b.localhost/new?a=1' }],
      [`${HOME}gone`, '2009-03-01', { status: 404 }],
      [`${HOME}busy`, '2009-03-01', { status: 429 }],
      [`${HOME}hiccup`, '2009-07-01', { status: 503 }],
      [`${HOME}hiccup`, '2009-11-01', 'well again'],
      [`${HOME}guarded`, '2009-07-01', '<title>Just a moment...</title>Checking that you are not a bot.'],
      [`${HOME}guarded`, '2009-02-01', 'the page'],
    ])
    const ask = robot(prefix)
    expect((await ask(`${HOME}old`)).response!.headers.location).toBe('http://b.localhost/new?a=1')
    expect((await ask(`${HOME}gone`)).response!.status).toBe(404)
    expect(await ask(`${HOME}busy`)).toMatchObject({ response: { status: 429 }, rests: [] })
    expect((await ask(`${HOME}hiccup`)).text).toBe('well again')
    expect((await ask(`${HOME}guarded`)).text).toBe('the page')
  })

  test('a redirect to https is not taken for a loop of the site', async () => {
    const secure = HOME.replace('http', 'https')
    const { prefix } = await archive(habits, [
      [HOME, '2009-03-01T00:00:09Z', { status: 301, location: secure }],
      [secure, '2009-03-01T00:00:08Z', 'the page'],
      [`${HOME}x`, '2009-03-01', { status: 301, location: `${secure}x` }],
    ])
    const ask = robot(prefix)
    expect((await ask(HOME)).response!.headers.location).toBe(secure)
    expect((await ask(secure)).text).toBe('the page')
    expect(await ask(`${secure}x`)).toMatchObject({ response: null, failure: { state: 'skipped' } })
  })
})

test('the site’s headers are kept apart from the archive’s, and the archive gets none of ours', async () => {
  const headers = { 'x-robots-tag': 'noindex', 'x-archive-orig-etag': '"1"', 'x-archive-orig-set-cookie': 'id=7' }
  const { prefix, server } = await archive('wayback', [[HOME, '2009-03-01', { status: 200, headers }]])
  const ask = robot(prefix)
  const { response } = await ask(HOME, { headers: { authorization: 'secret' } })
  expect(response!.headers.etag).toBe('"1"')
  expect(JSON.stringify([response!.headers, server.hits])).not.toMatch(/noindex|id=7|secret/)
  expect((await ask(HOME, { method: 'POST' })).failure!.state).toBe('skipped')
  expect(server.hits.map(({ method }) => method)).toEqual(['GET', 'GET'])
})

test.each([
  ['a notice', asHtml('This address is excluded.')],
  ['a refusal', respond(403)],
  ['an error', respond(503)],
  ['a redirect to the live site', movedTo(HOME)],
  ['a redirect to another page', movedTo('/past/20090301000000id_/http://b.localhost/')],
  ['a loop', movedTo(`/past/20090301000000id_/${HOME}`)],
])('%s of the archive’s own is no fact about the page', async (_, trouble) => {
  const past = await archive('wayback', [['http://b.localhost/', '2009-03-01', 'another']])
  past.trouble = (url) => (url === HOME ? trouble : undefined)
  expect(await robot(past.prefix)(HOME)).toMatchObject({ response: null, failure: { state: 'skipped' } })
})

test('an archive that fails for every address is waited for, unless it never worked', async () => {
  const past = await archive('pywb', [[HOME, '2009-03-01', 'the page']])
  let failures = 12
  past.trouble = () => (failures-- > 0 ? respond(502) : undefined)
  expect((await robot(past.prefix)(HOME)).failure).toMatchObject({
    cause: 'local',
    reason: expect.stringContaining('HTTP 502'),
  })
  const ask = robot(past.prefix)
  failures = 0
  await ask(HOME)
  failures = 12
  const { text, rests } = await ask(HOME)
  expect([text, rests.slice(-2)]).toEqual(['the page', [20_000, 40_000]])
})

test('each 429 brings a longer rest, of at least a minute', async () => {
  const past = await archive('pywb', [[HOME, '2009-03-01', 'the page']])
  const refusals = [respond(429, { 'retry-after': '1' }), respond(429), respond(429, { 'retry-after': '500' })]
  past.trouble = () => refusals.shift()
  expect(await robot(past.prefix)(HOME)).toMatchObject({ text: 'the page', rests: [60_000, 120_000, 500_000] })
})

test('a site’s own dated path is not taken for a copy', () => {
  const prefix = 'http://archive.localhost/'
  const lookup = (location: string) => lookupIn(prefix, location, `${prefix}20090101000000id_/${HOME}`)
  expect(lookup('/2009/05/post')).toBeNull()
  expect(lookup('/2009/http:/b.localhost/')).toEqual({ url: 'http://b.localhost/', time: Date.UTC(2009, 0) })
})

test('an archive is named as people type it, and no spelling escapes its pace', () => {
  const typed = [' Wayback', 'https://web.archive.org/web', 'https://web.archive.org/web/2009id_/http://a.test/']
  expect(typed.map((text) => archiveSchema.parse(text))).toEqual(['wayback', 'wayback', 'wayback'])
  for (const text of ['waybak', 'ftp://a.test/', 'https://ana:pw@a.test/web/'])
    expect(archiveSchema.safeParse(text).success).toBe(false)
  const prefixes = ['wayback', 'http://web.archive.org/web/', 'arquivo', 'https://a.test/', 'http://127.0.0.1:1/']
  expect(prefixes.map((prefix) => archiveOf(prefix).leastDelay)).toEqual([125, 125, 188, 188, 0])
})
