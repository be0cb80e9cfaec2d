import { setImmediate as turn } from 'node:timers/promises'
import { brotliCompressSync, constants, deflateRawSync, deflateSync, gzipSync, zstdCompressSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { client, MAX_BYTES, outcome, rawServer } from './support'

const TEXT = Array.from({ length: 60 }, (_, n) => n * n).join(' ')
const OK = 'HTTP/1.1 200 OK\r\n'
const CHUNKED = `${OK}Transfer-Encoding: chunked\r\n\r\n`
const SIZE = TEXT.length.toString(16)
const GZIP = gzipSync(TEXT)
const ZSTD = [TEXT.slice(0, 90), TEXT.slice(90)].map((part) => zstdCompressSync(part))
const packed = (name: string, more = '') => `${OK}Content-Encoding: ${name}\r\n${more}\r\n`

type Parts = (string | Buffer)[]
const join = (parts: Parts) => Buffer.concat(parts.map((part) => Buffer.from(part as string, 'latin1')))

/** What the client makes of a reply, which must be the same when it comes at once and byte by byte. */
async function read(...parts: Parts) {
  const bytes = join(parts)
  const server = await rawServer(async (socket, request) => {
    if (!request.includes('/slowly')) return socket.end(bytes)
    for (const byte of bytes) await turn(socket.write(Buffer.of(byte)))
    socket.end()
  })
  const result = await outcome(client(), server.url)
  expect(await outcome(client(), `${server.url}slowly`)).toBe(result)
  return result
}

describe('a reply that a browser loads is read', () => {
  test.each<[string, ...Parts]>([
    ['line feeds alone', 'HTTP/1.1 200 OK\nServer: x\n\n', TEXT],
    ['mixed line ends', 'HTTP/1.1 200 OK\nA: b\rC: d\r\r\nE: f\n\r\n', TEXT],
    ['stray bytes first', '\xef\xbb\xbf', `${OK}\r\n`, TEXT],
    ['an odd status line', 'http/2   200\r\n\r\n', TEXT],
    ['no status', 'HTTP/1.0\r\n\r\n', TEXT],
    ['interim replies', 'HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 103 Early\r\nLink: </a>\r\n\r\n', `${OK}\r\n`, TEXT],
    ['lines that are no headers', `${OK} lead\r\nwords alone\r\nTwo words: x\r\n: x\r\nN\xe9: x\r\n\r\n`, TEXT],
    ['control characters', `${OK}A: \0\x01\x7f\r\n__proto__: x\r\nconstructor: y\r\n\r\n`, TEXT],
    ['a repeated length', `${OK}Content-Length: ${TEXT.length}\r\nContent-Length : ${TEXT.length}\r\n\r\n`, TEXT],
    ['a list of lengths', `${OK}Content-Length: ${TEXT.length}, ${TEXT.length}\r\n\r\n`, TEXT],
    ['a length that is no number', `${OK}Content-Length: -1\r\n\r\n`, TEXT],
    ['bytes after the length', `${OK}Content-Length: ${TEXT.length}\r\n\r\n`, TEXT, 'surplus'],
    ['a length with chunks', `${OK}Content-Length: 3\r\n`, CHUNKED.slice(OK.length), `${SIZE}\r\n${TEXT}\r\n0\r\n\r\n`],
    ['padded chunk sizes', CHUNKED, `00${SIZE}  ; a=b\n${TEXT}\n0 \nodd trailer\n\n`],
    ['no line after the last chunk', CHUNKED, `${SIZE}\r\n${TEXT}\r\n0\r\n`],
    ['chunks claimed by HTTP/1.0', CHUNKED.replace('1.1', '1.0'), TEXT],
    ['an unknown transfer coding', `${OK}Transfer-Encoding: identity\r\n\r\n`, TEXT],
    ['bytes after gzip', packed('gzip'), GZIP, '\n<!-- cached -->'],
    ['gzip without its trailer', packed('gzip'), GZIP.subarray(0, -8)],
    ['gzip with a file name', packed('gzip'), '\x1f\x8b\x08\x08', GZIP.subarray(4, 10), 'a\0', GZIP.subarray(10)],
    ['gzip that is flushed only', packed('gzip'), gzipSync(TEXT, { finishFlush: constants.Z_SYNC_FLUSH })],
    ['two gzip members', packed('gzip'), gzipSync(TEXT.slice(0, 9)), gzipSync(TEXT.slice(9))],
    ['whole gzip under too great a length', packed('gzip', 'Content-Length: 9999\r\n'), GZIP],
    ['deflate', packed('deflate'), deflateSync(TEXT), 'x'],
    ['raw deflate', packed('deflate'), deflateRawSync(TEXT)],
    ['two codings', packed('gzip, br'), brotliCompressSync(GZIP), 'x'],
    ['Zstandard frames', packed('zstd'), ZSTD[0], '\x50\x2a\x4d\x18\x01\0\0\0x', ZSTD[1]],
  ])('%s', async (_, ...parts) => expect(await read(...parts)).toBe(TEXT))

  test('a redirect without the empty line', async () => {
    expect(await read('HTTP/1.1 302 Found\r\nLocation: /a\r\n')).toBe(302)
  })

  test('with its headers as they were meant', async () => {
    const { url } = await rawServer((socket) =>
      socket.end(`${OK}Link\t: a,\r\n\t b\r\nno\r\n c\r\nLink: \xe9\r\n\r\n`, 'latin1'),
    )
    expect((await client().fetch({ url, maxBytes: 1 })).response!.headers).toEqual({ link: 'a, b\n\xe9' })
  })
})

describe('a broken reply fails with its cause', () => {
  test.each<[RegExp, ...Parts]>([
    [/without an answer/, ''],
    [/not HTTP/, 'SSH-2.0-Server\r\n'],
    [/was cut/, `${OK}Serv`],
    [/before its stated length/, `${OK}Content-Length: 9999\r\n\r\n`, TEXT],
    [/two different lengths/, `${OK}Content-Length: 3\r\nContent-Length: 4\r\n\r\nabcd`],
    [/was cut/, CHUNKED, `${SIZE}\r\n${TEXT}\r\n`],
    [/chunk has no size/, CHUNKED, '<html>\n'],
    [/longer than its stated size/, CHUNKED, '2\r\nabcd\r\n0\r\n\r\n'],
    [/gzip body is cut short/, packed('gzip'), GZIP.subarray(0, -20)],
    [/before its stated length/, packed('gzip', `Content-Length: ${GZIP.length}\r\n`), GZIP.subarray(0, -20)],
    [/zstd body is cut short|not valid zstd/, packed('zstd'), ZSTD[0], ZSTD[1].subarray(0, -1)],
    [/zstd body is cut short/, packed('zstd'), ZSTD[0], ZSTD[1].subarray(0, -9)],
    [/br body is cut short/, packed('br'), brotliCompressSync(TEXT).subarray(0, -9)],
    [/not valid gzip/, packed('gzip'), TEXT],
    [/size limit/, packed('zstd'), ...Array(3).fill(zstdCompressSync(Buffer.alloc(MAX_BYTES / 2)))],
  ])('%s (%#)', async (reason, ...parts) => expect(await read(...parts)).toMatch(reason))

  test('a reset is not the end of a body', async () => {
    const { url } = await rawServer((socket) =>
      socket.write(`${OK}\r\n${TEXT}`, () => setTimeout(() => socket.resetAndDestroy(), 50)),
    )
    expect(await outcome(client(), url)).toMatch(/was cut/)
  })

  test('endless headers', async () => {
    const { url } = await rawServer((socket) => socket.write(OK + 'A: b\r\n'.repeat(50_000)))
    expect(await outcome(client(), url)).toMatch(/headers are too large/)
  })
})

test('a connection is used again, unless bytes came that belong to no reply', async () => {
  const used = new Set()
  const { url } = await rawServer((socket, request) => {
    used.add(socket)
    const body = request.startsWith('HEAD') ? '' : request.includes('/long') ? 'abHTTP/1.1 404 No\r\n\r\n' : 'ab'
    socket.write(`${OK}Content-Length: 2\r\n\r\n${body}`)
  })
  const http = client()
  expect((await http.fetch({ url, method: 'HEAD', maxBytes: 0 })).failure).toBeNull()
  used.clear()
  expect([await outcome(http, url), await outcome(http, `${url}long`), used.size]).toEqual(['ab', 'ab', 1])
  expect([await outcome(http, url), used.size]).toEqual(['ab', 2])
})
