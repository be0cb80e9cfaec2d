import { expect, test } from 'vitest'
import { importArchives, open } from '../../src/main/api'
import { withAnalysis } from '../../src/main/analysis/analysis'
import { groupNames } from '../../src/main/analysis/group-words'
import { fisher, logLikelihood, nameFrom } from '../../src/main/score/keyness'
import { cli, scratch, tryCli } from '../support/lab'
import { doc, nonsense } from '../support/server'
import { studyOf, warcOf } from './web'

const post = (n: number, text: string, cited = '') =>
  doc(
    nonsense(n),
    `<main><p>The council met on Monday and spoke of ${text}, as it had before. ${nonsense(n)} ${cited && `<a href="${cited}">here</a>`}</p></main>
    ${text.includes('ferr') ? '<footer><p>Printed by Inkwell</p></footer>' : ''}`,
  )
const range = (length: number) => Array.from({ length }, (_, i) => i)
const home = (i: number) => `http://s${i}.test/`

/** Two rings of five sites. The first site of each writes on and on about a hobby of its own. */
const WEB = Object.fromEntries([
  ...range(10).map((i) => [
    home(i),
    post(i, i < 5 ? ['the ferry', 'ferries'][i % 2]! : 'the toll bridge', home(5 * Number(i > 4) + ((i + 1) % 5))),
  ]),
  ...range(30).map((i) => [`${home(0)}${i}`, post(20 + i, 'chess, chess and chess')]),
  ['http://paper.test/', post(60, 'weather')],
  ['http://paper.test/2', post(61, 'weather')],
])
const CAMPS = ['url,camp', ...range(10).map((i) => `${home(i)},${i < 5 ? 'boat' : 'road'}`), 'paper.test,press'].join(
  '\n',
)

test('the words of a group are those that its sites share, and each finds its lines', async () => {
  const { study, file, warnings } = await studyOf(WEB)
  await cli('sites', file, '--corpus', scratch('camps.csv', CAMPS))
  const rows = await study.words({ code: 'Camp' })
  expect(rows).toMatchObject([
    { group: 'boat', term: 'ferry', sites: 5, groupSites: 5, pages: 5, groupPages: 35, shareElsewhere: 0 },
    { group: 'road', term: 'toll bridge', share: 1, match: '"toll bridge"' },
  ])
  expect(warnings.join()).toMatch(/Only one site .*: press/)
  for (const { match } of rows) expect(await study.concordance({ match })).toHaveLength(5)

  expect((await cli('words', file, '--code', 'community', '--top', 1)).stdout).toMatch(
    /^group,term,keyness,.*\n\d,(ferry|toll bridge),.*\n\d,(ferry|toll bridge),/,
  )
  expect(await tryCli('words', file, '--code', 'depth')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not by Depth'),
  })
  await expect(study.words({})).rejects.toThrow('Give either code or periods.')

  const names = await withAnalysis({ file }, (analysis) => {
    const sites = (hosts: string[]) => hosts.map((host) => analysis.graph.siteNames.indexOf(`${host}.test`))
    const rings = [0, 5].map((first) => sites(range(5).map((i) => `s${first + i}`)))
    const pairs = [sites(['s1', 's2']), sites(['s6', 's7'])]
    return Promise.all([groupNames(analysis, [...rings, sites(['paper'])]), groupNames(analysis, pairs)])
  })
  // Four sites out of five, or two against two, may share some word by chance.
  expect(names).toEqual([
    ['around s0.test', 'toll bridge', 'paper.test'],
    ['around s1.test', 'around s6.test'],
  ])
})

test('two periods are compared by the sites that were observed in both', async () => {
  const year = (when: number, text: (i: number) => string, sites: number) =>
    scratch(
      `${when}.warc`,
      warcOf(Object.fromEntries(range(sites).map((i) => [home(i), post(i, text(i))]))).replaceAll(
        '2020-02',
        `${when}-02`,
      ),
    )
  const warnings: string[] = []
  const control = { blocking: true, onWarning: (text: string) => void warnings.push(text) }
  const output = scratch('years.orb')
  const archives = [year(2010, (i) => (i < 4 ? 'the ferry' : 'cricket'), 10), year(2020, () => 'the tunnel', 4)]
  await importArchives(archives, { ...control, output })
  const rows = await (await open(output, control)).words({ periods: '2010,2020' })
  expect(rows.map(({ group, term }) => `${group} ${term}`)).toEqual(['2010 ferry', '2020 tunnel'])
  expect(warnings.slice(-2)).toEqual([
    'Left out for not being observed in every period: 6 sites.',
    expect.stringMatching(/may be chance.*: 2010, 2020/),
  ])
})

test('keyness is the G² of a two-by-two table, and a name takes only terms of many of the pages', () => {
  // scipy.stats.chi2_contingency([[30, 70], [10, 190]], correction=False, lambda_='log-likelihood')
  expect(logLikelihood(30, 100, 10, 200)).toBeCloseTo(34.025722587, 6)
  expect(fisher(5, 5, 0, 5)).toBeCloseTo(1 / 252, 12)
  expect(fisher(3, 4, 1, 4)).toBeCloseTo(17 / 70, 12)
  expect(logLikelihood(10, 200, 30, 100)).toBe(0)
  const terms = Object.entries({ rare: 0.1, 'toll bridge': 0.9, bridge: 0.9, river: 0.5, cars: 0.4 })
  expect(
    nameFrom(
      terms.map(([term, share]) => ({ term, share })),
      ['boats, river'],
    ),
  ).toBe('toll bridge, cars')
})
