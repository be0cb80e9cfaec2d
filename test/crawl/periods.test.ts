import { expect, onTestFinished, test } from 'vitest'
import { Crawl } from '../../src/main/runtime/crawl'
import { finish, newCrawl } from '../support/engine'
import { cli, crawled, exported, scratch, site, startCli, tryCli } from '../support/lab'
import { anchors, doc, movedTo } from '../support/server'

function capture(url: string, html: string) {
  const reply = `HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n${html}`
  const head = `WARC/1.1\r\nWARC-Type: response\r\nWARC-Target-URI: ${url}\r\nWARC-Date: 2011-04-05T06:07:08Z`
  return `${head}\r\nContent-Type: application/http; msgtype=response\r\nContent-Length: ${reply.length}\r\n\r\n${reply}\r\n\r\n`
}

async function importedBesideItsSite() {
  const web = await site({ '/': doc('Today', anchors('/new')), '*': doc('Another of today') })
  const file = scratch('study.orb')
  await cli('import', scratch('then.warc', capture(web.url(), doc('Then', anchors('/missing')))), '-o', file)
  return { web, file }
}

async function reopened(file: string) {
  const crawl = await Crawl.open(file)
  onTestFinished(() => crawl.close())
  return crawl
}

test('an import stays finished and makes no request, however it is steered', async () => {
  const { web, file } = await importedBesideItsSite()
  expect(await tryCli('resume', file, '--retry')).toMatchObject({ status: 2, stderr: expect.stringMatching(/--live/) })
  const crawl = await reopened(file)
  await crawl.call('crawl.configure', { scope: 'web', checkLinks: true, sitemaps: true, render: 'always' })
  await crawl.call('crawl.setExclusions', ['other.test'])
  expect(crawl.status).toMatchObject({ origin: 'imported', phase: 'finished', counts: { fetched: 1, queued: 0 } })
  for (const [name, args] of [['resume'], ['retry'], ['refetch', [0]], ['fetchNow', [1]]] as const)
    await expect(crawl.call(`crawl.${name}`, args as never)).rejects.toThrow(/was imported/)
  expect(web.hits).toEqual([])
})

test('an import asks only shorteners for its short links, whose answers hold in its own period', async () => {
  // Every site is played by a proxy of our own, so nothing leaves this machine.
  const proxy = await site({ 'http://bit.ly/one': movedTo('http://source.test/', 301) })
  const file = scratch('study.orb')
  const page = doc('Then', anchors('http://bit.ly/one', 'http://bit.ly/gone', '/missing'))
  await cli('import', scratch('then.warc', capture('http://blog.test/', page)), '-o', file)
  await startCli(['resume', file, '--short-links', '--delay', 0], { http_proxy: proxy.url() }).ended
  expect(new Set(proxy.paths().map((url) => new URL(url).host))).toEqual(new Set(['bit.ly']))
  expect((await exported(file, '--sites', '--at', 2011)).edges).toMatchObject([{ target: 'source.test' }])
})

test('the live web becomes a period of its own, beside the archive’s', async () => {
  const { web, file } = await importedBesideItsSite()
  await cli('resume', file, '--live', '--delay', 0)
  const titles = async (...period: unknown[]) => (await exported(file, ...period)).pages.map(({ title }) => title)
  expect([await titles(), await titles('--at', 2011)]).toEqual([['Today', 'Another of today'], ['Then']])
  expect(web.paths()).toEqual(['/', '/new'])
})

test('with all time for its period, it only fills the gaps', async () => {
  const { web, file } = await importedBesideItsSite()
  await cli('resume', file, '--live', '--at', 'all', '--delay', 0)
  expect([(await exported(file)).pages.length, web.paths()]).toEqual([2, ['/missing']])
})

test('a network with addresses goes on to be crawled, and stays as a period', async () => {
  const [a, b] = [await site({ '/': doc('A') }, { name: 'a' }), await site({}, { name: 'b' })]
  b.routes['/'] = doc('B', anchors(a.url()))
  const file = scratch('network.orb')
  await cli('import', scratch('edges.csv', `source,target\n${a.url()},${b.url()}\n`), '-o', file)
  await cli('resume', file, '--live', '--delay', 0)
  const sources = async (...period: unknown[]) =>
    (await exported(file, '--sites', ...period)).edges.map(({ source }) => source)
  expect([await sources(), await sources('--at', 'imported')]).toEqual([
    [expect.stringContaining('b.localhost')],
    [expect.stringContaining('a.localhost')],
  ])
})

test('the past is not crawled without an archive, nor an archive’s copy on the live site', async () => {
  const web = await site({ '/': doc('Today') })
  const copy = `https://web.archive.org/web/2009/${web.url('/then')}`
  const { file, stderr } = await crawled(web.url(), copy)
  expect(stderr).toMatch(/is an archive’s copy/)
  expect(await tryCli('resume', file, '--at', 2009)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--archive/),
  })
  await expect(newCrawl([web.url()], { at: '2009' })).rejects.toThrow(/only be crawled in an archive/)
  expect(web.paths()).toEqual(['/'])
})

test('the phase and the notice follow from what is left to do, also after reopening', async () => {
  const web = await site({ '/': anchors('/a/1', '/a/2'), '*': doc('Inner') })
  const first = await newCrawl([web.url()], { maxPages: 1 })
  await finish(first)
  await first.close()
  const crawl = await reopened(first.path)
  const atLimit = { phase: 'finished', notice: { text: expect.stringMatching(/limit of 1 page is reached/) } }
  expect(crawl.status).toMatchObject(atLimit)
  await crawl.call('crawl.setExclusions', ['other.test'])
  expect(crawl.status).toMatchObject(atLimit)
  await crawl.call('crawl.configure', { maxPages: 9 })
  expect(crawl.status).toMatchObject({ phase: 'paused', notice: null })
  await crawl.call('crawl.setExclusions', [web.url('/a/')])
  expect(crawl.status).toMatchObject({ phase: 'finished', notice: null })
})
