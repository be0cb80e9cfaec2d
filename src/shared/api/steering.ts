// Commands to the crawler.
import { z } from 'zod'
import { corpusEditSchema, type EditResult } from '../corpus'
import { saveLearntSchema } from '../learning'
import { seedSchema } from '../seeds'
import { settingsSchema } from '../settings'
import { call, nodeId, nothing } from './call'

export const steeringCalls = {
  'crawl.resume': call(nothing).returns<void>(),
  'crawl.pause': call(nothing).returns<void>(),
  'crawl.stop': call(nothing).returns<void>(),
  'crawl.configure': call(settingsSchema.partial()).returns<void>(),
  'crawl.addSeeds': call(z.array(seedSchema)).returns<void>(),
  'crawl.addLogins': call(z.array(seedSchema)).returns<void>(),
  /** Returns how many nodes are queued again. */
  'crawl.retry': call(nothing).returns<number>(),
  'crawl.fetchNow': call(z.array(nodeId)).returns<void>(),
  'crawl.editCorpus': call(corpusEditSchema).returns<EditResult>(),
  'crawl.saveLearnt': call(saveLearntSchema).returns<void>(),
  'crawl.setExclusions': call(z.array(z.string().min(1))).returns<void>(),
  'crawl.allowHole': call(z.number().int()).returns<void>(),
  /** Keeps a feature's own JSON in the crawl file. */
  'crawl.saveNote': call(z.object({ name: z.string().max(100), value: z.unknown() })).returns<void>(),
}
