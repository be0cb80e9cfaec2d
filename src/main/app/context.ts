import type { BrowserWindow } from 'electron'
import type { AppEvent } from '../../shared/api'
import type { Progress } from '../../shared/api/call'
import type { Preferences } from './preferences'
import type { Workspace } from './workspace'

/** The running application, as the gateway, the menu and the calls see it. */
export interface AppContext {
  readonly preferences: Preferences
  readonly window: BrowserWindow
  readonly workspace: Workspace
  /** The paths that the researcher chose, which are the only ones that the renderer may name. */
  readonly granted: Set<string>
  /** The same for writing. A file that was chosen to be read is not among them. */
  readonly outputs: Set<string>
  readonly jobs: Map<number, AbortController>
  send(event: AppEvent): void
  /** Hands files from the system to the renderer, which knows what to do with each kind. */
  offer(paths: string[]): void
}

/** What a call that takes long is given besides its argument. */
export interface Tracking {
  signal: AbortSignal
  onProgress(progress: Progress): void
}
