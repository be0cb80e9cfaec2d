import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { withAnalysis } from '../../src/main/analysis/analysis'
import { groups, sites } from '../../src/main/api/sites'
import { sitesHandlers } from '../../src/main/view/sites'
import { finish, newCrawl } from '../support/engine'
import { scratch, site } from '../support/lab'
import { anchors, computed, doc, movedTo } from '../support/server'

const blocking = true
const ask = (file: string, name: string, args?: unknown) =>
  withAnalysis({ file }, (analysis) => sitesHandlers[name]({ analysis }, args))

/** One server for many hosts. In a page, `a/x` stands for http://a.localhost:port/x. */
async function web(pages: Record<string, string>) {
  const url = (short: string) => `http://${short.replace('/', `.localhost:${server.port}/`)}`
  const server = await site({
    '*': computed(({ hostname, pathname }) => {
      const key = hostname.replace('.localhost', '') + pathname
      const links = (pages[key] ?? '').split(' ').filter(Boolean)
      return links[0] === '→' ? movedTo(url(links[1])) : doc(key, anchors(...links.map(url)))
    }),
  })
  return { url, server }
}

test('a platform is told from a newspaper, from a blog’s posts, from a shortener and from sites with sections', async () => {
  const five = (form: string) =>
    ['ash', 'birch', 'cedar', 'elm', 'fir'].map((name) => form.replace('*', name)).join(' ')
  const sections = Object.fromEntries(
    five('firm/*/')
      .split(' ')
      .map((page) => [page, five('firm/*/')]),
  )
  const cited = ['*.hosted/', 'folders/*/', 'paper/*/2031/story.html', 'blog/why-the-*-fell/', 'firm/*/'].map(five)
  const desks = ['world', 'politics', 'sport', 'wirtschaft', 'obits', 'metro'].flatMap((name) => [
    `daily/${name}/`,
    `${name}.herald/`,
  ])
  const short = ['3xK9aB', 'Qz81mm', 'a7Tt0p', 'ZZk2Lq', 'p0w9Xc'].map((code) => `tiny/${code}`)
  cited.push(...desks, ...short)
  const { url } = await web({ 'a/': `${cited.join(' ')} uni/~mira/ uni/~radu/cv.html`, ...sections })
  const crawl = await newCrawl([url('a/'), url('firm/')])
  await finish(crawl)
  expect(
    (await ask(crawl.path, 'sites.platforms')).map((found) => `${found.site} ${found.authors}`).toSorted(),
  ).toEqual(['folders.localhost 5', 'hosted.localhost 5', 'uni.localhost 2'])
  const parts = await ask(crawl.path, 'sites.parts', { site: 'uni.localhost', by: 'author' })
  expect(parts.map(({ prefix }) => prefix)).toEqual(['uni.localhost/~mira', 'uni.localhost/~radu'])
})

test('one new author on a platform that was split is pointed out, and gets only their own folder', async () => {
  const { url } = await web({ 'a/': 'radio.hosted/ash/ radio.hosted/birch/ radio.hosted/cedar/ radio.hosted/elm/' })
  const crawl = await newCrawl([url('a/')])
  await finish(crawl)
  const parts = ['ash', 'birch', 'cedar'].map((name) => ({ name, prefixes: [`radio.hosted.localhost/${name}`] }))
  await crawl.call('crawl.editCorpus', { kind: 'split', site: 'hosted.localhost', parts })
  expect(await ask(crawl.path, 'sites.platforms')).toEqual([{ site: 'hosted.localhost', authors: 1 }])
  expect(await ask(crawl.path, 'sites.parts', { site: 'hosted.localhost', by: 'author' })).toEqual([
    { prefix: 'radio.hosted.localhost/elm', pages: 0, citedBy: 1 },
  ])
})

test('a seed’s codes follow its redirect, and a site that is taken in is entered where it is cited', async () => {
  const { url, server } = await web({ 'old/': '→ new/', 'new/': 'far/deep/page', 'far/deep/page': 'far/more' })
  const crawl = await newCrawl([url('old/')], { depth: 0 })
  await crawl.call('crawl.addSeeds', [{ url: url('old/'), bare: false, codes: { side: 'east' } }])
  await finish(crawl)
  const preview = await ask(crawl.path, 'sites.snowball', 1)
  expect(preview.sizes.slice(0, 2)).toEqual([1, 0])
  await crawl.call('crawl.editCorpus', { kind: 'snowball', least: 1, sites: preview.sites, passedOver: [] })
  await finish(crawl)
  expect(server.paths()).toEqual(['/', '/', '/deep/page'])
  const rows = await sites(crawl.path, { blocking })
  expect(rows.find((row) => row.site === 'new.localhost')).toMatchObject({
    status: 'in',
    pages: 1,
    codes: { side: 'east' },
  })
})

test('undoing a table takes back the seeds that its bare names became', async () => {
  const { url } = await web({ 'a/': 'b/' })
  const crawl = await newCrawl([url('a/')])
  await finish(crawl)
  const rows = [{ name: 'b.localhost', prefixes: ['b.localhost'], status: 'in', start: [], codes: [] }]
  const { text } = await crawl.call('crawl.editCorpus', { kind: 'table', source: 'sites.csv', rows })
  expect(text).toContain('It took 1 site into the corpus.')
  expect((await ask(crawl.path, 'sites.summary')).counts).toEqual({ in: 2, out: 0, undecided: 0 })
  await crawl.call('crawl.editCorpus', { kind: 'undo' })
  expect((await ask(crawl.path, 'sites.summary')).counts).toEqual({ in: 1, out: 0, undecided: 1 })
})

test('the table comes back without changing anything, whatever the codes are called', async () => {
  const { url } = await web({ 'a/': 'b/ c/x d/' })
  const crawl = await newCrawl([url('a/')])
  await finish(crawl)
  for (const name of ['pages', 'Status', 'name', 'url', '=sum', 'home page']) {
    await crawl.call('crawl.editCorpus', {
      kind: 'code',
      on: 'site',
      name,
      values: [
        ['a.localhost', '-1, "or" 2'],
        ['b.localhost', name],
      ],
    })
  }
  await crawl.call('crawl.editCorpus', { kind: 'decide', status: 'out', sites: [{ name: 'd.localhost', start: [] }] })
  await crawl.call('crawl.editCorpus', {
    kind: 'define',
    site: 'c.localhost',
    as: { name: '@C', prefixes: ['c.localhost/x'] },
  })
  await crawl.close()
  const [output, said] = [scratch('sites.csv'), [] as string[]]
  const before = await sites(crawl.path, { output, blocking })
  expect(await sites(crawl.path, { corpus: output, blocking, onStored: (text) => said.push(text) })).toEqual(before)
  expect(said).toEqual(['That changed nothing.'])
  expect(readFileSync(output, 'utf8')).not.toMatch(/(^|,)"?[=@-]/m)
  await expect(groups(crawl.path, { code: 'side', blocking })).rejects.toThrow(/No site has the code “side”/)
})
