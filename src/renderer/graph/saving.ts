// Saves the look in the crawl file, but only once the researcher has changed it or the study, or the crawl has run.
import { call } from '../app/bridge'
import { beforeLeaving } from '../app/files'
import { useApp } from '../app/store'
import { remember } from '../app/whereabouts'
import type { Graph } from './graph'

const SAVE_AFTER_MS = 600

export class Saver {
  private readonly crawl = useApp.getState().crawl!
  private mayWrite = useApp.getState().status?.phase === 'running'
  private timer = 0
  private readonly ends = [
    beforeLeaving(() => this.save()),
    useApp.subscribe(({ look, status, crawl, overview }, before) => {
      this.mayWrite ||= status?.phase === 'running'
      if (look !== before.look && JSON.stringify(look) !== JSON.stringify(before.look)) this.noteEdit()
      // After an edit of the study, the map must open again as it was left.
      const isEdited = before.overview && overview && overview.corpusVersion !== before.overview.corpusVersion
      if (isEdited || crawl?.studyScoring !== before.crawl?.studyScoring) this.noteEdit()
    }),
  ]
  /** A full disk is reported by the crawl itself. */
  private readonly saveQuietly = (): void => void this.save().catch(() => {})

  constructor(private readonly graph: () => Graph) {
    addEventListener('beforeunload', this.saveQuietly)
  }

  noteEdit(): void {
    this.mayWrite = true
    this.noteMove()
  }

  noteMove(): void {
    clearTimeout(this.timer)
    this.timer = window.setTimeout(this.saveQuietly, SAVE_AFTER_MS)
  }

  close(): void {
    clearTimeout(this.timer)
    removeEventListener('beforeunload', this.saveQuietly)
    for (const end of this.ends) end()
  }

  private async save(): Promise<void> {
    clearTimeout(this.timer)
    const { look, crawl } = useApp.getState()
    if (crawl?.sessionId !== this.crawl.sessionId) return
    const camera = this.graph().camera.saved()
    remember(crawl.path, { camera })
    if (!this.mayWrite) return
    const pictures = this.graph().placement.saved()
    const layout = { ...look, pictures, camera, memory: await call('view.mapMemory') }
    await call('app.saveLayout', { sessionId: crawl.sessionId, layout })
  }
}
