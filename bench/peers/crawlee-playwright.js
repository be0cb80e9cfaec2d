// Crawlee's Playwright crawler, tuned: storage in memory, and all its pages from the start. Prints its pages.
import { createRequire } from 'node:module'

const [start, home, executablePath, pagesAtOnce] = process.argv.slice(2)
const { PlaywrightCrawler, Configuration, log } = createRequire(`${home}/`)('@crawlee/playwright')
let pages = 0

log.setLevel(log.LEVELS.OFF)
const crawler = new PlaywrightCrawler(
  {
    minConcurrency: Number(pagesAtOnce),
    maxConcurrency: Number(pagesAtOnce),
    maxRequestRetries: 0,
    useSessionPool: false,
    browserPoolOptions: { useFingerprints: false },
    // The browser must not call its maker.
    launchContext: {
      launchOptions: { executablePath, args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'] },
    },
    async requestHandler({ page, enqueueLinks }) {
      // Unlike Orbweaver, it is told what to wait for.
      await page.waitForSelector('#root p')
      await page.content()
      pages++
      await enqueueLinks()
    },
  },
  new Configuration({ persistStorage: false }),
)
await crawler.run([start])
console.log(pages)
