// One stored page, in the form in which two visits are compared.
import type { LinkChanges } from '../../shared/changes'
import { nodeOf } from '../graph/links'
import { readDocument } from '../readers'
import type { CrawlReader } from '../store/reader'

export interface Wording {
  title: string
  /** The description and keywords, then what a reader sees. */
  blocks: string[]
}

export const NO_WORDING: Wording = { title: '', blocks: [] }

const tidy = (text: string | null | undefined): string => text?.replace(/\s+/g, ' ').trim() ?? ''

/** The response id 0 stands for no page. */
export function wordingOf(reader: CrawlReader, response: number, body = reader.body(response)): Wording {
  const document = body && readDocument(body, reader.response(response)!.headers)
  if (!document) return NO_WORDING
  const blocks = [document.meta.get('description'), document.meta.get('keywords'), ...document.blocks]
  return { title: tidy(document.title), blocks: blocks.map(tidy).filter(Boolean) }
}

export function targetsOf(
  reader: CrawlReader,
  response: number,
  urlOf = (id: number) => reader.node(id).url,
): string[] {
  return reader.targets(response).map((edge) => urlOf(nodeOf(edge)))
}

export function linkChanges(before: readonly string[], after: readonly string[]): LinkChanges {
  const [had, has] = [new Set(before), new Set(after)]
  return { added: [...has.difference(had)], removed: [...had.difference(has)] }
}
