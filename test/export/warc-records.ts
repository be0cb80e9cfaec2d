// Small archives, written by hand.
import { crc32, deflateRawSync, gzipSync } from 'node:zlib'
import { anchors, doc } from '../support/server'

export const at = (path: string) => `http://a.test${path}`
export const quietJob = { file: '', scoring: {}, signal: new AbortController().signal, progress() {} }

export function record(type: string, path: string, block: string | Buffer, fields = {}) {
  const all = { 'WARC-Type': type, 'WARC-Target-URI': at(path), 'WARC-Date': '2020-01-01T00:00:00Z', ...fields }
  const head = Object.entries({ ...all, 'Content-Length': Buffer.byteLength(block) }).map((pair) => pair.join(': '))
  return Buffer.concat([['WARC/1.0', ...head, '', ''].join('\r\n'), block, '\r\n\r\n'].map((part) => Buffer.from(part)))
}
export const http = (body: string | Buffer, headers = '', status = 200) =>
  Buffer.concat([Buffer.from(`HTTP/1.1 ${status} X\r\nContent-Type: text/html\r\n${headers}\r\n`), Buffer.from(body)])
export const page = (path: string, title: string, links: string[] = [], fields = {}) =>
  record('response', path, http(doc(title, anchors(...links))), fields)
export const packed = (records: Buffer[]) => Buffer.concat(records.map((one) => gzipSync(one)))

export const file = (path: string, type: string, body: string | Buffer, fields = {}) =>
  record(
    'response',
    path,
    Buffer.concat([Buffer.from(`HTTP/1.1 200 OK\r\nContent-Type: ${type}\r\n\r\n`), Buffer.from(body)]),
    fields,
  )

/** Archives are stored as they are and all else is deflated, as the makers of WACZ files do. */
export function zip(members: Record<string, string | Buffer>) {
  const little = (...fields: [size: number, value: number][]) =>
    Buffer.concat(fields.map(([size, value]) => Buffer.from(Uint32Array.of(value).buffer, 0, size)))
  const [parts, directory]: Buffer[][] = [[], []]
  for (const [name, content] of Object.entries(members)) {
    const plain = Buffer.from(content)
    const method = /\.(?:gz|wacz)$/.test(name) ? 0 : 8
    const data = method ? deflateRawSync(plain) : plain
    const about = little(
      [2, 20],
      [2, 0],
      [2, method],
      [4, 0],
      [4, crc32(plain)],
      [4, data.length],
      [4, plain.length],
      [4, name.length],
    )
    const place = little([4, 0], [2, 0], [4, 0], [4, Buffer.concat(parts).length])
    directory.push(Buffer.concat([little([4, 0x02014b50], [2, 20]), about, place, Buffer.from(name)]))
    parts.push(little([4, 0x04034b50]), about, Buffer.from(name), data)
  }
  const [size, start] = [directory, parts].map((list) => Buffer.concat(list).length)
  const end = little(
    [4, 0x06054b50],
    [4, 0],
    [2, directory.length],
    [2, directory.length],
    [4, size],
    [4, start],
    [2, 0],
  )
  return Buffer.concat([...parts, ...directory, end])
}
