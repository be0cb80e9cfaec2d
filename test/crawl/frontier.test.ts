import { expect, test } from 'vitest'
import { Frontier } from '../../src/main/crawl/frontier'

test('a host that was busy when its turn came is not left behind while the others fill every slot', () => {
  const frontier = new Frontier(() => ({ delay: 0, perHost: 2, order: 'bfs' }))
  for (const name of ['a', 'b', 'c']) for (let id = 0; id < 20; id++) frontier.push(`http://${name}/`, id, id)
  function take() {
    const host = frontier.next(1)!
    host.queue.pop()
    frontier.begin(host, 0)
    frontier.offer(host)
    return host
  }
  const slow = take()
  let last = take()
  frontier.end(slow)
  const served = Array.from({ length: 9 }, () => {
    frontier.end(last)
    last = take()
    return last.name
  })
  expect(new Set(served)).toEqual(new Set(['a', 'b', 'c']))
})
