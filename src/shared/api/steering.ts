// Commands to the crawler.
import { z } from 'zod'
import { corpusEditSchema, type EditResult } from '../corpus'
import { saveLearntSchema } from '../learning'
import { periodSchema } from '../period'
import { seedSchema } from '../seeds'
import { queueAddressSchema, settingsSchema } from '../settings'
import { call, nodeId, nothing } from './call'
import type { BrowserCookie } from './sign-in'

export const steeringCalls = {
  'crawl.resume': call(nothing).returns<void>(),
  'crawl.pause': call(nothing).returns<void>(),
  'crawl.stop': call(nothing).returns<void>(),
  'crawl.configure': call(settingsSchema.partial()).returns<void>(),
  /** Lets a study that was imported, or crawled in an archive, go on to the live web: in this period, or a new one. */
  'crawl.goLive': call(periodSchema.optional()).returns<void>(),
  /** Returns a sentence for each seed that will not be crawled. */
  'crawl.addSeeds': call(z.array(seedSchema)).returns<string[]>(),
  'crawl.removeSeed': call(nodeId).returns<void>(),
  'crawl.addLogins': call(z.array(seedSchema)).returns<void>(),
  /** Only the main process has cookies to give, so the gateway lets none through. */
  'crawl.addCookies': call(z.custom<BrowserCookie[]>(() => false)).returns<void>(),
  'crawl.setScript': call(z.object({ path: z.string() }).nullable()).returns<void>(),
  'crawl.setQueue': call(queueAddressSchema.nullable()).returns<void>(),
  /** These two return how many nodes are queued again. */
  'crawl.retry': call(nothing).returns<number>(),
  'crawl.refetch': call(z.array(nodeId)).returns<number>(),
  'crawl.fetchNow': call(z.array(nodeId)).returns<void>(),
  'crawl.editCorpus': call(corpusEditSchema).returns<EditResult>(),
  'crawl.saveLearnt': call(saveLearntSchema).returns<void>(),
  'crawl.setExclusions': call(z.array(z.string().min(1))).returns<void>(),
  'crawl.allowHole': call(z.number().int()).returns<void>(),
  'crawl.cutHole': call(z.number().int()).returns<void>(),
  /** Keeps a feature's own JSON in the crawl file. */
  'crawl.saveNote': call(z.object({ name: z.string().max(100), value: z.unknown() })).returns<void>(),
}
