// The order and the judgements that were chosen for a crawl. Its file keeps them.
import { useEffect } from 'react'
import { create } from 'zustand'
import type { RerankChoices } from '../../shared/api/ranking'
import { call } from '../app/bridge'
import { startJob } from '../app/jobs'
import { useApp } from '../app/store'
import { attempt } from '../app/toasts'

/** By the opening of a crawl, since another file may take its path. It is all that a read-only crawl keeps of them. */
const useKnown = create<Record<string, RerankChoices>>(() => ({}))

const openCrawl = (): string => String(useApp.getState().crawl?.sessionId)

export async function currentChoices(): Promise<RerankChoices> {
  const crawl = openCrawl()
  const stored = useKnown.getState()[crawl] ?? (await startJob('search.judging', undefined).result) ?? {}
  useKnown.setState((known) => ({ [crawl]: known[crawl] ?? stored }))
  return useKnown.getState()[crawl]!
}

/** Undefined until they have been read. */
export function useChoices(): RerankChoices | undefined {
  const crawl = useApp((state) => String(state.crawl?.sessionId))
  useEffect(() => attempt(currentChoices()), [crawl])
  return useKnown((known) => known[crawl])
}

export async function choose(change: RerankChoices): Promise<void> {
  const value = { ...(await currentChoices()), ...change }
  useKnown.setState({ [openCrawl()]: value })
  if (!useApp.getState().status?.readOnly) await call('crawl.saveNote', { name: 'judging', value })
}
