import { renameSync } from 'node:fs'
import { expect, test } from 'vitest'
import { diff, recrawl } from '../../src/main/api'
import { nextVisit } from '../../src/main/runtime/visit'
import { isNews } from '../../src/shared/changes'
import { cli, crawled, exported, scratch, site } from '../support/lab'
import { anchors, doc, respond } from '../support/server'

test('what the researcher changes in an older file of a series holds for its next visit', async () => {
  const [a, b, c] = await Promise.all(['a', 'b', 'c'].map((name) => site({ '/': doc(name) }, { name })))
  const { file: first } = await crawled(a.url(), c.url())
  const second = scratch('second.orb')
  await cli('recrawl', first, '-o', second)
  await cli('resume', first, b.url(), '--retries', 7, '--corpus', scratch('out.csv', 'url,status\nc.localhost,out\n'))
  const { crawl, earlier } = nextVisit([second, first], scratch('third.orb'))
  expect([earlier, crawl.settings.retries]).toEqual([second, 7])
  expect(crawl.seeds.map(({ url }) => url)).toEqual([a.url(), c.url(), b.url()])
  expect(crawl.corpus).toMatchObject([{ kind: 'decide', status: 'out', sites: [{ name: 'c.localhost' }] }])
})

test('a series goes on when its newest file is moved away', async () => {
  const web = await site({ '/': doc('Home') })
  const { file } = await crawled(web.url())
  const watch = scratch('watch.orb')
  const onVisit = (visit) => void (visit.file === watch && renameSync(watch, scratch('elsewhere.orb')))
  const last = await recrawl(file, { output: watch, every: '1s', times: 2, onVisit, onWarning() {} })
  expect(last).toMatchObject({ earlier: file, remarks: [expect.stringMatching(/^watch.orb is no longer there/)] })
  expect((await exported(watch.replace('.orb', '-2.orb'))).pages).toHaveLength(1)
})

test('a site that stops answering is news once, and a script that is not run is named', async () => {
  const steady = await site({ '/': doc('Steady') }, { name: 'steady' })
  const failing = await site({ '/': doc('Failing', anchors('/a')), '/a': doc('A') }, { name: 'failing' })
  const script = scratch('rules.mjs', 'export const shouldFetch = () => true')
  const files = [(await crawled(steady.url(), failing.url(), '--retries', 0, '--script', script)).file]
  failing.routes['/'] = respond(500)
  const visits: { stderr: string; isNews: boolean }[] = []
  for (const next of [scratch('2.orb'), scratch('3.orb')]) {
    const { stderr } = await cli('recrawl', files[0], '-o', next)
    const { summary } = await diff(files[0], next, { blocking: true })
    visits.push({ stderr, isNews: isNews(summary) })
    files.unshift(next)
  }
  expect(visits.map((visit) => visit.isNews)).toEqual([true, false])
  expect(visits[0].stderr).toMatch(/rules.mjs .* was not run[^]*failing.localhost could not be read/)
})
