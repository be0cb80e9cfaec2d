import { get, type IncomingHttpHeaders } from 'node:http'
import { text } from 'node:stream/consumers'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { DEBATE, SAMPLE, serveSample } from '../../src/main/sample'
import { cli, scratch } from '../support/lab'

interface Answer {
  status: number | undefined
  headers: IncomingHttpHeaders
  body: string
}

const ENDLESS = /\?month=|\?sid=|\/stacks\//
const COPY = 'http://library.localhost/services/hours-print.html'
const DEAD = [
  'http://bakehouse.localhost/bread/panettone.html',
  'http://crawler-lab.localhost/research/report-1.html',
  'http://library.localhost/collections/archive/buses.html',
  'http://library.localhost/collections/local/names.html',
  'http://library.localhost/exhibitions/winter.html',
  'http://observatory.localhost/planets/comet-log.html',
  'http://spiders.localhost/recording/atlas.html',
  'http://university.localhost/courses/retrieval/syllabus-1998.html',
]

let server: Awaited<ReturnType<typeof serveSample>>
const answers = new Map<string, Answer>()

function ask(url: string, headers: Record<string, string> = {}): Promise<Answer> {
  const { host, pathname, search } = new URL(url)
  return new Promise((resolve, reject) => {
    get({ host: '127.0.0.1', port: server.port, path: pathname + search, headers: { host, ...headers } }, (reply) => {
      text(reply).then((body) => resolve({ status: reply.statusCode, headers: reply.headers, body }), reject)
    }).on('error', reject)
  })
}

function linksOf(url: string, { headers, body }: Answer): string[] {
  const targets = [...body.matchAll(/(?:href|src)="([^"#]*)/gi)].map((match) => match[1] ?? '')
  if (headers.location) targets.push(headers.location)
  return targets.map((target) => new URL(target, url).href).filter((target) => target.startsWith('http'))
}

function pages(): [string, Answer][] {
  return [...answers].filter(([url, { body }]) => body.includes('name="author"') && url !== COPY)
}

beforeAll(async () => {
  server = await serveSample()
  const queue = new Set([...SAMPLE.seeds, ...DEBATE.seeds.map(({ url }) => url)])
  for (const url of queue) {
    const answer = await ask(url)
    answers.set(url, answer)
    if (!ENDLESS.test(url)) for (const target of linksOf(url, answer)) queue.add(target)
  }
})

afterAll(() => server.close())

test('every link stays in the sample and resolves, except the deliberate dead ones', () => {
  expect(new Set([...answers.keys()].map((url) => new URL(url).host))).toEqual(new Set(SAMPLE.hosts))
  expect([...answers.keys()].filter((url) => answers.get(url)?.status === 404).sort()).toEqual(DEAD)
})

test('the hub lacks the query words, and alone links to several of the strongest pages', async () => {
  expect((await ask(SAMPLE.hub)).body).not.toMatch(/web|robot/i)
  const strongest = pages().filter(([, { body }]) => /<title>.*web robots/i.test(body))
  const cited = (url: string, answer: Answer): number =>
    strongest.filter(([target]) => linksOf(url, answer).includes(target)).length
  const citing = pages().map(([url, answer]) => ({ url, count: cited(url, answer) }))
  expect(citing.filter(({ count }) => count > 1)).toEqual([{ url: SAMPLE.hub, count: 6 }])
})

test('each page has a title and an opening paragraph of its own', () => {
  expect(pages().length).toBeGreaterThan(300)
  for (const part of [/<title>.*/, /<p>.*/]) {
    const texts = pages().map(([, { body }]) => part.exec(body)?.[0].replace(/\d/g, ''))
    expect(new Set(texts).size).toBe(texts.length)
  }
})

test('the endless black holes keep leading to new addresses', async () => {
  const entries = [...answers.keys()].filter((url) => ENDLESS.test(url))
  expect(entries).toHaveLength(3)
  for (let url of entries) {
    const seen = new Set<string>()
    for (let step = 0; step < 30; step++) {
      seen.add(url)
      url = linksOf(url, await ask(url)).at(-1) ?? url
    }
    expect(seen.size).toBe(30)
  }
})

test('a conditional request answers 304 only for a current copy', async () => {
  const { etag = '', 'last-modified': modified = '' } = (await ask(SAMPLE.hub)).headers
  expect((await ask(SAMPLE.hub, { 'if-none-match': etag })).status).toBe(304)
  expect((await ask(SAMPLE.hub, { 'if-modified-since': modified })).status).toBe(304)
  expect((await ask(SAMPLE.hub, { 'if-none-match': '"old"', 'if-modified-since': modified })).status).toBe(200)
})

test('in the second half a round of snowball shows two camps, and the newspaper as the broker', async () => {
  const file = scratch('debate.orb')
  await cli('sample', '--debate', '-o', file)
  await cli('resume', file, '--snowball', 2)
  const { nodes } = JSON.parse((await cli('export', file, '--format', 'json', '--sites', '-o', '-')).stdout)
  const camps = nodes.filter(({ codes }) => codes.stance).map(({ codes, community }) => `${codes.stance} ${community}`)
  expect([camps.length, new Set(camps).size, new Set(nodes.map(({ community }) => community)).size]).toEqual([12, 2, 2])
  const brokers = nodes.sort((a, b) => b.betweenness - a.betweenness).slice(0, 2)
  expect(brokers.map(({ id }) => id).sort()).toEqual(['inkwell.localhost', 'valley-courier.localhost'])
})
