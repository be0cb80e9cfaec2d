// Crawlee, tuned: storage in memory, full concurrency from the start, and a seen-set before the queue. Prints its pages.
import { createRequire } from 'node:module'

const [start, home] = process.argv.slice(2)
const { CheerioCrawler, Configuration, log } = createRequire(`${home}/`)('@crawlee/cheerio')
const origin = `${new URL(start).origin}/`
const seen = new Set([start])
let pages = 0

log.setLevel(log.LEVELS.OFF)
const crawler = new CheerioCrawler(
  {
    minConcurrency: 8,
    maxConcurrency: 8,
    maxRequestRetries: 0,
    useSessionPool: false,
    persistCookiesPerSession: false,
    async requestHandler({ $, request, response }) {
      if (response.statusCode === 200) pages++
      const fresh = []
      for (const href of new Set($('a[href]').map((_, { attribs }) => attribs.href.split('#')[0]))) {
        const url = URL.parse(href, request.loadedUrl)?.href
        if (!url?.startsWith(origin) || seen.has(url)) continue
        seen.add(url)
        fresh.push({ url, uniqueKey: url })
      }
      if (fresh.length) await crawler.requestQueue.addRequests(fresh)
    },
  },
  new Configuration({ persistStorage: false }),
)
await crawler.run([start])
console.log(pages)
