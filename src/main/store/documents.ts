import { readExtract, readMarkup, readRendered, type Document } from '../readers'
import type { CrawlReader } from './reader'
import { PAGE } from './records'

/** One page alone, from what the crawl took its text and links from: the rendered page, an extract, or the served `body`. */
export function storedDocument(
  reader: CrawlReader,
  response: number,
  body?: Buffer,
  url = reader.addressOf(response),
): Document | null {
  const page = reader.page(response)
  if (!page) return null
  const reply = { url, headers: reader.response(response)!.headers }
  const extracted = page.flags & PAGE.pdf && reader.document(response, 'extracted')
  if (extracted) return readExtract(reply, extracted.toString())
  const rendered = page.flags & PAGE.rendered && reader.document(response, 'rendered')
  if (rendered) return readRendered(reply, rendered.toString(), page.encoding)
  const served = body ?? reader.body(response)
  return served ? readMarkup({ ...reply, body: served }, page.encoding) : null
}
