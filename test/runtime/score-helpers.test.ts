import { expect, test } from 'vitest'
import { startHelp } from '../../src/main/runtime/score-helpers'
import { HyperinfoSearch } from '../../src/main/score/hyperinfo'
import { SHARED_FROM } from '../../src/main/score/hyperinfo/model'

/** Sites that take turns, as in a crawl, with two links on each page. */
function largeSearch() {
  const size = SHARED_FROM
  const graph = {
    size,
    offsets: Int32Array.from({ length: size + 1 }, (_, page) => 2 * page),
    targets: Int32Array.from({ length: 2 * size }, (_, link) => ((link >> 1) + (link % 2 ? 7 : 1000)) % size),
    site: Int32Array.from({ length: size }, (_, page) => page % 7),
  }
  const text = Float64Array.from({ length: size }, (_, page) => Math.abs(Math.sin(page)))
  return new HyperinfoSearch(graph, text, { fIn: 0.2, fOut: 0.3, k: 2 })
}

test('helper threads give the very values of one thread', async () => {
  const [alone, helped] = [largeSearch(), largeSearch()]
  Array.from(alone.scoreAll())
  const help = startHelp(helped.work, 2)
  expect(await help.isWhole).toBe(true)
  help.stop()
  expect(alone.work.low.every((value) => value > 0)).toBe(true)
  for (const end of ['low', 'high'] as const)
    expect(helped.work[end].findIndex((value, page) => value !== alone.work[end][page])).toBe(-1)
})

test('a helper that ends early says that the scores are not whole', async () => {
  const help = startHelp(largeSearch().work, 1)
  help.stop()
  expect(await help.isWhole).toBe(false)
})
