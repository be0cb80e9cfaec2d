// What a crawl file keeps of the codes that were learnt.
import { InputError } from '../../shared/errors'
import { learntSchema, type Goal, type Learnt } from '../../shared/learning'
import type { CrawlReader } from './reader'
import type { CrawlWriter } from './writer'

export function saveLearnt(writer: CrawlWriter, learnt: Learnt): void {
  writer.setMeta(`note:learnt:${learnt.name}`, learnt)
}

export function storedLearnt(reader: CrawlReader, name: string): Learnt | null {
  return learntSchema.safeParse(reader.meta(`note:learnt:${name}`)).data ?? null
}

/** For `CODE=VALUE`. Either may hold an equals sign itself. */
export function storedGoal(reader: CrawlReader, follow: string): Goal {
  for (const { index } of follow.matchAll(/=/g)) {
    const labels = storedLearnt(reader, follow.slice(0, index))?.labels
    const found = labels?.find(({ label }) => label.toLowerCase() === follow.slice(index + 1).toLowerCase())
    if (found) return found.words
  }
  throw new InputError(`Nothing has been learnt for “${follow}”. Give CODE=VALUE, after learn --code CODE --save.`)
}
