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

test('the hosts of a domain take turns at one pace, until an address shows that one is elsewhere', () => {
  const frontier = new Frontier(() => ({ delay: 100, perHost: 1, order: 'bfs' }))
  const names = ['a.uni.test', 'b.uni.test', 'c.uni.test', 'far.uni.test', 'other.test']
  for (const name of names) for (let id = 0; id < 3; id++) frontier.push(`http://${name}/`, id, id)
  frontier.locate('a.uni.test', ['192.0.2.1', '192.0.2.2'])
  frontier.locate('b.uni.test', ['192.0.2.2'])
  frontier.locate('far.uni.test', ['192.0.2.9'])
  frontier.locate('other.test', ['192.0.2.1'])
  const starts = Object.fromEntries(names.map((name) => [name, [] as number[]]))
  for (let now = 0; now < 1000; now += 10) {
    for (let host; (host = frontier.next(now));) {
      host.queue.pop()
      starts[host.name].push(now)
      frontier.begin(host, now)
      frontier.offer(host)
      frontier.end(host)
    }
  }
  expect(Object.values(starts)).toEqual([
    [0, 300, 600],
    [100, 400, 700],
    [200, 500, 800],
    [0, 100, 200],
    [0, 100, 200],
  ])
})
