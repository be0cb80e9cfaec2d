// Files that a release saved. They are never made again: each must open, whole, in every later release.
import { readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { Preferences } from '../../src/main/app/preferences'
import { cli, exported, scratch } from '../support/lab'

const released = (name: string) => readFileSync(new URL(`released/${name}`, import.meta.url))

test('a crawl of format version 1 opens, is searched, and resumes', async () => {
  const file = scratch('old.orb', gunzipSync(released('version-1.orb.gz')))
  const { pages, graph } = await exported(file)
  expect([pages.length, graph.scoring.query, graph.settings.maxPages]).toEqual([20, 'web robots', 20])
  expect(pages.filter(({ textinfo }) => textinfo === 1)).toHaveLength(1)
  await cli('resume', file, '--max-pages', 30)
  expect((await exported(file)).pages).toHaveLength(30)
})

test('settings of version 1 are kept whole, also beside a field that is wrong or unknown', () => {
  const stored = JSON.parse(String(released('settings-1.json')))
  expect(new Preferences(dirname(scratch('settings.json', JSON.stringify(stored)))).values).toMatchObject(stored)

  const folder = dirname(scratch('settings.json', JSON.stringify({ ...stored, theme: 7, later: true })))
  new Preferences(folder).update({ folder: 'elsewhere' })
  expect(new Preferences(folder).values).toMatchObject({ ...stored, theme: 'system', later: true, folder: 'elsewhere' })
})
