import { DatabaseSync } from 'node:sqlite'
import { expect, test } from 'vitest'
import { cli, crawled, site, tryCli } from '../support/lab'
import { anchors, asText, doc, movedTo, respond } from '../support/server'

async function health(file, ...options) {
  const json = JSON.parse((await cli('links', file, '--json', ...options)).stdout)
  const of = (kind) => json.findings.filter((finding) => finding.kind === kind)
  return {
    ...json,
    of,
    paths: (kind) =>
      of(kind)
        .map(({ url }) => url.replace(/^.*?\/\/[^/]+/, ''))
        .sort(),
  }
}

test('a dead link lists every referrer with its anchor text, also through a redirect', async () => {
  const web = await site({
    '/': doc('Home', `<a href="/gone">first</a> ${anchors('/a', '/round')}`),
    '/a': doc('A', '<a href="/old">second</a>'),
    '/old': movedTo('/gone', 301),
    '/round': movedTo('/round'),
  })
  const { file } = await crawled(web.url())
  const found = await health(file)
  expect(found.of('dead')).toMatchObject([
    {
      url: web.url('/gone'),
      status: 404,
      referrers: [
        { url: web.url(), anchor: 'first', via: null },
        { url: web.url('/a'), anchor: 'second', via: web.url('/old') },
      ],
    },
  ])
  expect(found.paths('loop')).toEqual(['/round'])
  expect((await cli('links', file)).stdout).toContain(`from ${web.url('/a')} "second" via ${web.url('/old')}`)
  expect(await tryCli('links', file, '--fail-on-dead')).toMatchObject({ status: 1, stderr: '2 links are dead.\n' })
})

test('malformed links are listed, and every repetition of a link counts', async () => {
  const thrice = (href) => anchors(href, href, href)
  const web = await site({
    '/': doc('Home', ['/gone', '#absent', 'htp://a.test/x'].map(thrice).join('') + anchors('/a', 'mailto:a@b.test')),
    '/a': doc('A', anchors('/gone', '/b')),
    '/b': doc('B', anchors('http://two words.test/')),
  })
  const { file } = await crawled(web.url())
  const found = await health(file)
  expect(found.counts).toMatchObject({ dead: 1, fragment: 1, malformed: 2 })
  expect(found.links).toMatchObject({ dead: 4, fragment: 3, malformed: 4 })
  const malformed = [
    { url: 'htp://a.test/x', referrers: [{ url: web.url(), count: 3 }] },
    { url: 'http://two words.test/', referrers: [{ url: web.url('/b'), count: 1 }] },
  ]
  expect(found.of('malformed')).toMatchObject(malformed)

  // Format version 1 stored none, so there they come from the pages themselves.
  const db = new DatabaseSync(file)
  db.exec(
    "UPDATE links SET malformed = NULL, details_sum = NULL; INSERT INTO meta VALUES ('lastOfVersion1', '99'), ('lastOfVersion2', '99')",
  )
  db.close()
  expect((await health(file)).of('malformed')).toMatchObject(malformed)
})

test('the shells of a site that scripts build are no copies, and lack no fragment', async () => {
  const shell = doc('App', '<div id="root"></div><script src="/app.js"></script>')
  const web = await site({ '/': doc('Home', anchors('/a#part', '/b')), '/a': shell, '/b': shell })
  expect(await health((await crawled(web.url())).file)).toMatchObject({ findings: [], unread: 2 })
})

test('a dead seed fails a CI job, and what could not be told does not', async () => {
  const web = await site({ '/': doc('Home', anchors('/shut')), '/shut': respond(403) })
  const { stdout } = await cli('links', (await crawled(web.url())).file, '--fail-on-dead')
  expect(stdout).toMatch(/Dead links +0\n[^]*Could not tell +1/)
  expect((await tryCli('links', (await crawled(web.url('/none'))).file, '--fail-on-dead')).status).toBe(1)
})

test('moved links have their final address, and chains their steps', async () => {
  const web = await site({
    '/': doc('Home', anchors('/once', '/twice', '/refresh')),
    '/once': movedTo('/end', 301),
    '/twice': movedTo('/step', 301),
    '/step': movedTo('/end', 302),
    '/refresh': '<meta http-equiv="refresh" content="0;url=/end">',
    '/end': doc('End'),
  })
  const found = await health((await crawled(web.url())).file)
  expect(found.of('moved').map(({ url, final, reason }) => [url, final, reason])).toEqual([
    [web.url('/once'), web.url('/end'), 'Moved for good'],
    [web.url('/refresh'), web.url('/end'), 'Moved by a META refresh'],
    [web.url('/twice'), web.url('/end'), 'Moved for now'],
  ])
  expect(found.of('chain')).toMatchObject([{ url: web.url('/twice'), others: [web.url('/step'), web.url('/end')] }])
})

test('a fragment is missing only where a browser would find nothing', async () => {
  const sound = ['#here', '#', '#top', '/a#id', '/a#name', '/a#caf%C3%A9', '/a#:~:text=x', '/a#!/route', '/old#id']
  const elsewhere = ['/plain#line', '/gone#x', '/own#x']
  const web = await site({
    '/': doc(
      'Home',
      `<p id=here>${anchors(...sound, ...elsewhere, '#nowhere', '/a#ID', '/a#field', '/old#lost', '/a#100%')}`,
    ),
    '/a': doc('A', '<p id="id"><A NAME=name></A><p id="caf&eacute;"><input name="field"><!-- <p id="lost"> -->'),
    '/old': movedTo('/a'),
    '/own': movedTo('/a#id'),
    '/plain': asText('text'),
  })
  const { file } = await crawled(web.url())
  expect((await health(file)).paths('fragment')).toEqual(['/#nowhere', '/a#100%', '/a#ID', '/a#field', '/a#lost'])
  expect((await health(file, '--quick')).counts).toMatchObject({ fragment: null, dead: 1 })
})

test('orphans, duplicates and mirrors are told apart', async () => {
  const shared = doc('Shared', 'On both hosts')
  const a = await site(
    {
      '/': doc('A', anchors('/one', '/two', '/near', '/shared')),
      '/one': doc('Same', '<p>Page 1 of text'),
      '/two': doc('Same', '<div>Page 1\n of <b>text</b></div>'),
      '/near': doc('Same', '<p>Page 2 of text'),
      '/shared': shared,
      '/alone': doc('Alone'),
    },
    { name: 'a' },
  )
  const entries = ['/', '/one', '/alone'].map((path) => `<url><loc>${a.url(path)}</loc></url>`)
  a.routes['/sitemap.xml'] = respond(200, { 'content-type': 'application/xml' }, `<urlset>${entries.join('')}</urlset>`)
  const b = await site({ '/': shared }, { name: 'b' })
  const found = await health((await crawled(a.url(), b.url(), '--sitemaps')).file)
  expect(found.paths('orphan')).toEqual(['/alone'])
  expect(found.of('duplicate')).toMatchObject([{ url: a.url('/one'), others: [a.url('/two')] }])
  expect(found.of('mirrored')).toMatchObject([{ url: b.url(), others: [a.url('/shared')] }])
})

test('--check-links tests outside links and embeds without crawling them', async () => {
  const outside = await site(
    {
      '/robots.txt': asText('User-agent: *\nDisallow: /barred'),
      '/fine': doc('Fine', anchors('/beyond')),
      '/no-head': (request, response) => response.writeHead(request.method === 'HEAD' ? 405 : 200).end(),
      '/moved': movedTo('/fine', 301),
      '/shut': respond(403),
      '/busy': respond(429),
      '/silent': () => {},
    },
    { name: 'outside' },
  )
  const paths = ['/fine', '/no-head', '/moved', '/gone', '/shut', '/silent', '/barred', '/busy']
  const web = await site({ '/': doc('Home', `${anchors(...paths.map(outside.url))}<img src="/lost.png" alt="Logo">`) })

  const unchecked = await crawled(web.url())
  expect(await health(unchecked.file)).toMatchObject({ untested: 9, findings: [] })
  expect(outside.hits).toEqual([])

  const { file, pages } = await crawled(web.url(), '--check-links', '--timeout', 2, '--retries', 0)
  const found = await health(file)
  expect(pages).toHaveLength(1)
  expect(found.paths('dead')).toEqual(['/gone', '/lost.png'])
  expect(found.paths('unsure')).toEqual(['/busy', '/shut', '/silent'])
  expect(found.paths('moved')).toEqual(['/moved'])
  expect(found.untested).toBe(1)
  expect(found.of('dead').flatMap((dead) => dead.referrers)).toContainEqual({
    url: web.url(),
    anchor: 'Logo',
    kind: 'embed',
    via: null,
    count: 1,
  })
  const methods = (path) => outside.hits.filter((hit) => hit.path === path).map((hit) => hit.method)
  expect(['/fine', '/no-head', '/beyond', '/barred'].map(methods)).toEqual([['HEAD'], ['HEAD', 'GET'], [], []])
})

test('link health says when the crawl is incomplete', async () => {
  const web = await site({ '/': doc('Home', anchors('/a', '/b')) })
  const { file } = await crawled(web.url(), '--max-pages', 1)
  expect((await cli('links', file)).stdout).toContain('The crawl is incomplete: 2 addresses are still queued.')
})
