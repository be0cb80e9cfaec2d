// One page at one visit, in the form in which two visits are compared.
import { createHash } from 'node:crypto'
import { z } from 'zod'
import type { LinkChanges } from '../../shared/changes'
import { KIND, kindOf, nodeOf } from '../graph/links'
import { storedDocument } from '../store/documents'
import { damaged } from '../store/errors'
import type { CrawlReader } from '../store/reader'
import { PAGE } from '../store/records'

const snapshotSchema = z.object({
  /** When it was requested. */
  at: z.number(),
  title: z.string().nullable(),
  canonical: z.string().nullable(),
  flags: z.number(),
  /** Indexed words. */
  length: z.number(),
  needs: z.string().nullish(),
  links: z.array(z.string()),
  /** Of its bytes, and of the document that its scripts made. */
  hash: z.string(),
  /** The description and keywords, then what a reader sees. */
  blocks: z.array(z.string()),
  /** Set on a last good copy, once a visit has found the page alive and without a link to it. */
  isUnlinked: z.boolean().optional(),
})
export type Snapshot = z.infer<typeof snapshotSchema>

const tidy = (text: string | undefined): string => text?.replace(/\s+/g, ' ').trim() ?? ''

/** `links`, `hash` and `blocks` are worked out each time that they are asked for, since most pages need few of them. */
export function storedSnapshot(
  reader: CrawlReader,
  url: string,
  response: number,
  urlOf = (id: number): string => reader.factsOf(id).url,
): Snapshot {
  const { title, canonical, flags, length, needs } = reader.page(response)!
  return {
    title,
    canonical,
    flags,
    length,
    needs,
    get at() {
      return reader.response(response)!.startedAt
    },
    get links() {
      if (response > reader.lastReleased()) {
        // Where a form leads is the robot's doing.
        return reader.targets(response).flatMap((edge) => (kindOf(edge) === KIND.form ? [] : urlOf(nodeOf(edge))))
      }
      // Earlier releases knew fewer kinds of link, and those would pass for added.
      return storedDocument(reader, response, undefined, url)!.links.map((link) => link.url)
    },
    get hash() {
      const rendered = flags & PAGE.rendered ? reader.document(response, 'rendered') : undefined
      return createHash('sha256')
        .update(reader.body(response)!)
        .update(rendered ?? '')
        .digest('base64')
    },
    get blocks() {
      const { meta, texts } = storedDocument(reader, response, undefined, url)!
      return [meta.get('description'), meta.get('keywords'), ...texts].map(tidy).filter(Boolean)
    },
  }
}

/** What an earlier visit read of a page that this one did not get. */
export function lastGoodCopy(reader: CrawlReader, url: string): Snapshot | null {
  const json = reader.lastCopy(url)
  const copy = json && snapshotSchema.safeParse(JSON.parse(json))
  if (copy && !copy.success) throw damaged(reader.path)
  return copy ? copy.data : null
}

export function linkChanges(before: Snapshot | null, after: Snapshot | null): LinkChanges {
  const [had, has] = [new Set(before?.links), new Set(after?.links)]
  return { added: [...has.difference(had)], removed: [...had.difference(has)] }
}
