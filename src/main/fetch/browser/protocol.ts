// What the robot and its browser process say to each other. It is JSON, as the two may run different versions of Node.
import type { Headers } from '../../readers'

/** Makes the app's entry point start as the browser. */
export const BROWSER_FLAG = '--render-pages'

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
  | { kind: 'document'; html: string; isSettled: boolean; isEndless: boolean }
  | { kind: 'redirect'; location: string }
  | { kind: 'hung' | 'crashed' | 'too-large' }

export interface BrowserCalls {
  ready(): Promise<void>
  visit(visit: Visit): Promise<Outcome>
}

export interface RobotCalls {
  /** Null refuses it. */
  load(visit: number, request: ResourceRequest): Promise<Resource | null>
}
