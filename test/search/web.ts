// Small webs that are imported from an archive, so that no server and no second process is needed.
import { importArchives, open } from '../../src/main/api'
import { scratch } from '../support/lab'

export const ROOT = 'http://site.localhost'

export function warcOf(pages: Record<string, string>) {
  const records = Object.entries(pages).map(([path, html], i) => {
    const block = `HTTP/1.1 200 OK\r\ncontent-type: text/html; charset=utf-8\r\n\r\n${html}`
    const head = [
      'WARC/1.1',
      'WARC-Type: response',
      `WARC-Record-ID: <urn:page:${i}>`,
      `WARC-Target-URI: ${new URL(path, ROOT)}`,
      'WARC-Date: 2020-02-02T00:00:00Z',
      'Content-Type: application/http',
      `Content-Length: ${Buffer.byteLength(block)}`,
    ]
    return `${head.join('\r\n')}\r\n\r\n${block}\r\n\r\n`
  })
  return records.join('')
}

/** `pages` go by path, or by whole address. */
export async function studyOf(pages: Record<string, string>) {
  const warnings: string[] = []
  const control = { blocking: true, onWarning: (text: string) => void warnings.push(text) }
  const output = scratch('web.orb')
  await importArchives([scratch('web.warc', warcOf(pages))], { ...control, output })
  return { study: await open(output, control), file: output, warnings }
}

export const pathsOf = (rows: { url: string }[]) => rows.map(({ url }) => url.replace(ROOT, ''))
