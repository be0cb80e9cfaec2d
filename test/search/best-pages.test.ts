import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { open } from '../../src/main/api'
import { PART_NAMES, RELEVANCE_PARTS } from '../../src/shared/scoring'
import { cli, scratch } from '../support/lab'

test('the guide to the best pages says what the sample gives', async () => {
  const guide = readFileSync(new URL('../../docs/best-pages.md', import.meta.url), 'utf8').replace(/\s+/g, ' ')
  const file = scratch('sample.orb')
  await cli('sample', '-o', file)
  const study = await open(file, { blocking: true })
  const ranked = (by: string) => study.search({ query: 'web robots', by })
  const [[best], byText, [start]] = [await ranked('relevance'), await ranked('textinfo'), await ranked('start')]
  const hits = (await study.hits({ match: '"web robots"' })).filter(({ matching }) => matching)

  const partOf = (part: string) => best[`relevance${part[0].toUpperCase()}${part.slice(1)}`].toFixed(2)
  for (const claim of [
    `Choose the first, "${best.title}"`,
    ...RELEVANCE_PARTS.map((part) => `| ${PART_NAMES[part]} | ${partOf(part)} |`),
    `come fourth, behind "${byText[0].title}"`,
    `The first is "${start.title}", with a Start of ${start.start.toFixed(2)}`,
    `${hits.reduce((sum, { matching }) => sum + matching, 0)} pages on ${hits.length} sites`,
  ]) {
    expect(guide).toContain(claim)
  }
  expect([byText[3].url, start.textinfo]).toEqual([best.url, 0])
})
