// Learning a code from the window.
import { create } from 'zustand'
import { toSave } from '../../shared/learning'
import { call } from '../app/bridge'
import { runTask } from '../app/jobs'
import { useApp } from '../app/store'
import { notify } from '../app/toasts'
import { editCorpus } from '../corpus/edits'

interface Learning {
  /** The code that the panel shows. */
  name: string | null
  isOpen: boolean
  /** By code and address: the words that decided. The crawl file keeps only those of each value. */
  words: Map<string, Map<string, string>>
}

export const useLearning = create<Learning>(() => ({ name: null, isOpen: false, words: new Map() }))

/** From the pages that have the code `name`, or from the table at `path`, whose examples become codes. */
export async function learnCode(name: string, path?: string): Promise<void> {
  const sessionId = useApp.getState().crawl?.sessionId
  const learning = await runTask('Learning', 'learn.run', { name, path })
  if (!learning || useApp.getState().crawl?.sessionId !== sessionId) return
  const { learnt, rows, warnings } = learning
  const { coding, suggestions } = toSave(learnt, rows)
  if (path) await editCorpus(coding)
  await call('crawl.saveLearnt', suggestions)
  const words = new Map(useLearning.getState().words).set(learnt.name, new Map(rows.map((row) => [row.url, row.words])))
  useLearning.setState({ name: learnt.name, words })
  for (const warning of warnings) notify(warning)
}

export function codePages(name: string, values: [url: string, value: string][], note?: string): Promise<void> {
  return editCorpus({ kind: 'code', on: 'page', name, values, note })
}
