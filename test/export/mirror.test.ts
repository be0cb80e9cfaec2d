import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { cssTemplate } from '../../src/main/export/mirror/css'
import { markupTemplate } from '../../src/main/export/mirror/markup'
import { Names } from '../../src/main/export/mirror/names'
import { normaliseUrl } from '../../src/main/graph/url'
import { cli, crawled, scratch, site, tryCli } from '../support/lab'
import { anchors, asText, doc, movedTo, respond } from '../support/server'
import { file as archived } from './warc-records'

const shown = (template) => template.map((p) => (typeof p === 'string' ? p : p.quote(`${p.role}:${p.href}`))).join('')
const tagged = (type: string, body: string | Buffer) => (request, response) =>
  (request.headers['if-none-match'] ? respond(304) : respond(200, { 'content-type': type, etag: '"1"' }, body))(
    request,
    response,
  )

async function mirrored(web, file: string, folder = scratch('mirror'), ...options: string[]) {
  const { stderr } = await cli('export', file, '--format', 'mirror', '-o', folder, ...options)
  const path = (name: string) => join(folder, `127.0.0.1_${web.port}`, name)
  return { folder, stderr, path, read: (name: string) => readFileSync(path(name), 'utf8') }
}

test('names are distinct, portable and inside the folder, whatever the addresses', async () => {
  const piece = fc.constantFrom(
    ...'a A / / .html %2e %2f %5c .. CON nul. %20 : ? * %00 %ff é e%CC%81 ß SS index ~1'.split(' '),
    'ж'.repeat(70),
  )
  const paths = fc.array(fc.array(piece, { maxLength: 12 }), { maxLength: 30 })
  const property = fc.property(paths, (lists) => {
    const names = new Names(['index.html'])
    const urls = new Set(lists.map((list) => normaliseUrl(`http://index.html/${list.join('')}`)!))
    const files = [...urls].map((url) => names.claim(url, ['html']))
    const folded = ['index.html', ...files].map((file) => file.normalize().toUpperCase())
    expect(new Set(folded).size).toBe(folded.length)
    expect(folded.filter((file) => folded.some((other) => other.startsWith(`${file}/`)))).toEqual([])
    for (const file of files) expect(file.length).toBeLessThan(220)
    for (const part of files.flatMap((file) => file.split('/'))) {
      expect(part).not.toMatch(/^$|^\.|[. ]$|[\0-\x1f<>:"\\|?*]|^(con|nul) *(\.|$)/i)
      expect(Buffer.byteLength(part)).toBeLessThan(200)
    }
  })
  await fc.assert(property, { seed: 7, numRuns: 200 })
})

test('addresses are found in style sheets, but not in comments, text or namespaces', () => {
  const kept = `/* url(a) */ @namespace url(n); p{content:"url(b)";fill:url(#c);mask:url(data:x)}`
  expect(shown(cssTemplate(kept))).toBe(kept)
  expect(shown(cssTemplate(`@import 'a';p{x:URL( b\\29  );y:image-set("c" 1x, url("d") type("e"))}`))).toBe(
    `@import "part:a";p{x:url("part:b)");y:image-set("part:c" 1x, url("part:d") type("e"))}`,
  )
})

test('a style sheet of any allowed size can be taken apart', () => {
  const data = `data:${'A'.repeat(15e6)}`
  for (const css of [`url(${data})`, `url("${data}")`, `/*${data}`]) expect(cssTemplate(css)).toHaveLength(1)
})

test('addresses are found in markup, and nothing else is touched', () => {
  const source =
    `<!doctype html><!-- <a href=c> --><html><head><base href=/b/ target=_top><meta charset=latin2>` +
    `<link rel=stylesheet href=s integrity=x><style>p{x:url(u)}</style></head>` +
    `<A HREF='a?x&amp;y' hidden>é</A><img srcset="a,b 1x, c 2x" style="x:url(v)"><script>"<a href=d>"</script>`
  expect(
    shown(markupTemplate(source, 'html')).replace(/<meta charset="utf-8"\/><meta [^>]*script-src[^>]*>/, 'HEAD'),
  ).toBe(
    `<!doctype html>HEAD<!-- <a href=c> --><html><head><base  target=_top>` +
      `<link rel=stylesheet href="part:s" ><style>p{x:url("part:u")}</style></head>` +
      `<A href="link:a?x&amp;y" hidden>é</A><img srcset="part:a,b 1x, part:c 2x, " style="x:url(&quot;part:v&quot;)">` +
      `<script>"<a href=d>"</script>`,
  )
})

test('links lead to files or to the web, in UTF-8, with no request', async () => {
  const latin2 = Buffer.from(
    '<meta charset="iso-8859-2"><base href="/docs/"><title>Ia\xbai</title><a href="../#top">',
    'latin1',
  )
  const web = await site({
    '/': doc(
      'Home',
      `${anchors('/old#part', '/gone', '/notes', 'mailto:a@b.test', 'file:///etc/passwd')}<img src=p.png>`,
    ),
    '/old': movedTo('/docs/a%20b'),
    '/docs/a%20b': respond(200, { 'content-type': 'text/html' }, latin2),
    '/notes': asText('<b>plain</b>'),
  })
  const { file } = await crawled(web.url())
  const requests = web.hits.length
  const { read, folder } = await mirrored(web, file)
  expect([...read('index.html').matchAll(/(?:href|src)="(.*?)"/g)].map(([, href]) => href)).toEqual([
    'docs/a%20b.html#part',
    web.url('/gone'),
    'notes.txt',
    'mailto:a@b.test',
    'about:blank',
    web.url('/p.png'),
  ])
  expect(read('docs/a b.html')).toMatch(/<title>Iaşi<\/title><a href="..\/index.html#top">/)
  expect(read('docs/a b.html')).not.toMatch(/8859|base href/)
  expect(read('notes.txt')).toBe('\ufeff<b>plain</b>')
  expect(JSON.parse(readFileSync(join(folder, 'provenance.json'), 'utf8')).seeds).toEqual([web.url()])
  expect(web.hits).toHaveLength(requests)
})

test('assets are fetched politely, and a second export touches only what changed', async () => {
  const other = await site({ '*': tagged('image/png', 'x') }, { name: 'other' })
  const images = ['/private/a.png', other.url('/b.png'), '/away.png', '/absent.png'].map((src) => `<img src="${src}">`)
  const web = await site({
    '/robots.txt': asText('User-agent: *\nDisallow: /private'),
    '/': doc('Home', `<link rel=stylesheet href="/style?v=1">${images.join('')}${anchors('/same', '/sub/leaving')}`),
    '/same': doc('Same'),
    '/sub/leaving': doc('Leaving'),
    '/style?v=1': tagged('text/css', '@import "css/more.css";'),
    '/css/more.css': tagged(
      'text/css',
      Buffer.from('@charset "iso-8859-2";@import "/style?v=1";p{content:"\xba";x:url(../i.png)}', 'latin1'),
    ),
    '/i.png': tagged('image/png', 'picture'),
    '/away.png': movedTo(other.url('/c.png')),
  })
  const first = await crawled(web.url())
  const { read, path, folder, stderr } = await mirrored(web, first.file, undefined, '--assets')
  expect(read('index.html')).toContain('href="style%40v%3D1.css"')
  expect(read('css/more.css')).toBe('\ufeff@import "../style%40v%3D1.css";p{content:"ş";x:url("../i.png")}')
  expect(read('i.png')).toBe('picture')
  expect(other.hits).toEqual([])
  expect(web.paths()).not.toContain('/private/a.png')
  expect(stderr).toMatch(/robots.txt[^]*2 assets.*Outside the scope[^]*404/)

  const kept = ['same.html', 'i.png', 'css/more.css']
  for (const name of kept) utimesSync(path(name), 1, 1)
  writeFileSync(path('mine.txt'), 'a note')
  web.routes['/'] = doc('Changed', `<link rel=stylesheet href="/style?v=1">${anchors('/same')}`)
  const second = await crawled(web.url())
  await mirrored(web, second.file, folder, '--assets')
  expect(web.hits.at(-1)).toMatchObject({ path: '/i.png', headers: { 'if-none-match': '"1"' } })
  await mirrored(web, second.file, folder)
  expect(read('index.html')).toMatch(/Changed.*href="style%40/)
  expect(kept.map((name) => statSync(path(name)).mtimeMs)).toEqual([1000, 1000, 1000])
  expect([existsSync(path('sub')), read('mine.txt')]).toEqual([false, 'a note'])
})

test('assets keep the pace of the crawl', async () => {
  const web = await site({
    '/': doc('Home', '<img src=a.png><img src=b.png><img src=c.png>'),
    '*': tagged('image/png', 'x'),
  })
  const { file } = await crawled(web.url(), '--delay', 150)
  await mirrored(web, file, undefined, '--assets')
  const [robots, ...rest] = web.hits.slice(2)
  expect(rest.map((hit) => hit.path)).toEqual(['/a.png', '/b.png', '/c.png'])
  expect(rest.at(-1)!.at - robots.at).toBeGreaterThan(2 * 150)
})

test('files that are not the mirror’s own are never harmed', async () => {
  const web = await site({ '/': doc('Home', anchors('/sub/a')), '/sub/a': doc('A') })
  const { file } = await crawled(web.url())
  const mine = scratch('index.html', 'mine')
  const refusal = await tryCli('export', file, '--format', 'mirror', '-o', dirname(mine))
  expect(refusal).toMatchObject({ status: 2, stderr: expect.stringMatching(/not a mirror/) })
  expect(readdirSync(dirname(mine))).toEqual(['index.html'])

  const { folder, path } = await mirrored(web, file, join(dirname(mine), 'mirror'))
  writeFileSync(join(folder, '.orbweaver/mirror.json'), '{"files":["../index.html"],"assets":[]}')
  await mirrored(web, file, folder)
  expect(readFileSync(mine, 'utf8')).toBe('mine')

  const outside = scratch('outside')
  mkdirSync(outside)
  rmSync(path('sub'), { recursive: true })
  symlinkSync(outside, path('sub'), 'junction')
  expect((await tryCli('export', file, '--format', 'mirror', '-o', folder)).stderr).toMatch(/symbolic link/)
  expect(readdirSync(outside)).toEqual([])
})

test('an archive’s files are all there, under endings that run nothing, and a picture keeps its fallback', async () => {
  const picture = '<picture><source srcset="/gone.webp"><img src="/a.png" srcset="/gone.png 2x, /b.png 3x"></picture>'
  const kept = { '/a.png': 'image/png', '/b.png': 'image/png', '/levels.csv': 'text/csv', '/song': 'audio/ogg' }
  const active = {
    '/feed.xml': 'application/xml',
    '/run.bat': 'application/octet-stream',
    '/app.js': 'text/javascript',
  }
  const files = Object.entries({ ...kept, ...active }).map(([path, type]) => archived(path, type, 'bytes'))
  const home = archived('/', 'text/html', doc('Home', `${picture}<audio src="/song"></audio>${anchors('/levels.csv')}`))
  const [study, folder] = [scratch('a.orb'), scratch('mirror')]
  await cli('import', scratch('a.warc', Buffer.concat([home, ...files])), '-o', study)
  await cli('export', study, '--format', 'mirror', '-o', folder)
  expect(readdirSync(join(folder, 'a.test')).sort().join(' ')).toBe(
    'a.png app.js.txt b.png feed.xml.txt index.html levels.csv run.bat.bin song.ogg',
  )
  expect(readFileSync(join(folder, 'a.test/index.html'), 'utf8')).toMatch(
    /<source srcset=""><img src="a.png" srcset="b.png 3x, ">.*<audio src="song.ogg">.*href="levels.csv"/,
  )
})

test('a drawing keeps its shapes, text and abbreviations', () => {
  const source = `<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]>
    <svg xmlns="&ns;" viewBox="0 0 9 9"><style><![CDATA[g>a{fill:url("p.png")}]]></style><text>a &lt; b&nbsp;</text></svg>`
  expect(shown(markupTemplate(source, 'svg'))).toBe(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><style>g>a{fill:url("part:p.png")}</style><text>a &lt; b\u00a0</text></svg>',
  )
})
