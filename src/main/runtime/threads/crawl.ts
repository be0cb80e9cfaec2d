// The thread that owns the crawl file's writer and the robot.
import type { Handlers } from '../../../shared/api/call'
import type { steeringCalls } from '../../../shared/api/steering'
import type { Scoring } from '../../../shared/scoring'
import { Crawler } from '../../crawl/crawler'
import { explainStoreError } from '../../store/errors'
import type { Meta } from '../../store/records'
import { CrawlWriter } from '../../store/writer'
import { yieldToWindow } from '../background'
import type { CrawlEvent, Opening } from '../messages'
import { ParserPool } from '../parser-pool'
import { emit, serve } from '../thread'

// Only a little, as it must answer commands. Its parse threads start from here, and step back further.
yieldToWindow(3)

const parsers = new ParserPool()
/** Unlike the wall clock, this one never jumps back. */
const now = (): number => performance.timeOrigin + performance.now()
let crawler: Crawler
let brake: Opening['brake']

const commands = {
  'crawl.resume': (target) => {
    parsers.warm()
    return target.resume()
  },
  'crawl.pause': (target) => {
    Atomics.sub(brake, 0, 1)
    target.pause()
  },
  'crawl.stop': (target) => target.stop(),
  'crawl.configure': (target, change) => target.configure(change),
  'crawl.addSeeds': (target, seeds) => target.addSeeds(seeds),
  'crawl.addLogins': (target, seeds) => target.addLogins(seeds),
  'crawl.retry': (target) => target.retryFailures(),
  'crawl.fetchNow': (target, ids) => target.fetchNow(ids),
  'crawl.editCorpus': (target, edit) => target.editCorpus(edit),
  'crawl.saveLearnt': (target, saved) => target.saveLearnt(saved),
  'crawl.setExclusions': (target, exclusions) => target.setExclusions(exclusions),
  'crawl.allowHole': (target, id) => target.allowHole(id),
  'crawl.saveNote': (target, { name, value }) => target.setMeta(`note:${name}`, value),
} satisfies Handlers<typeof steeringCalls, Crawler>

async function open(opening: Opening): Promise<Scoring> {
  const { path, fresh } = opening
  brake = opening.brake
  const writer = fresh ? CrawlWriter.create(path, fresh.overwrite ?? false, Date.now()) : CrawlWriter.open(path)
  try {
    if (fresh) parsers.warm()
    const meta = fresh ? { ...fresh.meta, settings: fresh.settings, scoring: fresh.scoring } : {}
    for (const [key, value] of Object.entries(meta)) writer.setMeta(key as keyof Meta, value)
    crawler = new Crawler(writer, {
      parsers,
      now,
      isPauseDue: () => Atomics.load(brake, 0) > 0,
      onCommit: (changed) => emit<CrawlEvent>({ type: 'committed', changed }),
      onStatus: (status) => emit<CrawlEvent>({ type: 'status', status }),
      onLog: (entries) => emit<CrawlEvent>({ type: 'log', entries }),
    })
    const begin = (): void => {
      if (fresh?.baseline) crawler.compareWith(fresh.baseline)
      for (const edit of fresh?.corpus ?? []) crawler.editCorpus(edit)
      if (fresh) crawler.addSeeds(fresh.seeds)
    }
    await crawler.command(begin, { needsRobot: fresh !== undefined })
    return writer.scoring()
  } catch (error) {
    await parsers.close()
    writer.close()
    throw explainStoreError(error, path)
  }
}

const served = {
  open,
  close: (): Promise<void> => crawler.close().finally(() => parsers.close()),
  setScoring: (scoring: Scoring): Promise<void> =>
    crawler.command(() => crawler.setScoring(scoring), { needsRobot: false }),
  steer: (name: keyof typeof commands, args: unknown): Promise<unknown> =>
    crawler.command(() => commands[name](crawler, args as never), { needsRobot: name !== 'crawl.saveNote' }),
}
export type CrawlThread = typeof served

serve(served)
