// The thread that holds the open crawl in memory, scores it, and builds what the window draws.
import type { ViewCalls } from '../../../shared/api/view'
import { messageOf } from '../../../shared/errors'
import type { Scoring } from '../../../shared/scoring'
import type { CrawlStatus } from '../../../shared/status'
import { storedStatus } from '../../crawl/status'
import { explainStoreError } from '../../store/errors'
import { CrawlReader } from '../../store/reader'
import { View, viewHandlers } from '../../view'
import { firstLook } from '../../view/first-look'
import { yieldToWindow } from '../background'
import { measureElsewhere } from '../field-thread'
import { layOutInThread } from '../layout'
import type { Stored, ViewThreadEvent } from '../messages'
import { startHelp } from '../score-helpers'
import { emit, serve } from '../thread'

let reader: CrawlReader
let view: View

const explained = (error: unknown): unknown => (reader ? explainStoreError(error, reader.path) : error)

const served = {
  open(path: string): Stored {
    reader = CrawlReader.open(path)
    if (reader.warning) emit<ViewThreadEvent>({ type: 'message', text: reader.warning, isError: true })
    return { scoring: reader.scoring(), layout: firstLook(reader) }
  },
  status: (): CrawlStatus => ({ ...storedStatus(reader), readOnly: true }),
  load(scoring: Scoring): void {
    view = new View(reader, scoring, emit, {
      startHelp,
      measure: measureElsewhere,
      layOut: layOutInThread,
      onError: (error) => emit<ViewThreadEvent>({ type: 'message', text: messageOf(explained(error)), isError: true }),
    })
  },
  committed(changed: number[]): void {
    // Until a crawl runs, it is the window that waits for this thread.
    yieldToWindow()
    view.live.noteCommit(changed)
  },
  hurry: (): void => view.live.hurry(),
  setScoring: (scoring: Scoring): void => view.live.setScoring(scoring),
  ask: (name: keyof ViewCalls, args: unknown): unknown => viewHandlers[name](view, args as never),
}
export type ViewThread = typeof served

serve(served, explained)
