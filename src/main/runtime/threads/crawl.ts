// The thread that owns the crawl file's writer and the robot.
import type { Handlers } from '../../../shared/api/call'
import type { steeringCalls } from '../../../shared/api/steering'
import type { Scoring } from '../../../shared/scoring'
import { setPredictions } from '../../corpus/edit'
import { Baseline } from '../../crawl/baseline'
import type { UserScript } from '../../crawl/context'
import { Controller } from '../../crawl/controller'
import type { NewCrawl } from '../../crawl/new-crawl'
import { Steering } from '../../crawl/steering'
import { steadyNow } from '../../fetch/clock'
import { copyCorpus } from '../../store/corpus'
import { explainStoreError } from '../../store/errors'
import { withReader } from '../../store/reader'
import type { Meta } from '../../store/records'
import { saveLearnt } from '../../store/search-learnt'
import { CrawlWriter } from '../../store/writer'
import { yieldToWindow } from '../background'
import type { CrawlEvent, Opening } from '../messages'
import { ParserPool } from '../parser-pool'
import { loadScript } from '../script'
import { emit, serve } from '../thread'

// Only a little, as it must answer commands. Its parse threads start from here, and step back further.
yieldToWindow(3)

const parsers = new ParserPool()
let controller: Controller
let steering: Steering
let brake: Opening['brake']

const commands = {
  'crawl.resume': (crawl) => {
    parsers.warm()
    return crawl.resume()
  },
  'crawl.pause': (crawl) => {
    Atomics.sub(brake, 0, 1)
    crawl.pause()
  },
  'crawl.stop': (crawl) => {
    Atomics.sub(brake, 0, 1)
    return crawl.stop()
  },
  'crawl.configure': (_, change) => steering.configure(change),
  'crawl.goLive': (_, at) => steering.goLive(at),
  'crawl.addSeeds': (_, seeds) => steering.addSeeds(seeds),
  'crawl.removeSeed': (_, id) => steering.removeSeed(id),
  'crawl.addLogins': (_, seeds) => steering.addLogins(seeds),
  'crawl.addCookies': (_, cookies) => steering.addCookies(cookies),
  'crawl.setScript': async (_, file) => steering.setScript(file && (await loadScript(file.path))),
  'crawl.setQueue': (crawl, queue) => crawl.setQueue(queue),
  'crawl.retry': () => steering.retry(),
  'crawl.refetch': (_, ids) => steering.refetch(ids),
  'crawl.fetchNow': (_, ids) => steering.fetchNow(ids),
  'crawl.editCorpus': (_, edit) => steering.editCorpus(edit),
  'crawl.setExclusions': (_, exclusions) => steering.setExclusions(exclusions),
  'crawl.allowHole': (_, id) => steering.allowHole(id),
  'crawl.cutHole': (_, id) => steering.cutHole(id),
  'crawl.saveNote': ({ writer }, { name, value }) => writer.setMeta(`note:${name}`, value),
  'crawl.saveLearnt': (crawl, { learnt, predictions }) => {
    saveLearnt(crawl.writer, learnt)
    setPredictions(crawl.writer, learnt.name, predictions)
    crawl.writer.noteChange()
    if (crawl.context.settings().follow) crawl.reaim()
  },
} satisfies Handlers<typeof steeringCalls, Controller>

const WITHOUT_SCHEDULER = new Set(['crawl.pause', 'crawl.stop', 'crawl.saveNote', 'crawl.saveLearnt'])

async function open(opening: Opening): Promise<Scoring> {
  const { path, fresh } = opening
  brake = opening.brake
  if (fresh) parsers.warm()
  let writer: CrawlWriter | undefined
  let script: UserScript | undefined
  try {
    // Before the file is made, so that a mistake in the script leaves none behind.
    if (fresh?.script) script = await loadScript(fresh.script)
    writer = fresh ? CrawlWriter.create(path, fresh.overwrite ?? false, Date.now()) : CrawlWriter.open(path)
    const meta = fresh ? metaOf(fresh) : {}
    for (const [key, value] of Object.entries(meta)) writer.setMeta(key as keyof Meta, value)
    controller = new Controller(
      writer,
      {
        parsers,
        now: steadyNow,
        isPauseDue: () => Atomics.load(brake, 0) > 0,
        onCommit: (changed) => emit<CrawlEvent>({ type: 'committed', changed }),
        onStatus: (status) => emit<CrawlEvent>({ type: 'status', status }),
        onLog: (entries) => emit<CrawlEvent>({ type: 'log', entries }),
      },
      fresh?.baseline ? new Baseline(fresh.baseline) : undefined,
    )
    steering = new Steering(controller)
    await controller.command(() => fresh && fill(fresh, script), { needsScheduler: fresh !== undefined })
    return writer.scoring()
  } catch (error) {
    await Promise.all([parsers.close(), script?.close()])
    writer?.close()
    throw explainStoreError(error, path)
  }
}

/** A crawl of the past has that period for its own. */
function metaOf({ meta, settings, scoring }: NewCrawl): Partial<Meta> {
  const { archive, at } = settings
  return { ...meta, settings, scoring, ...(archive && { robotPeriod: at, scoring: { ...scoring, at } }) }
}

async function fill({ baseline, corpus = [], seeds }: NewCrawl, script?: UserScript): Promise<void> {
  if (baseline) withReader(baseline, (earlier) => copyCorpus(earlier, controller.writer))
  for (const edit of corpus) steering.editCorpus(edit)
  controller.warnings.push(...steering.addSeeds(seeds))
  if (script) await steering.setScript(script)
}

const served = {
  open,
  close: (): Promise<void> => controller.close().finally(() => parsers.close()),
  setScoring: (scoring: Scoring): Promise<void> =>
    controller.command(() => controller.setScoring(scoring), { needsScheduler: false }),
  steer: (name: keyof typeof commands, args: unknown): Promise<unknown> =>
    controller.command(() => commands[name](controller, args as never), {
      needsScheduler: !WITHOUT_SCHEDULER.has(name),
    }),
}
export type CrawlThread = typeof served

serve(served)
