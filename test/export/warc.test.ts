import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { brotliCompressSync, gzipSync } from 'node:zlib'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { WARCParser } from 'warcio'
import { digest } from '../../src/main/crawl/digest'
import { doJob } from '../../src/main/runtime/jobs'
import { importArchives } from '../../src/main/import/warc/import'
import { dechunk } from '../../src/main/import/warc/payload'
import { eachRecord, openArchives } from '../../src/main/import/warc/archives'
import { CrawlWriter } from '../../src/main/store/writer'
import { cli, crawled, exported, scratch, site, tryCli } from '../support/lab'
import { anchors, asText, doc, movedTo, respond } from '../support/server'
import { at, http, packed, page, quietJob, record } from './warc-records'

const chunked = (...parts: Uint8Array[]) =>
  Buffer.concat(
    [...parts, ''].flatMap((part) => [`${part.length.toString(16)}\r\n`, part, '\r\n'].map((x) => Buffer.from(x))),
  )

async function imported(archives: Buffer[], ...seeds: string[]) {
  const [file, output] = [scratch('imported.orb'), scratch('out.json')]
  const paths = archives.map((bytes) => scratch('in.warc', bytes))
  const { warnings } = await importArchives(quietJob, { paths, output: file, seeds }, { digest })
  await doJob('export', { format: 'json', output }, { ...quietJob, file })
  const json = JSON.parse(readFileSync(output, 'utf8'))
  const pages = json.nodes.filter(({ state }) => state === 'fetched')
  const titles = Object.fromEntries(pages.map(({ id, title }) => [id.replace(at(''), ''), title]))
  const node = (url: string) => json.nodes.find(({ id }) => id === url)
  return { ...json, node, titles, warnings: warnings.join('\n'), file }
}

test('a crawl comes back from its own archive, which another reader accepts', async () => {
  const web = await site({
    '/robots.txt': asText('User-agent: *\nDisallow: /private'),
    '/': doc('Iași', anchors('/old', '/gone', '/private', '/data', '/zipped', '/loop', 'http://elsewhere.invalid/')),
    '/old': movedTo('/new'),
    '/new': doc('New spiders', `<img src="a.png">${anchors('/')}`),
    '/loop': movedTo('/loop'),
    '/data': respond(200, { 'content-type': 'application/json' }, '{}'),
    '/zipped': respond(200, { 'content-type': 'text/html', 'content-encoding': 'gzip' }, gzipSync(doc('Zipped'))),
  })
  const live = await crawled(web.url(), '--query', 'spiders')
  const [first, second] = [scratch('a.warc.gz'), scratch('b.warc.gz')]
  for (const path of [first, second]) await cli('export', live.file, '--format', 'warc', '-o', path)
  expect(readFileSync(first).equals(readFileSync(second))).toBe(true)

  const ids = new Set()
  const bodies = {}
  for await (const entry of WARCParser.iterRecords([readFileSync(first)])) {
    expect(entry.warcHeaders.statusline).toBe('WARC/1.1')
    expect(ids.has(entry.warcHeader('WARC-Record-ID'))).toBe(false)
    ids.add(entry.warcHeader('WARC-Record-ID'))
    if (entry.warcType === 'response') bodies[entry.warcTargetURI!] = await entry.contentText()
  }
  expect(bodies[web.url('/zipped')]).toBe(doc('Zipped'))
  expect(bodies).not.toHaveProperty([web.url('/data')])

  const requests = web.hits.length
  const back = await imported([readFileSync(first)])
  const sorted = (list) => list.map((item) => JSON.stringify(item)).sort()
  expect(sorted(back.nodes)).toEqual(sorted(live.nodes))
  expect(sorted(back.edges)).toEqual(sorted(live.edges))
  expect(back.graph).toMatchObject({ seeds: [web.url()], settings: live.graph.settings, archives: ['in.warc'] })
  expect(web.hits).toHaveLength(requests)
})

test('resuming an import fetches only what the archive lacked', async () => {
  const web = await site({ '/': doc('Home', anchors('/a')), '/a': doc('A') })
  const archive = scratch('short.warc')
  await cli('export', (await crawled(web.url(), '--max-pages', 1)).file, '--format', 'warc', '-o', archive)
  const { file } = await imported([readFileSync(archive)])
  await cli('resume', file, '--live', '--at', 'all', '--max-pages', 0)
  expect(web.paths()).toEqual(['/', '/a'])
})

test('a corpus table becomes a study, whose sites can then be crawled', async () => {
  const web = await site({ '/': doc('Home') })
  const file = scratch('table.orb')
  const { stderr } = await cli('import', scratch('sites.csv', `url,camp,pwd\n${web.url()},north,x\n`), '-o', file)
  expect([stderr, web.hits]).toEqual([expect.stringMatching(/pwd[^]*1 site/), []])
  await cli('resume', file, '--delay', 0)
  expect((await exported(file)).pages).toMatchObject([{ title: 'Home', codes: { camp: 'north' } }])
})

test('bodies are read however they were archived', async () => {
  const zipped = gzipSync(doc('Both'))
  const { titles, node, warnings } = await imported([
    packed([
      record('response', '/', http(doc('Brackets', anchors('/absent'))), { 'WARC-Target-URI': `<${at('/')}>` }),
      record('response', '/robots.txt', 'HTTP/1.1 200 OK\r\nContent-Type: text/plain\r\n\r\nUser-agent: *'),
      record(
        'response',
        '/both',
        http(
          chunked(zipped.subarray(0, 9), zipped.subarray(9)),
          'Transfer-Encoding: chunked\r\nContent-Encoding: gzip\r\n',
        ),
      ),
      record('response', '/br', http(brotliCompressSync(doc('Brotli')), 'content-encoding: br\r\n')),
      record('response', '/undone', http(doc('Undone'), 'Transfer-Encoding: chunked\r\nContent-Encoding: gzip\r\n')),
      record('response', '/continue', `HTTP/1.1 100 Continue\n\nHTTP/2 200\ncontent-type: text/html\n\n${doc('Bare')}`),
      record('resource', '/resource', doc('Resource'), { 'Content-Type': 'text/html' }),
      record('response', '/bomb', http(gzipSync(Buffer.alloc(17 << 20, 32)), 'Content-Encoding: gzip\r\n')),
      record('response', '/dns', '20200101 a.test. IN A', { 'WARC-Target-URI': 'dns:a.test' }),
      page('/part', 'Part', [], { 'WARC-Truncated': 'length' }),
    ]),
  ])
  expect(titles).toEqual({
    '/': 'Brackets',
    '/both': 'Both',
    '/br': 'Brotli',
    '/undone': 'Undone',
    '/continue': 'Bare',
    '/resource': 'Resource',
    '/part': 'Part',
  })
  expect(node(at('/absent'))).toMatchObject({ state: 'skipped', reason: 'Not in the archive' })
  expect(node(at('/bomb')).reason).toMatch(/size limit/)
  expect(node(at('/part')).reason).toMatch(/only a part/)
  expect(warnings).toMatch(/only in part: 1/)
})

test('the latest real answer wins and revisits find their bodies, in either order of the files', async () => {
  const digest = { 'WARC-Payload-Digest': `sha1:${createHash('sha1').update('x').digest('hex')}` }
  const later = { 'WARC-Date': '2021-01-01T00:00:00Z' }
  const old = packed([
    page('/', 'Old', ['/only-then']),
    page('/original', 'Shared', [], digest),
    page('/dated', 'Dated'),
    page('/flaky', 'Flaky'),
    page('/form', 'Form'),
  ])
  const refers = { 'WARC-Refers-To-Target-URI': at('/dated'), 'WARC-Refers-To-Date': '2020-01-01T00:00:00Z' }
  const recent = Buffer.concat([
    page('/', 'Recent', [], later),
    record('revisit', '/copy', http(''), { ...later, ...digest }),
    record('revisit', '/dated', '', { ...later, ...refers }),
    record('revisit', '/lost', http(''), { ...later, 'WARC-Payload-Digest': 'sha1:NONE' }),
    record('response', '/flaky', http('', '', 503), later),
    page('/form', 'Posted', [], { ...later, 'WARC-Record-ID': '<urn:1>' }),
    record('request', '/form', 'POST /form HTTP/1.1\r\n\r\n', { 'WARC-Concurrent-To': '<urn:1>' }),
  ])
  for (const files of [
    [old, recent],
    [recent, old],
  ]) {
    const { titles, node, warnings, graph } = await imported(files)
    expect(titles).toEqual({
      '/': 'Recent',
      '/original': 'Shared',
      '/copy': 'Shared',
      '/dated': 'Dated',
      '/flaky': 'Flaky',
      '/form': 'Form',
    })
    expect(node(at('/only-then'))).toBeUndefined()
    expect(node(at('/lost')).state).toBe('skipped')
    expect(warnings).toMatch(/1 revisit record/)
    expect(graph.started <= graph.ended).toBe(true)
  }
})

test('seeds are named, taken from Heritrix, or inferred', async () => {
  const pages = [
    page('/', 'Home', ['/a']),
    page('/a', 'A', ['/']),
    page('/leaf', 'Leaf'),
    page('/hub', 'Hub', ['/leaf', '/']),
  ]
  expect((await imported([packed(pages)])).graph.seeds).toEqual([at('/'), at('/hub')])
  const marked = record('metadata', '/hub', 'seed:\r\nfetchTimeMs: 3\r\n', {
    'Content-Type': 'application/warc-fields',
  })
  expect((await imported([packed([...pages, marked])])).graph.seeds).toEqual([at('/hub')])
  const named = await imported([packed(pages)], 'a.test/a', at('/nowhere'))
  expect([named.node(at('/')).depth, named.node(at('/hub')).depth]).toEqual([1, null])
  expect(named.warnings).toMatch(/nowhere is not in the archive/)
})

test('an archive cut at any byte gives its complete records, and a warning', async () => {
  const records = ['/', '/a', '/b'].map((path) => page(path, 'T'))
  for (const parts of [records, records.map((one) => gzipSync(one))]) {
    const whole = Buffer.concat(parts)
    const two = parts[0].length + parts[1].length
    for (let size = two + 1; size < whole.length - 4; size += 5) {
      const warnings: string[] = []
      let complete = 0
      const options = { job: quietJob, doing: '', warn: (text) => warnings.push(text) }
      await eachRecord(
        (await openArchives([scratch('cut.warc', whole.subarray(0, size))])).files,
        options,
        async (one) => {
          await one.finish()
          complete++
        },
      )
      expect(warnings, `at ${size}`).toEqual([expect.stringMatching(/is cut off/)])
      // The last bytes of a gzip member come after the record's content.
      expect(complete === 2 || (complete === 3 && whole.length - size < 20), `at ${size}`).toBe(true)
    }
  }
  const { titles, warnings } = await imported([
    packed(records).subarray(0, -40),
    Buffer.concat([page('/c', 'T'), Buffer.from('junk\n'), page('/d', 'T')]),
  ])
  expect(Object.keys(titles)).toEqual(['/', '/a', '/c', '/d'])
  expect(warnings).toMatch(/is cut off[^]*damaged in places/)
})

test('a damaged gzip member costs no record before it', async () => {
  const damaged = gzipSync(page('/b', 'B')).fill(0xff, 10, 30)
  const { titles, warnings } = await imported([Buffer.concat([packed([page('/', 'Home'), page('/a', 'A')]), damaged])])
  expect(titles).toEqual({ '/': 'Home', '/a': 'A' })
  expect(warnings).toMatch(/is damaged/)
})

test('chunks of any sizes join up again', async () => {
  const parts = fc.array(fc.uint8Array({ minLength: 1, maxLength: 40 }))

  await fc.assert(
    fc.property(parts, (pieces) => void expect(dechunk(chunked(...pieces))).toEqual(Buffer.concat(pieces))),
    { seed: 1 },
  )
})

test('a refused or cancelled import leaves an existing file alone, and nothing else behind', async () => {
  const { file } = await imported([page('/', 'Kept')])
  const before = readFileSync(file)
  const good = scratch('good.warc', page('/', 'Other'))
  const refusals = [
    [[scratch('notes.txt', 'hello\n'), '--force'], /is not a WARC file/],
    [[scratch('a.wacz', 'PK\x03\x04'), '--force'], /ZIP or WACZ file that is cut off/],
    [[scratch('empty.warc', ''), '--force'], /no archived web page.*is empty/],
    [[good, scratch('absent.warc'), '--force'], /does not exist/],
    [[good, '--force', '--seed', 'b.test'], /none of the seeds/],
    [[file, '--force'], /one of the archives/],
    [[good], /already exists/],
  ] as const
  for (const [args, message] of refusals) {
    expect(await tryCli('import', ...args, '-o', file)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    })
  }
  const request = { paths: [good], output: file, overwrite: true }
  const progress = (_done, _total, text) => {
    if (text.startsWith('Reading')) throw new Error('Cancelled.')
  }
  await expect(importArchives({ ...quietJob, progress }, request)).rejects.toThrow('Cancelled.')
  expect(readFileSync(file).equals(before)).toBe(true)
  expect(readdirSync(dirname(file))).toEqual(['imported.orb'])

  const open = CrawlWriter.open(file)
  expect((await tryCli('import', good, '--force', '-o', file)).stderr).toMatch(/in use/)
  open.close()
  await cli('import', good, '--force', '-o', file)
  expect((await exported(file)).pages[0].title).toBe('Other')
  expect(existsSync(`${file}-lock`)).toBe(false)
})
