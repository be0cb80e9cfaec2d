import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { passages } from '../../src/main/changes/text-diff'
import { CrawlWriter } from '../../src/main/store/writer'
import { cli, crawled, exported, scratch, site, tryCli } from '../support/lab'
import { anchors, asHtml, asText, computed, doc, movedTo, nonsense, respond } from '../support/server'

const essay = (n: number) => Array.from({ length: 30 }, (_, i) => nonsense(n * 100 + i)).join(' ')

async function again(web, old: string, ...options: unknown[]) {
  const file = scratch('new.orb')
  await cli('recrawl', old, '-o', file, ...options)
  const { summary, changes } = JSON.parse((await cli('diff', old, file, '--format', 'json', '--all')).stdout)
  const short = (url: string) => url.replace(web.url(''), '')
  const kinds = Object.fromEntries(
    changes.map(({ url, change, to }) => [short(url), to ? `${change} ${short(to)}` : change]),
  )
  return { file, summary, changes, kinds }
}

test('each kind of change is told apart', async () => {
  const staying = ['/same', '/edited', '/removed', '/moved', '/token', '/broken', '/barred', '/revived']
  const web = await site({
    '/': doc('Home', anchors(...staying, '/deleted', '/orphan', '/renamed')),
    '/same': (request, response) =>
      (request.headers['if-modified-since']
        ? respond(304)
        : respond(200, { 'content-type': 'text/html', 'last-modified': 'Wed, 01 Jan 2020 00:00:00 GMT' }, doc('Same')))(
        request,
        response,
      ),
    '/edited': doc('Edited', '<p>The orb is spun at dusk.'),
    '/token': doc('Token', '<input value=1>'),
    '/broken': doc('Broken', anchors('/behind')),
    '/renamed': doc('Renamed', essay(1)),
    ...Object.fromEntries(['/removed', '/moved', '/barred', '/deleted', '/orphan', '/behind'].map((p) => [p, doc(p)])),
  })
  const old = await crawled(web.url(), '--retries', 0, '--query', 'orb')
  Object.assign(web.routes, {
    '/robots.txt': asText('User-agent: *\nDisallow: /barred'),
    '/': doc('Home', anchors(...staying, '/added', '/new-name')),
    '/edited': doc('Edited', '<p>The orb is spun at dawn.\x1b[2J'),
    '/token': doc('Token', '<input value=2>'),
    '/removed': respond(410),
    '/deleted': respond(404),
    '/renamed': respond(404),
    '/new-name': doc('Renamed', essay(1)),
    '/moved': movedTo('/there', 301),
    '/there': doc('There'),
    '/broken': respond(500),
    '/revived': doc('Revived'),
    '/added': doc('Added'),
  })
  const { file, kinds, summary } = await again(web, old.file)
  expect(kinds).toEqual({
    '/': 'changed',
    '/edited': 'changed',
    '/added': 'new',
    '/revived': 'new',
    '/removed': 'gone',
    '/deleted': 'gone',
    '/moved': 'moved /there',
    '/renamed': 'moved /new-name',
    '/orphan': 'unlinked',
    '/behind': 'unknown',
    '/token': 'markup',
    '/broken': 'unknown',
    '/barred': 'unknown',
  })
  expect(summary).toMatchObject({ same: 1, linksAdded: 2, linksRemoved: 3 })
  const { graph, node } = await exported(file)
  expect(graph).toMatchObject({ settings: old.graph.settings, scoring: old.graph.scoring, revisits: 'crawl.orb' })
  expect(node(web.url('/same'))).toMatchObject({ title: 'Same', status: 200 })

  const { stdout } = await cli('diff', old.file, file, '--text')
  expect(stdout).toContain(`  - link ${web.url('/orphan')}\n`)
  expect(stdout).toContain('spun at [-dusk.-]{+dawn.')
  expect(stdout).not.toMatch(/\x1b|token|barred/)
  expect((await cli('diff', old.file, file, '--format', 'csv')).stdout).toContain(
    `link-added,${web.url()},${web.url('/added')},`,
  )
  expect(await cli('diff', file, file)).toMatchObject({
    stdout: '',
    stderr: expect.stringMatching(/^No change was seen.*could not be compared/),
  })
})

test('a page that a visit did not get to is neither gone nor new', async () => {
  const web = await site({
    '/': doc('0', anchors('/1')),
    '/1': doc('One', anchors('/2')),
    '/2': doc('Two', anchors('/3')),
    '/3': doc('Three'),
  })
  const whole = await crawled(web.url())
  for (const limit of [
    ['--max-pages', 1],
    ['--depth', 0],
  ]) {
    web.hits.length = 0
    const short = await again(web, whole.file, ...limit)
    expect(short.kinds).toEqual({ '/1': 'unknown', '/2': 'unknown', '/3': 'unknown' })
    expect(web.paths()).toEqual(['/'])
    // Past a page limit the last good copies are kept, but not past a depth that the researcher chose.
    const { kinds } = await again(web, short.file, '--max-pages', 0, '--depth', 'none')
    expect(kinds).toEqual(limit[0] === '--depth' ? short.kinds : {})
  }
})

test('a page that a visit missed is next compared with its last good copy, also without the older file', async () => {
  const signIn = doc('Sign in', '<form method=post><input name=user><input type=password></form>')
  const before = {
    '/': doc('Home', anchors('/hub', '/members', '/steady', '/dropped', '/adrift')),
    '/hub': doc('Hub', anchors('/child', '/sibling')),
    '/child': doc('Child', '<p>Spun at dusk'),
    '/members': doc('Members', anchors('/minutes')),
    ...Object.fromEntries(['/minutes', '/steady', '/dropped', '/adrift', '/sibling'].map((path) => [path, doc(path)])),
  }
  const web = await site({ ...before, '/login': signIn })
  const first = await crawled(web.url(), '--retries', 0)
  const home = doc('Home', anchors('/hub', '/members', '/steady'))
  Object.assign(web.routes, {
    '/': home,
    '/hub': respond(503),
    '/steady': respond(503),
    '/members': movedTo('/login'),
    '/minutes': movedTo('/login'),
  })
  const second = await again(web, first.file)
  const unread = Object.fromEntries(
    ['/hub', '/child', '/sibling', '/steady', '/members', '/minutes'].map((p) => [p, 'unknown']),
  )
  expect(second.kinds).toEqual({
    ...unread,
    '/': 'changed',
    '/dropped': 'unlinked',
    '/adrift': 'unlinked',
    '/login': 'unknown',
  })
  rmSync(first.file)

  web.routes['/dropped'] = respond(404)
  const third = await again(web, second.file)
  expect(third.kinds).toEqual({ ...unread, '/dropped': 'gone', '/adrift': 'unknown' })

  Object.assign(web.routes, before, {
    '/': home,
    '/hub': doc('Hub', anchors('/child', '/young')),
    '/child': doc('Child', '<p>Spun at dawn'),
    '/young': doc('Young'),
    '/adrift': respond(410),
  })
  const { kinds, file } = await again(web, third.file)
  expect(kinds).toEqual({
    '/hub': 'changed',
    '/child': 'changed',
    '/young': 'new',
    '/sibling': 'unlinked',
    '/adrift': 'gone',
    '/login': 'unlinked',
  })
  expect((await cli('diff', third.file, file, '--text')).stdout).toContain('Spun at [-dusk-]{+dawn+}')
})

test('a visit that reaches nothing fails, and is neither "gone" nor "No changes"', async () => {
  const web = await site({ '/': doc('Home', anchors('/a')), '/a': doc('A') })
  const { file } = await crawled(web.url(), '--retries', 0)
  await web.close()
  const later = scratch('later.orb')
  const { status, stderr } = await tryCli('recrawl', file, '-o', later)
  expect([status, stderr]).toEqual([1, expect.stringMatching(/reached no page/)])
  expect(await cli('diff', file, later)).toMatchObject({
    stdout: '',
    stderr: expect.stringMatching(/^Nothing is known/),
  })

  // Without a network, some systems answer that no host exists.
  const writer = CrawlWriter.open(later)
  writer.setVerdict(0, { state: 'dead', cause: 'no-host', reason: 'No such host' }, 0)
  writer.commit()
  writer.close()
  expect((await cli('diff', file, later, '--all')).stdout).toMatch(/^unknown .*network may be down.*\nunknown .*\n$/)
})

test('what the robot has learnt to read is no change of the site', async () => {
  const form = '<form action="/find"><select name="in"><option>all</select></form>'
  const web = await site({ '/': doc('Home', `<img srcset="/wide.png 2x">${form}`), '*': doc('Found') })
  const { file } = await crawled(web.url())
  // Version 0.1 did not read `srcset`.
  const db = new DatabaseSync(file)
  db.exec("DELETE FROM links; INSERT INTO meta VALUES ('lastOfVersion2', '99')")
  db.close()
  const { kinds, summary } = await again(web, file, '--forms')
  expect([kinds, summary.same]).toEqual([{ '/find?in=all': 'unknown' }, 1])
})

test('visits repeat at an interval, each compared with the one before', async () => {
  let visits = 0
  const web = await site({ '/': computed(() => asHtml(doc(visits++ < 2 ? 'First' : 'Second'))) })
  const { file } = await crawled(web.url())
  const { stdout } = await cli('recrawl', file, '-o', join(dirname(file), 'watch.orb'), '--every', '1s', '--times', 3)
  expect(readdirSync(dirname(file)).sort()).toEqual(['crawl.orb', 'watch-2.orb', 'watch-3.orb', 'watch.orb'])
  expect(stdout).toBe(`changed  ${web.url()} (Title)\n`)
})

test('the sample web can be visited again, and has not changed', async () => {
  const old = scratch('sample.orb')
  await cli('sample', '-o', old)
  const { stderr } = await cli('recrawl', old, '-o', scratch('again.orb'))
  expect(stderr).toMatch(/\d{3} pages as before/)
  expect(stderr).not.toMatch(/\d (gone|moved|changed)/)
})

test('wrong calls are refused, and the earlier crawl is safe', async () => {
  const { file } = await crawled((await site({ '/': doc('Home') })).url())
  const before = readFileSync(file)
  const calls = [
    [['recrawl', file, '-o', file, '--force'], /earlier crawl itself/],
    [['recrawl', file, '-o', scratch('a.orb'), '--every', '5'], /--every must be/],
    [['recrawl', file, '-o', scratch('a.orb'), '--every', '1h', '--times', '0'], /--times must be/],
    [['recrawl', scratch('a.orb', 'text'), '-o', file, '--force'], /not an Orbweaver crawl/],
    [['diff', file, file, '-o', file], /one of the crawl files/],
    [['diff', file, scratch('absent.orb')], /does not exist/],
  ] as const
  for (const [args, message] of calls) {
    expect(await tryCli(...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) })
  }
  expect(readFileSync(file).equals(before)).toBe(true)
})

test('a text diff holds both texts, and shortens what is the same', async () => {
  const blocks = fc.array(fc.constantFrom('a b', 'a c', 'd', 'e f g'), { maxLength: 12 })
  const property = fc.property(blocks, blocks, (before, after) => {
    fc.pre(String(before) !== String(after))
    const parts = passages({ title: '', blocks: before }, { title: '', blocks: after }).flat()
    const without = (kind) => parts.flatMap((part) => (part.kind === kind ? [] : part.text)).join('')
    expect([without('added'), without('removed')]).toEqual(
      [before, after].map((list) => list.map((b) => `${b}\n`).join('')),
    )
  })
  await fc.assert(property, { seed: 3 })
  const long = (word) => ({ title: '', blocks: [essay(1), word, essay(2), essay(3), word] })
  const found = passages(long('old'), long('new'))
  expect(found).toHaveLength(2)
  expect(JSON.stringify(found)).not.toContain(essay(2))
})
