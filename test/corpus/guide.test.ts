// Walks "A map of a debate", and finds each of its numbers on the page.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { withAnalysis } from '../../src/main/analysis/analysis'
import { network } from '../../src/main/api/network'
import { sampleCrawl } from '../../src/main/api/sample'
import { sites } from '../../src/main/api/sites'
import { words } from '../../src/main/api/words'
import { Crawl } from '../../src/main/runtime/crawl'
import { sitesHandlers } from '../../src/main/view/sites'
import { finish } from '../support/engine'
import { scratch } from '../support/lab'

const guide = readFileSync(new URL('../../docs/first-study.md', import.meta.url), 'utf8').replaceAll(/\s+/g, ' ')
const says = (text: string) => expect.soft(guide.includes(text), text).toBe(true)

test('the guide to a map of a debate gives the numbers that the product does', async ({ onTestFinished }) => {
  const crawl = await Crawl.create(scratch('dam.orb'), sampleCrawl(true, 0))
  onTestFinished(() => crawl.close())
  const file = crawl.path
  const quiet = { blocking: true, onWarning() {} }
  const ask = (name: string, args?: unknown) =>
    withAnalysis({ file }, (analysis) => sitesHandlers[name]({ analysis }, args))
  await finish(crawl)

  const [first] = await sites(file, quiet)
  says(`The most cited of all is \`${first.site}\``)
  const withButtons = await sites(file, { ...quiet, links: ['text', 'template', 'button'] })
  for (const name of ['chirp.localhost', 'friendly.localhost']) {
    expect(withButtons.find(({ site }) => site === name)!.visibility).toBe(12)
    says(name)
  }
  const [tracker] = await sites(file, { ...quiet, links: ['embed'] })
  says(`${tracker.visibility} of the seeds load \`${tracker.site}\``)

  const like = (await ask('sites.parts', { site: first.site, by: 'author' })).map(({ prefix }) => prefix)
  const parts = like.map((name) => ({ name, prefixes: [name] }))
  await crawl.call('crawl.editCorpus', { kind: 'split', site: first.site, parts, later: { like, except: [] } })
  says(`Split off ${parts.length} sites`)

  const rounds: number[] = []
  for (let round = await ask('sites.snowball', 2); round.sites.length; round = await ask('sites.snowball', 2)) {
    rounds.push(round.sites.length)
    await crawl.call('crawl.editCorpus', { kind: 'snowball', least: 2, sites: round.sites, passedOver: [] })
    await finish(crawl)
  }
  expect(await ask('sites.platforms')).toEqual([])
  const corpus = (await sites(file, quiet)).filter(({ status }) => status === 'in')
  says(`takes in the ${rounds[0]} sites`)
  says(`After ${rounds.length} rounds in all it finds no more, and the corpus has ${corpus.length} sites`)
  expect(
    corpus
      .filter(({ coverage }) => coverage !== 'whole')
      .map(({ site, obstacle }) => [site, obstacle])
      .toSorted(),
  ).toEqual([
    ['district-council.localhost', 'bot-check'],
    ['valley-forum.localhost', 'parked'],
  ])
  says(`\`${corpus.toSorted((a, b) => b.betweenness - a.betweenness)[0].site}\`, the local paper`)

  const { communities, modularity, modularityByChance, ei, eiExpected, p } = await network(file, {
    ...quiet,
    code: 'stance',
    onlyIn: true,
  })
  const shown = (value: number) => value.toFixed(2).replace('-', '−')
  says(
    `${communities} communities, with a modularity of ${shown(modularity)} where chance gives ${shown(modularityByChance)}`,
  )
  says(`the ${corpus.filter(({ codes }) => codes.stance).length} coded sites the E-I index is ${shown(ei)}`)
  says(`Shuffling the stances gives ${shown(eiExpected)}`)
  expect(p).toBeLessThan(0.01)
  const terms = (await words(file, { ...quiet, code: 'community', top: 8 })).map(({ term }) => term)
  expect(terms).toEqual(expect.arrayContaining(['salmon', 'turbines']))
})
