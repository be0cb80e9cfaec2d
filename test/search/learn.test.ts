import { readFileSync } from 'node:fs'
import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { linkPriorities } from '../../src/main/score/link-priorities'
import { cli, scratch } from '../support/lab'
import { doc, nonsense } from '../support/server'
import { ROOT, studyOf } from './web'

const KINDS = { recipe: ['flour', 'oven', 'butter', 'whisk'], match: ['goal', 'referee', 'penalty', 'keeper'] }
const kindOf = (n: number) => (n % 2 ? 'recipe' : 'match')
const WEB = {
  ...Object.fromEntries(
    Array.from({ length: 40 }, (_, n) => [
      `/${n}`,
      doc(nonsense(n), `Today: ${KINDS[kindOf(n)].toSpliced((n >> 1) % 4, 1).join(' ')}`),
    ]),
  ),
  '/both': doc('Mixed', 'Today: flour goal'),
}
const table = (labelOf: (n: number) => string, rows = 20) =>
  scratch(
    'examples.csv',
    `Label;URL\n${Array.from({ length: rows }, (_, n) => `${labelOf(n)};${ROOT}/${n}`).join('\n')}`,
  )

test('labels are learnt with their words, and a doubtful page gets the least confidence', async () => {
  const { study } = await studyOf(WEB)
  const { rows, accuracy, labels } = await study.learn({ examples: table((n) => (n === 3 ? 'Recipe' : kindOf(n))) })
  expect(accuracy).toBe(1)
  for (let n = 0; n < 40; n++)
    expect(rows.find(({ url }) => url === `${ROOT}/${n}`)).toMatchObject({ label: kindOf(n), predicted: n >= 20 })
  expect(rows.toSorted((a, b) => a.confidence - b.confidence)[0].url).toBe(`${ROOT}/both`)
  expect(rows.find(({ url }) => url.endsWith('/39')).words).toMatch(/^(flour|oven|butter|whisk) /)

  const goal = labels.find(({ label }) => label === 'recipe').words
  const links = ['Butter and flour', 'The referee'].map((anchor) => ({ url: ROOT, anchor, block: 0 }))
  const [baking, football] = linkPriorities(goal, { lang: null, terms: '' }, links, [])
  expect([baking > 0.3, football]).toEqual([true, 0])
})

test('labels that the pages do not bear out get a low accuracy and a low confidence', async () => {
  const { study } = await studyOf(WEB)
  const { accuracy, rows } = await study.learn({ examples: table((n) => (n % 16 < 8 ? 'early' : 'late'), 32) })
  expect(accuracy).toBeLessThan(0.7)
  expect(Math.max(...rows.filter((row) => row.predicted).map((row) => row.confidence))).toBeLessThan(0.8)
})

test('saved suggestions stay apart from the codes, and are no examples of the next round', async () => {
  const { study, file } = await studyOf(WEB)
  const { stdout, stderr } = await cli('learn', file, '--examples', table(kindOf), '--code', 'kind', '--save')
  expect(parse(stdout, { columns: true })).toHaveLength(41)
  expect(stderr).toContain('Right for 100% of the 20 examples')
  const output = scratch('text.jsonl')
  await study.export({ format: 'text', output })
  const lines = readFileSync(output, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  expect(lines[1].codes).toEqual({ kind: 'recipe' })
  expect([lines[39].codes, lines[39].predicted]).toEqual([
    {},
    { kind: { value: 'recipe', confidence: expect.any(Number) } },
  ])
  expect((await study.learn({ code: 'kind' })).labels.map(({ examples }) => examples)).toEqual([10, 10])

  const accepted = scratch('accepted.csv', `url,label\n${ROOT}/39,RECIPE\n${ROOT}/38,Match`)
  const { labels, name } = await study.learn({ examples: accepted, code: 'Kind', save: true })
  expect([name, ...labels.map(({ label }) => label)]).toEqual(['kind', 'match', 'recipe'])
})

test('unusable examples are refused, and missing ones are reported', async () => {
  const { study, warnings } = await studyOf(WEB)
  const learn = (text: string) => study.learn({ examples: scratch('examples.csv', `url,label\n${text}`) })
  await expect(learn(`${ROOT}/1,a\n${ROOT}/2,a`)).rejects.toThrow('two values or more')
  await expect(learn(`${ROOT}/1,a\n${ROOT}/1#top,b`)).rejects.toThrow('line 3')
  await expect(study.learn({ code: 'kind' })).rejects.toThrow('No page has the code')
  expect((await learn(`${ROOT}/1,a\n${ROOT}/2,b\n${ROOT}/absent,b`)).accuracy).toBeNull()
  expect(warnings.join()).toContain('no such page: line 4')
})
