import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Crawl } from '../../src/main/runtime/crawl'
import { finish, fresh, graphOf } from '../support/engine'
import { scratch, site } from '../support/lab'
import { after, anchors, doc, movedTo, nonsense, respond, type Route } from '../support/server'

const SIZE = 24
const index = fc.nat(SIZE - 1)
const node = fc.record({
  role: fc.constantFrom('page', 'page', 'page', 'page', 'page', 'frameset', 'nofollow', 'redirect', 'gone'),
  links: fc.array(index, { minLength: 2, maxLength: 4 }),
  wait: fc.nat(25),
})

test(
  'the graph is the same whatever the reply order, and wherever the crawl was interrupted',
  { timeout: 180_000 },
  async () => {
    const sites = await Promise.all(['in', 'out'].map((name) => site({}, { name })))
    const home = (n: number) => sites[Number(n % 4 === 3)]
    const url = (n: number) => home(n).url(`/${nonsense(n)}`)
    const routeOf = ({ role, links }, n: number): Route => {
      if (role === 'gone' && n) return respond(404)
      if (role === 'redirect' && n) return movedTo(url(links[0]))
      const extra = {
        frameset: `<iframe src="${url(links[0])}"></iframe>`,
        nofollow: n ? '<meta name=robots content=nofollow>' : '',
      }[role]
      return doc(nonsense(n), (extra ?? '') + anchors(...links.map(url)))
    }
    const comparable = async (path: string) =>
      Object.fromEntries(
        Object.entries(await graphOf(path)).map(
          ([key, { id: _id, hyperinfo, hyperinfoMax: _max, information: _sum, ...rest }]) => [
            key,
            { ...rest, hyperinfo: hyperinfo?.toFixed(6) },
          ],
        ),
      )

    await fc.assert(
      fc.asyncProperty(
        fc.array(node, { minLength: SIZE, maxLength: SIZE }),
        fc.record({ depth: fc.constantFrom(null, 2, 3), outside: fc.nat(2) }),
        fc.constantFrom('bfs' as const, 'dfs' as const),
        fc.integer({ min: 2, max: 10 }),
        async (nodes, limits, order, stopAfter) => {
          nodes.forEach((spec, n) => (home(n).routes[`/${nonsense(n)}`] = routeOf(spec, n)))
          const calm = await Crawl.create(scratch('calm.orb'), fresh([url(0)], { ...limits, concurrency: 1 }))
          await finish(calm)
          await calm.close()

          const interruption = new AbortController()
          let requests = 0
          nodes.forEach((spec, n) => {
            home(n).routes[`/${nonsense(n)}`] = (request, response) => {
              if (++requests === stopAfter) interruption.abort()
              after(spec.wait, routeOf(spec, n))(request, response)
            }
          })
          const first = await Crawl.create(scratch('rushed.orb'), fresh([url(0)], { ...limits, order, perHost: 6 }))
          await first.run(interruption.signal)
          await first.close()
          const second = await Crawl.open(first.path)
          await finish(second)
          await second.close()

          expect(await comparable(first.path)).toEqual(await comparable(calm.path))
        },
      ),
      { seed: 3, numRuns: 10, endOnFailure: true },
    )
  },
)
