import { parse } from 'csv-parse/sync'
import { describe, expect, test } from 'vitest'
import { pageRanks } from '../../src/main/graph/pagerank'
import { figuresOf, pairedTest } from '../../src/main/score/metrics'
import { cli, crawled, exported, scratch, site, tryCli } from '../support/lab'
import { anchors, doc, movedTo, nonsense } from '../support/server'

async function smallWeb() {
  const web = await site({
    '/': doc('Home', anchors('/hub', '/popular', '/hidden', '/bread')),
    '/hub': doc('Reading list', anchors('/old', '/popular')),
    '/old': movedTo('/best'),
    '/best': doc('Spiders', `spiders ${anchors('/popular')}`),
    '/popular': doc('News', 'Much weather, some sport, recipes, letters, puzzles and a spider'),
    '/hidden': doc('Spiders', `<meta name="robots" content="noindex"> ${anchors('/best')}`),
    '/bread': doc('Bread'),
  })
  return { web, file: (await crawled(web.url())).file }
}

describe('search and evaluate', () => {
  test('each ranking has its own order, and none lists a noindex page', async () => {
    const { web, file } = await smallWeb()
    const found = async (...options: unknown[]) => {
      const { stdout } = await cli('search', file, '--query', '"spiders" OR (*', '--k', 1, ...options)
      return parse<{ url: string }>(stdout, { columns: true }).map(({ url }) => url.replace(web.url(''), ''))
    }
    expect(await found()).toEqual(['/best', '/hub', '/popular', '/'])
    expect(await found('--by', 'textinfo')).toEqual(['/best', '/popular'])
    expect(await found('--by', 'visibility')).toEqual(['/popular', '/best'])
    expect(await found('--by', 'pagerank', '--top', 1)).toEqual(['/popular'])

    const run = await cli('search', file, '--topics', scratch('topics', 'a\tspiders\nb\tthe\nc\tbread'), '--top', 1)
    expect(
      run.stdout
        .trim()
        .split('\n')
        .map((line) => line.split(' ').slice(0, 4).join(' ')),
    ).toEqual([`a Q0 ${web.url('/best')} 1`, `c Q0 ${web.url('/bread')} 1`])
    expect(run.stderr).toContain('only stop words, which are not searched: b')
    for (const wrong of [[], ['--query', 'a', '--by', 'luck'], ['--query', 'a', '--top', 0]]) {
      expect((await tryCli('search', file, ...wrong)).status).toBe(2)
    }
  })

  test('a judgement counts where its address ends, and one that is not in the crawl counts as missed', async () => {
    const { web, file } = await smallWeb()
    const topics = scratch('topics', '1\tspiders\n2\tbread')
    const qrels = scratch(
      'qrels',
      ['/old', '/best', '/hub', '/absent'].map((path) => `1 0 ${web.url(path)} 1`).join('\n'),
    )
    const { stdout, stderr } = await cli('evaluate', file, '--topics', topics, '--qrels', qrels)
    expect(stdout).toMatch(/^INFORMATION +0\.6667 +0\.2000 +0\.7654 +\+100\.0% +1 +0 +1\.0000$/m)
    expect(stdout).toMatch(/^1 +3 +0\.6667 +0\.3333 +0\.1667 +0\.1667 +\d\.\d{4} +\d\.\d{4}$/m)
    expect(stderr).toMatch(/left out .*: 2\.\n.* 1 of 3 relevant documents/)
  })

  test('the figures follow their definitions', () => {
    const { ap, p10, ndcg10 } = figuresOf([0, 2, 0, 1, 0, 0, 0, 0, 0, 0, 1], [1, 1, 2, 1])
    expect(ap).toBeCloseTo((1 / 2 + 2 / 4 + 3 / 11) / 4, 12)
    expect(p10).toBe(0.2)
    expect(ndcg10).toBeCloseTo(
      (2 / Math.log2(3) + 1 / Math.log2(5)) / (2 + 1 / Math.log2(3) + 1 / 2 + 1 / Math.log2(5)),
      12,
    )
  })

  test('the paired test is exact for few topics, and near the sign test for many equal differences', () => {
    expect([[], [0, 0], [0.1, 0.2, 0.3, 0], [0.3, 0.2, -0.1]].map(pairedTest)).toEqual([1, 1, 2 / 8, 4 / 8])
    expect(pairedTest([...Array(15).fill(0.1), ...Array(5).fill(-0.1)])).toBeCloseTo(0.0414, 2)
  })

  test('PageRank shares out the rank of a page without links, among pages only', () => {
    const graph = { size: 3, offsets: Int32Array.of(0, 1, 1, 1), targets: Int32Array.of(1), site: new Int32Array(3) }
    expect([...pageRanks(graph, Uint8Array.of(1, 1, 0))]).toEqual([
      expect.closeTo(1 / 2.85, 9),
      expect.closeTo(1.85 / 2.85, 9),
      0,
    ])
  })
})

describe('the scores of a crawl', () => {
  test('a frame lends its text and links, and a redirect costs no click', async () => {
    const other = await site({ '/': doc('Spiders') }, { name: 'other' })
    const web = await site({
      '/': '<title>Frames</title><frameset><frame src="/outer"></frameset>',
      '/outer': doc('Outer', '<iframe src="/moved"></iframe>'),
      '/moved': movedTo('/menu'),
      '/menu': doc('Menu', `silk ${anchors('/refresh', '/away', '/')}`),
      '/refresh': '<meta http-equiv="refresh" content="0; url=/away">',
      '/away': movedTo(other.url()),
    })
    const { file } = await crawled(web.url(), '--outside', 1)
    const silk = (await exported(file, '--query', 'silk')).node(web.url())
    expect(silk.textinfo).toBeGreaterThan(0)
    expect(silk.hyperinfo).toBe(0)
    const spiders = await exported(file, '--query', 'spiders', '--preset', 'marchiori-1997')
    expect(spiders.node(web.url())).toMatchObject({ textinfo: 0, hyperinfo: 0.75, hyperinfoMax: 0.75 })
  })

  test.each([
    ['anchor text', '<a href="/t">spiders</a>'],
    ['the words round a link', `<p>All on spiders: ${anchors('/t')}`],
  ])('best-first order follows %s, and stays on the topic', async (_, cue) => {
    const routes = {
      '/': doc('Home', `${['/a', '/b', '/c'].map((path) => `<p>Baking ${anchors(path)}<p>Rye`).join('')} ${cue}`),
    }
    const grow = (path: string, topic: string, depth: number) => {
      const children = depth ? [`${path}x`, `${path}y`] : []
      routes[path] = doc(nonsense(Object.keys(routes).length), `${topic} ${anchors(...children)}`)
      for (const child of children) grow(child, topic, depth - 1)
    }
    for (const path of ['/a', '/b', '/c', '/t']) grow(path, path === '/t' ? 'spiders' : 'baking', 3)
    const web = await site(routes)
    await crawled(web.url(), '--order', 'best', '--query', 'spider', '--max-pages', 12)
    expect(web.paths().filter((path) => path.startsWith('/t')).length).toBeGreaterThanOrEqual(10)
  })
})
