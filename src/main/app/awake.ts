import { powerSaveBlocker } from 'electron'
import type { Workspace } from './workspace'

/** The screen may go dark, but the machine does not fall asleep by itself while the robot runs. */
export function keepAwakeWhileCrawling(workspace: Workspace): void {
  let blocker: number | null = null
  workspace.listen((event) => {
    if (event.type !== 'status' && event.type !== 'state') return
    if (workspace.openCrawl?.status.phase === 'running') {
      blocker ??= powerSaveBlocker.start('prevent-app-suspension')
    } else if (blocker !== null) {
      powerSaveBlocker.stop(blocker)
      blocker = null
    }
  })
}
