import { createHash } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { finish, graphOf, newCrawl } from '../support/engine'
import { site } from '../support/lab'
import { anchors, computed, doc, movedTo, nonsense, type Route } from '../support/server'

const range = (length: number) => Array.from({ length }, (_, i) => i)
const numberIn = (url: URL) => Number(/-?\d+/.exec(url.pathname + url.search)?.[0] ?? 0)
const token = (url: URL) => createHash('md5').update(url.href).digest('hex')
const lettersOf = (url: URL) =>
  token(url)
    .replace(/\d/g, (digit) => 'ghijklmnop'[digit])
    .slice(0, 12)
const month = (n: number) =>
  new Date(Date.UTC(2020, n)).toLocaleDateString('en', { month: 'long', year: 'numeric', timeZone: 'UTC' })

async function crawlBehind(entry: string, render: (url: URL) => Route) {
  const web = await site({
    '/': doc('Home', anchors(entry, '/about')),
    '/about': doc('About', anchors('/team')),
    '/team': doc('Team'),
    '*': computed(render),
  })
  const crawl = await newCrawl([web.url()], { maxPages: 1500, perHost: 4 })
  const { holes } = await finish(crawl)
  const graph = await graphOf(crawl.path)
  expect(graph[web.url('/team')]).toMatchObject({ state: 'fetched', blackHole: null })
  return { web, crawl, graph, holes, spent: web.paths().length - 3 }
}

const FILTERS = ['colour', 'size', 'brand', 'shape', 'cloth', 'sort']

function filteredShop(url: URL) {
  const options = FILTERS.flatMap((name) => range(3).map((value) => [name, nonsense(value)]))
  const links = options.map(
    ([name, value]) => `/shop?${new URLSearchParams({ ...Object.fromEntries(url.searchParams), [name]: value })}`,
  )
  const items = range(12).filter((i) => token(url)[i] > '7')
  return doc(
    'Shop',
    `<p>Showing ${[...url.searchParams.values()].join(' ')}<p>${items.map((i) => nonsense(100 + i)).join(' ')}<p>${anchors(...links)}`,
  )
}

const pricedItems = (url: URL) =>
  range(20)
    .filter((i) => token(url)[i] > '7')
    .map((i) => `<li>${nonsense(100 + i)}<br>${((i * 7) % 40) + 1} €`)
    .join('')

/** 30 pages with worded paths, each of which links to all. */
function tour(hrefOf: (page: string) => string, url: URL) {
  const name = url.pathname.split('/').at(-1)!
  const clock = url.searchParams.has('n') ? 0 : performance.now() / 1e5
  return doc('Tour', `<p>All about ${name}s, in ${clock} s<p>${anchors(...range(30).map((i) => hrefOf(nonsense(i))))}`)
}

describe('traps are cut off', () => {
  const TRAPS: [string, string, number, string, (url: URL) => Route][] = [
    ['redirects without end', 'redirect-loop', 25, '/r/0', (url) => movedTo(`/r/${numberIn(url) + 1}`)],
    ['a redirect to itself', 'redirect-loop', 2, '/self', () => movedTo('/self')],
    ['a relative link', 'repeating-path', 6, '/a/b/', () => doc('Same', anchors('a/b/'))],
    [
      'a relative link on pages that echo their path',
      'repeating-path',
      10,
      '/a/',
      (url) => doc(url.pathname, anchors('a/')),
    ],
    [
      'a menu of relative links',
      'repeating-path',
      100,
      '/x/',
      () => doc('Our firm', anchors('news/', 'shop/', 'help/', 'jobs/')),
    ],
    [
      'a counter of identical pages',
      'endless-sequence',
      40,
      '/list?page=1',
      (url) => doc('No results', anchors(`/list?page=${numberIn(url) + 1}`)),
    ],
    [
      'a counter with a clock',
      'endless-sequence',
      40,
      '/n/1',
      (url) =>
        doc(
          `Item ${numberIn(url)}`,
          `Made ${new Date().toISOString()} in ${performance.now() / 1e5} s ${anchors(`/n/${numberIn(url) + 1}`)}`,
        ),
    ],
    [
      'a calendar with a page for each day',
      'endless-sequence',
      250,
      '/month/0',
      (url) => {
        const n = numberIn(url)
        if (url.pathname.startsWith('/day')) return doc(`${url.pathname.split('/')[3]} ${month(n)}`, 'No events')
        return doc(
          month(n),
          anchors(...range(28).map((day) => `/day/${n}/${day + 1}`), `/month/${n - 1}`, `/month/${n + 1}`),
        )
      },
    ],
    [
      'a session id in the path',
      'duplicate-space',
      60,
      '/s/start/',
      (url) => doc('Welcome', anchors(`/s/${lettersOf(url)}/`)),
    ],
    [
      'a session id on a whole shop',
      'duplicate-space',
      300,
      '/shop/a',
      (url) =>
        doc(
          url.pathname.split(';')[0],
          anchors(...range(30).map((i) => `/shop/${nonsense(i)};jsessionid=${token(url)}`)),
        ),
    ],
    ['filter combinations', 'duplicate-space', 400, '/shop', filteredShop],
    [
      'filters in the path, in the order of choosing',
      'duplicate-space',
      600,
      '/shop/',
      (url) => {
        const offered = range(12)
          .map(nonsense)
          .filter((filter) => !url.pathname.includes(filter))
        return doc('Shop', pricedItems(url) + anchors(...offered.map((filter) => `${url.pathname}${filter}/`)))
      },
    ],
    [
      'filters at fixed places in the path',
      'duplicate-space',
      600,
      '/shop/any/any/any/any/any',
      (url) => {
        const chosen = url.pathname.split('/')
        const offered = range(5).flatMap((place) =>
          range(4).map((value) => chosen.with(place + 2, nonsense(10 * place + value)).join('/')),
        )
        return doc('Shop', pricedItems(url) + anchors(...offered))
      },
    ],
    [
      'a tag of any name on every link',
      'duplicate-space',
      200,
      '/tour/start',
      (url) => tour((page) => `/tour/${page}?from=${url.pathname.slice(6)}&via=menu`, url),
    ],
    [
      'the number of the last page on every link',
      'duplicate-space',
      250,
      '/tour/start',
      (url) => tour((page) => `/tour/${page}?n=${parseInt(token(new URL(url.pathname, url)).slice(0, 3), 16)}`, url),
    ],
    [
      'a session id on pages with changing tips',
      'duplicate-space',
      200,
      '/tour/start',
      (url) => tour((page) => `/tour/${page}?k=${token(url)}`, url).replace('<p>', `<ul>${pricedItems(url)}</ul><p>`),
    ],
    [
      'a session id as the first folder',
      'duplicate-space',
      200,
      '/x/start',
      (url) => tour((page) => `/(S(${token(url)}))/${page}`, url),
    ],
    [
      'a calendar with a token in its text',
      'endless-sequence',
      60,
      '/c/0',
      (url) =>
        doc(
          month(numberIn(url)),
          `<p>Nothing is planned.<p>Reply ${lettersOf(url)}<p>${anchors(`/c/${numberIn(url) + 1}`)}`,
        ),
    ],
    [
      'a calendar that tells the length of its months and who is online',
      'endless-sequence',
      60,
      '/c/0',
      (url) => {
        const n = numberIn(url)
        const days = new Date(Date.UTC(2020, n + 1, 0)).getUTCDate()
        const footer = `<p>Day ${n * 30} of the era<p>${parseInt(token(url).slice(0, 2), 16)} users online`
        return doc(month(n), `<p>${days} days without events${footer}<p>${anchors(`/c/${n - 1}`, `/c/${n + 1}`)}`)
      },
    ],
    [
      'a counter with a token in its text',
      'endless-sequence',
      60,
      '/c/0',
      (url) => doc('Nothing', `<p>Trace ${lettersOf(url)}<p>${anchors(`/c/${numberIn(url) + 1}`)}`),
    ],
    [
      'a calendar with a grid, an export, a visitor count and a button for sharing',
      'endless-sequence',
      110,
      '/c/0',
      (url) => {
        const n = numberIn(url)
        if (url.pathname === '/export')
          return (_, response) => response.writeHead(200, { 'content-type': 'text/calendar' }).end()
        const weeks = range(5).map(
          (week) =>
            `<tr><th>${((4 * n + week) % 52) + 1}${range(7)
              .map((day) => `<td>${((7 * week + day + n) % 31) + 1}<td>0 events`)
              .join('')}`,
        )
        const extras = `<img src="/hit?on=${n}" width=1><img src="/logo?r=${token(url)}">${anchors(`/export?of=${n}`, `http://share.test/?page=${n}`)}`
        return doc(month(n), `<table>${weeks.join('')}</table>${extras}${anchors(`/c/${n + 1}`)}`)
      },
    ],
  ]
  test.each(TRAPS)('%s', async (_, kind, budget, entry, render) => {
    const { holes, spent } = await crawlBehind(entry, render)
    expect([...new Set(holes.map((hole) => hole.kind))]).toEqual([kind])
    expect(spent).toBeLessThanOrEqual(budget)
  })
})

describe('no false alarm', () => {
  const next = (url: URL, last: number, prefix = '/p/') =>
    numberIn(url) < last ? anchors(`${prefix}${numberIn(url) + 1}`) : ''
  const SITES: [string, number, string, (url: URL) => Route][] = [
    ['a long list', 120, '/p/1', (url) => doc('News', nonsense(numberIn(url)) + next(url, 120))],
    [
      'a long list in Chinese',
      80,
      '/p/1',
      (url) => doc('新闻', `第${numberIn(url)}页${String.fromCharCode(0x4e00 + numberIn(url))}${next(url, 80)}`),
    ],
    [
      'a list of measurements',
      80,
      '/p/1',
      (url) =>
        doc(
          'Rain',
          `<table>${range(8)
            .map((i) => `<tr><td>${numberIn(url) * 97 + i}.5`)
            .join('')}</table>${next(url, 80)}`,
        ),
    ],
    ...Object.entries({
      'a gauge': (n: number) => `The river stood at ${200 + ((n * n * 41) % 173)} cm.`,
      'a thermometer': (n: number) => `<p>${month(n)}: ${8 + ((n * n * 7 + n) % 13)} °C at noon.`,
      'a meter': (n: number) => `Used so far: ${4000 + n * n} kWh.`,
      'a price with a comma': (n: number) => `<p>${month(n)}<dl><dt>Kurs<dd>1,${10 + ((n * n * 29) % 83)}</dl>`,
      'a calendar with one word a page': (n: number) => `<h1>${month(n)}</h1><p>The name of the day is ${nonsense(n)}.`,
    }).map(([name, text]): (typeof SITES)[number] => [
      name,
      70,
      '/p/1',
      (url) => doc('Readings', `${text(numberIn(url))}<p>${next(url, 70)}`),
    ]),
    ['a gallery', 80, '/p/1', (url) => doc('Photo', `<img src="/img/${numberIn(url)}.jpg">${next(url, 80)}`)],
    [
      'pictures known by their query',
      60,
      '/p/1',
      (url) => doc('Photo', `<img src="/show?id=${numberIn(url)}">${next(url, 60)}`),
    ],
    [
      'slides as backgrounds',
      60,
      '/p/1',
      (url) => doc('Slide', `<div style="background:url('/s/${numberIn(url)}')"></div>${next(url, 60)}`),
    ],
    [
      'films from another site',
      60,
      '/p/1',
      (url) => doc('Film', `<iframe src="http://films.test/v/${numberIn(url)}"></iframe>${next(url, 60)}`),
    ],
    [
      'downloads known by their type',
      180,
      '/p/1',
      (url) => {
        if (url.pathname === '/get')
          return (_, response) => response.writeHead(200, { 'content-type': 'text/csv' }).end()
        const n = numberIn(url)
        return doc('Data', url.pathname === '/print' ? '' : anchors(`/print?n=${n}`, `/get?n=${n}`) + next(url, 60))
      },
    ],
    [
      'downloads that are not requested',
      60,
      '/p/1',
      (url) => doc('Data', anchors(`http://files.test/${numberIn(url)}.dat`) + next(url, 60)),
    ],
    [
      'a few small numbers a day',
      90,
      '/p/1',
      (url) =>
        doc(
          'Wind',
          `<table>${range(4)
            .map((i) => `<tr><td>${6 * i}:00<td>${parseInt(token(url)[i], 16)} m/s`)
            .join('')}</table>${next(url, 90)}`,
        ),
    ],
    [
      'a calendar with events',
      60,
      '/p/1',
      (url) =>
        doc(
          month(numberIn(url)),
          `<p>Talk: ${nonsense(numberIn(url))} and ${nonsense(900 + numberIn(url))}${next(url, 60)}`,
        ),
    ],
    [
      'a language that changes few pages',
      81,
      '/docs',
      (url) => {
        if (url.pathname === '/docs')
          return doc(
            'Docs',
            anchors(...['en', 'ro'].flatMap((lang) => range(40).map((i) => `/d/${nonsense(i)}?lang=${lang}`))),
          )
        return doc(url.pathname)
      },
    ],
    [
      'a bare index of real articles',
      120,
      '/p/1',
      (url) =>
        url.pathname.startsWith('/p/')
          ? doc('Index', next(url, 60) + anchors(`/story/${numberIn(url)}`))
          : doc(nonsense(numberIn(url))),
    ],
    [
      'look-alikes under an index that is itself a look-alike',
      202,
      '/p/1',
      (url) =>
        url.pathname.startsWith('/p/')
          ? doc('Stations', next(url, 2) + anchors(...range(100).map((i) => `/station/${numberIn(url) * 1000 + i}`)))
          : doc('Station'),
    ],
    [
      'many short runs of empty pages',
      241,
      '/threads',
      (url) => {
        const page = Number(url.searchParams.get('page'))
        if (url.pathname === '/threads') return doc('Threads', anchors(...range(40).map((i) => `/t/${i}?page=1`)))
        return doc('Thread', page < 6 ? anchors(`${url.pathname}?page=${page + 1}`) : nonsense(numberIn(url)))
      },
    ],
    [
      'real folders of one name',
      5,
      '/a/',
      (url) => doc(nonsense(url.pathname.length), url.pathname.length < 11 ? anchors('a/') : ''),
    ],
    [
      'a chain of 15 redirects',
      16,
      '/r/0',
      (url) => (numberIn(url) < 15 ? movedTo(`/r/${numberIn(url) + 1}`) : doc('End')),
    ],
  ]
  test.each(SITES)('%s', async (_, requests, entry, render) => {
    const { holes, spent } = await crawlBehind(entry, render)
    expect([holes, spent]).toEqual([[], requests])
  })
})

test('a finding has its pattern, entry and evidence, and can be overruled', async () => {
  const { web, crawl, graph, holes } = await crawlBehind('/p/1', (url) =>
    doc(`Page ${numberIn(url)}`, numberIn(url) < 90 ? anchors(`/p/${numberIn(url) + 1}`) : ''),
  )
  expect(holes).toMatchObject([
    { pattern: web.url('/p/*'), entry: web.url('/p/1'), evidence: expect.stringMatching(/^25 pages/) },
  ])
  expect(Object.values(graph).filter(({ state }) => state === 'skipped')).toMatchObject([
    { blackHole: 'endless-sequence' },
  ])

  await crawl.call('crawl.allowHole', holes[0].id)
  expect((await finish(crawl)).counts).toMatchObject({ fetched: 93, skipped: 0 })
  expect(Object.values(await graphOf(crawl.path)).filter(({ blackHole }) => blackHole)).toEqual([])
})

test('hosts without end are cut off, and a network of bare blogs is not', async () => {
  const web = await site({
    '*': (request, response) => {
      const url = new URL(`http://${request.headers.host}/`)
      const [name, platform] = url.hostname.split('.')
      const n = range(80).map(nonsense).indexOf(name)
      const names =
        platform === 'blogs'
          ? [n + 1, n >> 1, n >> 2, n >> 3].map((i) => nonsense(i % 80))
          : range(3).map((i) => lettersOf(new URL(`/${i}`, url)))
      const links = names.map((other) => `<a href="http://${other}.${platform}.localhost:${url.port}/">${other}</a>`)
      response.writeHead(200, { 'content-type': 'text/html' }).end(doc(name, links.join('')))
    },
  })
  const seeds = ['parked', 'blogs'].map((platform) =>
    web.url().replace('127.0.0.1', `${nonsense(0)}.${platform}.localhost`),
  )
  const { holes, counts } = await finish(await newCrawl(seeds, { maxPages: 1000 }))
  expect(holes).toMatchObject([{ pattern: '*.parked.localhost' }])
  expect(counts.fetched).toBeLessThan(80 + 150)
})

test.each(['bfs', 'dfs'])('a trap that cannot be proven does not starve its site: %s', async (order) => {
  const web = await site({
    '/': doc('Home', anchors('/maze/0', '/guide/1')),
    '*': computed((url) => {
      const n = numberIn(url)
      // The guide's pages are slow to read, and the maze must not run ahead meanwhile.
      if (url.pathname.startsWith('/guide'))
        return doc(nonsense(n), '<p><i>Long</i>'.repeat(10_000) + (n < 12 ? anchors(`/guide/${n + 1}`) : ''))
      return doc(
        'Maze',
        `<p>${nonsense(n)} is made up<p>${anchors(...range(4).map((i) => `/maze/${(4 * n + i + 1) % 1e9}`))}`,
      )
    }),
  })
  await finish(await newCrawl([web.url()], { maxPages: 350, order }))
  expect(web.paths()).toContain('/guide/12')
})
