import { expect, test } from 'vitest'
import { compare } from '../../src/main/api/changes'
import { cli, crawled, exported, scratch, site, startCli, tryCli } from '../support/lab'
import { anchors, doc, respond } from '../support/server'
import { archive, type Capture } from './archive'

const stateOf = (study, url: string) => study.node(url)?.state

test.each(['wayback', 'pywb'] as const)('the past is crawled in %s, and no live site hears of it', async (habits) => {
  const [a, b] = [await site({ '*': doc('Today') }, { name: 'a' }), await site({ '*': doc('Today') }, { name: 'b' })]
  const home = anchors('/away', '/lost', '/later', b.url('/checked'))
  const past = await archive(habits, [
    [a.url(), '2009-02-01', doc('Then', home)],
    [a.url(), '2013-02-01', doc('Afterwards', anchors('/later'))],
    [a.url('/away'), '2009-03-01', { status: 302, location: b.url() }],
    [a.url('/lost'), '2009-03-01', { status: 410 }],
    [a.url('/later'), '2013-03-01', doc('Later')],
    [b.url(), '2009-04-01', doc('Neighbour')],
    [b.url('/checked'), '2009-04-01', { status: 404 }],
  ])
  const then = await crawled(a.url(), '--archive', past.prefix, '--at', 2009, '--sitemaps', '--check-links')
  const urls = [a.url(), a.url('/away'), a.url('/lost'), a.url('/later'), b.url('/checked')]
  expect(urls.map((url) => stateOf(then, url))).toEqual(['fetched', 'redirect', 'dead', 'skipped', 'dead'])
  expect(then.node(a.url('/later')).reason).toMatch(/no capture.*2013-03-01/)
  expect(JSON.stringify(then.nodes.map(({ id }) => id))).not.toContain('/past/')

  await cli('resume', then.file, '--at', 2013)
  const now = await exported(then.file)
  expect([now.pages.map(({ title }) => title), now.node(a.url('/lost'))]).toEqual([['Afterwards', 'Later'], undefined])
  expect((await exported(then.file, '--at', 2009)).node(a.url()).title).toBe('Then')
  expect([a.hits, b.hits]).toEqual([[], []])
})

test('a mirror of the past stays in the archive, and a second visit leaves it only when told to', async () => {
  const a = await site({ '*': doc('Today') }, { name: 'a' })
  const past = await archive('wayback', [[a.url(), '2009-02-01', doc('Then', '<img src="/logo.png">')]])
  const file = scratch('then.orb')
  await cli('crawl', a.url(), '--archive', past.prefix, '--at', 2009, '--delay', 0, '-o', file)
  await cli('export', file, '--format', 'mirror', '-o', scratch('mirror'))
  const refusal = await tryCli('recrawl', file, '-o', scratch('today.orb'))
  expect(refusal).toMatchObject({ status: 2, stderr: expect.stringContaining('--live') })
  expect(a.hits).toEqual([])
  const today = scratch('today.orb')
  await cli('recrawl', file, '-o', today, '--live')
  expect((await exported(today)).node(a.url()).title).toBe('Today')
})

test('a rendered page’s scripts and data come from the archive too', async () => {
  const live = await site({ '*': doc('Today') }, { name: 'shell' })
  const script = `fetch('${live.url('/data')}').then((r) => r.text()).then((text) => (document.title = text))`
  const past = await archive('pywb', [
    [
      live.url(),
      '2009-02-01',
      doc('Shell', `<div id=app></div><script>${script}</script><script src="/gone.js"></script>`),
    ],
    [live.url('/data'), '2009-02-01', 'As it was'],
  ])
  const study = await crawled(live.url(), '--archive', past.prefix, '--at', 2009, '--render', 'always')
  expect([study.node(live.url()).title, live.hits]).toEqual(['As it was', []])
})

test('snowball, black holes and a pause work in the past, at one pace for all sites', async () => {
  const [a, b, c] = ['a', 'b', 'c'].map((name) => `http://${name}.localhost:1/`)
  const days = Array.from({ length: 80 }, (_, day): Capture => {
    return [`${c}day/${day}`, '2009-05-01', doc('Nothing on', anchors(`/day/${day + 1}`))]
  })
  const past = await archive('pywb', [
    [a, '2009-05-01', doc('A', anchors(c))],
    [b, '2009-05-01', doc('B', anchors(c))],
    [c, '2009-05-01', doc('C', anchors('/day/0'))],
    ...days,
  ])
  const { file } = await crawled(a, b, '--archive', past.prefix, '--at', 2009, '--delay', 400, '--per-host', 4)
  expect(past.server.hits[1].at - past.server.hits[0].at).toBeGreaterThan(200)

  const run = startCli(['resume', file, '--snowball', 2, '--delay', 50])
  past.trouble = (url) => void (url.endsWith('/day/3') && run.child.kill('SIGINT'))
  await run.ended
  expect((await exported(file)).nodes.some(({ state }) => state === 'queued')).toBe(true)
  past.trouble = () => undefined
  await cli('resume', file, '--delay', 0)
  const study = await exported(file)
  expect(study.node(`${c}day/5`)).toMatchObject({ state: 'fetched', blackHole: 'endless-sequence' })
  expect(study.pages.length).toBeLessThan(60)
})

test('an archive that is out of order or absent loses no address, and blames none', async () => {
  const home = 'http://a.localhost:1/'
  const past = await archive('pywb', [[home, '2009-05-01', doc('Then')]])
  const absent = await archive('pywb', [])
  await absent.server.close()
  past.trouble = () => respond(503)
  const files = [past, absent].map(() => scratch('past.orb'))
  for (const [i, { prefix }] of [past, absent].entries()) {
    const { stderr } = await tryCli(
      'crawl',
      home,
      '--archive',
      prefix,
      '--at',
      2009,
      '--delay',
      0,
      '--retries',
      0,
      '-o',
      files[i],
    )
    expect([stateOf(await exported(files[i]), home), stderr]).toEqual(['queued', expect.stringContaining('127.0.0.1')])
  }
  past.trouble = (url) => (url === home ? respond(503) : undefined)
  await cli('resume', files[0])
  expect((await exported(files[0])).node(home)).toMatchObject({
    state: 'skipped',
    reason: expect.stringMatching(/archive/),
  })
  past.trouble = () => undefined
  await cli('resume', files[0])
  expect((await exported(files[0])).node(home).title).toBe('Then')
})

test('an imported network is crawled in an archive, and stays as the period to compare with', async () => {
  const [a, b, c] = ['a', 'b', 'c'].map((name) => `http://${name}.localhost:1/`)
  const past = await archive('pywb', [
    [a, '2009-05-01', doc('A', anchors(c))],
    [c, '2009-05-01', doc('C', anchors(a))],
  ])
  const file = scratch('network.orb')
  await cli('import', scratch('edges.csv', `source,target\n${a},${b}\n${b},${c}\n${c},${a}\n`), '-o', file)
  await cli('resume', file, '--archive', past.prefix, '--at', 2009, '--delay', 0)
  const { sites } = await compare(file, { all: true, blocking: true })
  const letterOf = (site: string) => /\b([abc])\.localhost/.exec(site)![1]
  const edges = sites.edges.map(({ change, source, target }) => `${change} ${letterOf(source)}${letterOf(target)}`)
  expect([edges, sites.summary.edges.kept]).toEqual([['new ac', 'lost ab', 'unobserved bc'], 1])
})
