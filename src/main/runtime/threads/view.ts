// The thread that holds the open crawl in memory, scores it, and builds what the window draws.
import type { ViewCalls } from '../../../shared/api/view'
import { messageOf } from '../../../shared/errors'
import { readSavedLayout } from '../../../shared/layout'
import type { Scoring } from '../../../shared/scoring'
import { storedStatus } from '../../crawl/status'
import { explainStoreError } from '../../store/errors'
import { CrawlReader } from '../../store/reader'
import { View, viewHandlers } from '../../view'
import { yieldToWindow } from '../background'
import type { Stored, ViewThreadEvent } from '../messages'
import { startHelp } from '../score-helpers'
import { emit, serve } from '../thread'

let reader: CrawlReader
let view: View

const explained = (error: unknown): unknown => explainStoreError(error, reader.path)

function answer(name: string, args: never): unknown {
  switch (name) {
    case 'open':
      reader = CrawlReader.open(args)
      return { scoring: reader.scoring(), layout: readSavedLayout(reader.meta('note:layout')) } satisfies Stored
    case 'status':
      return { ...storedStatus(reader), readOnly: true }
    case 'load':
      view = new View(reader, args as Scoring, emit, {
        startHelp,
        onError: (error) =>
          emit<ViewThreadEvent>({ type: 'message', text: messageOf(explained(error)), isError: true }),
      })
      return undefined
    case 'committed':
      // Until a crawl runs, it is the window that waits for this thread.
      yieldToWindow()
      return view.live.noteCommit(args)
    case 'hurry':
      return view.live.hurry()
    case 'scoring':
      return view.live.setScoring(args)
    default:
      return viewHandlers[name as keyof ViewCalls](view, args)
  }
}

serve((name, args) => {
  try {
    return answer(name, args)
  } catch (error) {
    throw reader ? explained(error) : error
  }
})
