import { existsSync, readFileSync } from 'node:fs'
import { parse } from 'csv-parse/sync'
import { describe, expect, test } from 'vitest'
import { cli, scratch, site, tryCli } from '../support/lab'
import { after, anchors, asText, doc, movedTo, nonsense } from '../support/server'

const rowsOf = (csv: string) => parse<Record<string, string>>(csv, { columns: true })

async function reranked(results: string, ...options: unknown[]) {
  const file = scratch('results.orb')
  const run = await cli('rerank', scratch('results.txt', results), '-o', file, '--delay', 0, ...options)
  return { ...run, file, rows: rowsOf(run.stdout) }
}

describe('rerank', () => {
  test('scores results where they end, k clicks deep on any site, and keeps those that it cannot fetch', async () => {
    const far = await site(
      { '/': doc('Index', anchors('/good')), '/good': doc('Spiders', anchors('/beyond')) },
      { name: 'far' },
    )
    const near = await site({
      '/robots.txt': asText('User-agent: *\nDisallow: /private'),
      '/lonely': doc('=Lonely', 'spiders and other things'),
      '/old': movedTo('/hub'),
      '/hub': doc('Hub', anchors(far.url())),
    })
    const scores = { '/lonely': 100, '/gone': 95, '/old': 90, '/private': 20, '/paper.pdf': 10 }
    const csv = ['url,score', ...Object.entries(scores).map(([path, score]) => `${near.url(path)},${score}`)].join('\n')
    const { rows, file, stdout } = await reranked(csv, '--query', 'spiders', '--f-in', 0.5, '--f-out', 0.5)

    expect(rows.map((row) => [row.rank, row.url, row.originalRank, row.information, row.state])).toEqual([
      ['1', near.url('/old'), '3', '1.15', 'fetched'],
      ['2', near.url('/lonely'), '1', '1', 'fetched'],
      ['3', near.url('/gone'), '2', '0.95', 'dead'],
      ['4', near.url('/private'), '4', '0.2', 'blocked'],
      ['5', near.url('/paper.pdf'), '5', '0.1', 'skipped'],
    ])
    expect(rows[0]).toMatchObject({
      finalUrl: near.url('/hub'),
      reason: 'Its links add 0.25 and move it up 2; “Spiders” gives 0.25.',
    })
    expect(rows[1]).toMatchObject({ title: "'=Lonely", reason: expect.stringContaining('move it down 1') })
    expect(rows[2].reason).toMatch(/^Not fetched .*404/)
    expect(far.paths()).toEqual(['/', '/good'])
    expect(near.paths().sort()).toEqual(['/gone', '/hub', '/lonely', '/old'])

    expect((await cli('rerank', file)).stdout).toBe(stdout)
    expect(rowsOf((await cli('rerank', file, '--k', 1)).stdout)[0].url).toBe(near.url('/lonely'))
  })

  test('measures the text of results without scores, and stores no password', async () => {
    const web = await site({ '/a': doc('Bread'), '/b': doc('Spiders') })
    const pasted = [web.url('/gone'), web.url('/a').replace('//', '//me:hunter2@'), web.url('/b')].join('\n')
    const { rows, file } = await reranked(pasted, '--query', 'spiders')
    expect(rows.map((row) => [row.originalRank, row.textinfo])).toEqual([
      ['3', '1'],
      ['2', '0'],
      ['1', ''],
    ])
    expect(rows[0].reason).toContain('Its text (1.00) moves it up 2')
    expect(readFileSync(file).includes('hunter2')).toBe(false)
  })

  test('prints the list although no result answers with a page', async () => {
    const web = await site({ '/a': movedTo('/b'), '/b': movedTo('/a'), '/cut': (request) => request.socket.destroy() })
    const { rows } = await reranked(`${web.url('/a')}\n${web.url('/cut')}`, '--query', 'spiders', '--retries', 0)
    expect(rows.map((row) => [row.rank, row.state, row.information])).toEqual([
      ['1', 'redirect', ''],
      ['2', 'failed', ''],
    ])
  })

  test('fetches every result although the neighbours of one use up the page limit', async () => {
    const paths = Array.from({ length: 20 }, (_, i) => `/${nonsense(i)}`)
    const quick = await site({ '/': doc('Quick', anchors(...paths)), '*': doc('Leaf') }, { name: 'quick' })
    const slow = await site(
      { '/robots.txt': after(700, asText('')), '/': movedTo('/end'), '/end': doc('Spiders') },
      { name: 'slow' },
    )
    const { rows, stderr } = await reranked(`${quick.url()}\n${slow.url()}`, '--query', 'spiders', '--max-pages', 4)
    expect(rows.map((row) => [row.url, row.state])).toEqual([
      [slow.url(), 'fetched'],
      [quick.url(), 'fetched'],
    ])
    expect(Number(rows[1].unfetched)).toBe(21 - quick.paths().length)
    expect(stderr).toContain('incomplete')
  })

  test('takes one topic of a run, or all with their queries, and compares the orders', async () => {
    const web = await site({
      '/a': doc('One'),
      '/b': doc('Two', anchors('/silk')),
      '/c': doc('Three', anchors('/rye')),
      '/silk': doc('Silk'),
      '/rye': doc('Rye'),
    })
    const run = [
      ['1', '/a', 1, 10],
      ['1', '/b', 2, 9],
      ['2', '/b', 1, 10],
      ['2', '/c', 2, 9],
    ]
      .map(([topic, path, rank, score]) => `${topic} Q0 ${web.url(`${path}`)} ${rank} ${score} engine`)
      .join('\n')
    const unmade = scratch('none.orb')
    const refused = await tryCli('rerank', scratch('run', run), '--query', 'silk', '-o', unmade)
    expect([refused.status, existsSync(unmade), web.hits]).toEqual([2, false, []])
    expect(refused.stderr).toContain('2 topics: 1, 2')
    expect((await reranked(run, '--query', 'rye', '--topic', 2)).rows.map(({ url }) => url)).toEqual([
      web.url('/c'),
      web.url('/b'),
    ])

    const { file, rows } = await reranked(run, '--topics', scratch('topics', '1\tsilk\n2\trye'))
    expect(rows.map((row) => `${row.topic}:${row.originalRank}`)).toEqual(['1:2', '1:1', '2:2', '2:1'])
    expect((await cli('rerank', file, '--format', 'trec')).stdout).toContain(`2 Q0 ${web.url('/c')} 1 1.1 `)
    const qrels = scratch('qrels', `1 0 ${web.url('/b')} 1\n2 0 ${web.url('/c')} 1`)
    const { rankings } = JSON.parse((await cli('evaluate', file, '--qrels', qrels, '--format', 'json')).stdout)
    expect(Object.fromEntries(rankings.map(({ ranking, mean }) => [ranking, mean.ap]))).toMatchObject({
      engine: 0.5,
      information: 1,
    })
  })
})

test('a TREC run gives back the ids as they were written, with scores that sort as the ranks do', async () => {
  const web = await site({ '/~a': doc('Same', 'weirs'), '/b': doc('Same', 'weirs'), '/': doc('Same', 'weirs') })
  const ids = [web.url('/%7ea'), `${web.url('/b')}#top`, web.url().slice(0, -1)]
  const run = ids.map((id, i) => `07 Q0 ${id} ${i + 1} 2.5 engine`).join('\n')
  const { stdout } = await cli(
    'rerank',
    scratch('run.txt', run),
    '-o',
    scratch('run.orb'),
    '--delay',
    0,
    '--query',
    'weirs',
    '--format',
    'trec',
  )
  const lines = stdout
    .trim()
    .split('\n')
    .map((line) => line.split(' '))
  expect(lines.map(([topic, , id]) => [topic, id])).toEqual(ids.map((id) => ['07', id]))
  const scores = lines.map((line) => Math.fround(Number(line[4])))
  expect(scores).toEqual([...new Set(scores)].sort((a, b) => b - a))
  expect(scores[2]).toBeCloseTo(1, 5)
})
