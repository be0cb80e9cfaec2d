// What the robot and its browser process say to each other. It is JSON, as the two may run different versions of Node.
import type { Headers } from '../../readers'

/** Makes the app's entry point start as the browser. */
export const BROWSER_FLAG = '--render-pages'

/** Of the process that shows a page. */
export const MEMORY_MIB = 1024
/** How often a page's "Load more" button is pressed. */
export const MOST_PRESSES = 30

/** What became of a page's "Load more" button: there is none (left), it still loads more, or it did nothing. */
export type LoadMore = 'none' | 'left' | 'stuck'

export interface Resource {
  status: number
  headers: Headers
  base64: string
}

export interface ResourceRequest {
  url: string
  method: string
  headers: Headers
  base64?: string
  /** Code is a script or a style sheet. */
  kind: 'code' | 'data'
}

export interface Visit {
  id: number
  url: string
  contentType: string
  base64: string
  timeout: number
  maxBytes: number
}

export type Outcome =
  | { kind: 'document'; html: string; isSettled: boolean; isEndless: boolean; loadMore: LoadMore }
  | { kind: 'redirect'; location: string }
  | { kind: 'hung' | 'crashed' | 'too-large' | 'out-of-memory' }

export interface BrowserCalls {
  ready(): Promise<void>
  visit(visit: Visit): Promise<Outcome>
}

export interface RobotCalls {
  /** Null refuses it. */
  load(visit: number, request: ResourceRequest): Promise<Resource | null>
}
