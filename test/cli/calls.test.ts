import { existsSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { cli, crawled, exported, scratch, site, tryCli } from '../support/lab'
import { doc } from '../support/server'

test.each([
  [['--delay', 'soon'], /--delay must be a whole number/],
  [['--scope', 'galaxy'], /--scope must be one of path, host, site, web/],
  [['--f-in', 1], /--f-in must be a number from 0/],
  [['--order', 'best'], /needs a query/],
  [['--exclude', 're:('], /--exclude has a pattern that cannot be read/],
  [['--contact', 'a\r\nX-Evil: 1'], /--contact must be one line/],
  [['--preset', 'mine'], /--preset must be one of/],
  [['--seeds', 'no-such-list.txt'], /no-such-list.txt cannot be read/],
  [['--frobnicate'], /unknown option/],
])('%j is refused before anything is made', async (options, message) => {
  const file = scratch('crawl.orb')
  expect(await tryCli('crawl', 'http://a.invalid/', '-o', file, ...options)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  })
  expect(existsSync(file)).toBe(false)
})

test('a file is overwritten only with --force, and never by its own export', async () => {
  const web = await site({ '/': doc('Home') })
  const file = scratch('notes.orb', 'notes')
  expect((await tryCli('crawl', web.url(), '-o', file)).status).toBe(2)
  expect(readFileSync(file, 'utf8')).toBe('notes')
  await cli('crawl', web.url(), '-o', file, '--force', '--delay', 0)
  expect((await tryCli('export', file, '--format', 'json', '-o', file)).status).toBe(2)
  expect((await exported(file)).pages).toHaveLength(1)
})

test('the scoring of a crawl holds for its exports, unless they say otherwise', async () => {
  const web = await site({ '/': doc('Home') })
  const { file, graph } = await crawled(web.url(), '--query', 'home', '--preset', 'Marchiori 1997', '--k', 3)
  expect(graph.scoring).toMatchObject({ query: 'home', fIn: 0, fOut: 0.75, k: 3 })
  expect((await exported(file, '--f-in', 0.1)).graph.scoring).toEqual({ ...graph.scoring, fIn: 0.1 })
})

test('the sample web goes through the real crawler, and shows each kind of black hole', async () => {
  const file = scratch('sample.orb')
  expect((await cli('sample', '-o', file)).stdout).toMatch(/by HYPERINFO\n.*\n +0\.00 .*Reading list/)
  const { nodes, pages } = await exported(file)
  expect(pages.length).toBeGreaterThan(300)
  expect(new Set(nodes.map(({ blackHole }) => blackHole))).toEqual(
    new Set([null, 'redirect-loop', 'repeating-path', 'endless-sequence', 'duplicate-space']),
  )
})
