import type { Headers } from '../../readers'
import type { Verdict } from '../../store/records'
import type { Send } from '../fetcher'

export interface RenderRequest {
  /** With its `#/` route, if it has one. */
  url: string
  /** Of the served document, which is not requested again. */
  headers: Headers
  body: Uint8Array
  /** Seconds that the page may take, apart from the time that its requests wait. */
  timeout: number
  /** Seconds after which its requests fail, however long they had to wait, and it is read as it is. */
  deadline: number
  /** Of each thing that the page asks for, and of the rendered document. */
  maxBytes: number
}

/** What a rendered page lacks: `content` for certain, or `perhaps` content, which only an empty page would show. */
export type Lack = 'content' | 'perhaps' | null

export type Rendering =
  /** The settled document in UTF-8. `remark` says what it may lack, such as a script that robots.txt bars. */
  | { kind: 'document'; html: Uint8Array; remark: string | null; lacks: Lack }
  /** A script went to another address. */
  | { kind: 'redirect'; location: string }
  | { kind: 'failure'; failure: Verdict }

export interface Renderer {
  /** All that the page asks for goes through `send`. Rejects only when no browser can be started. */
  render(page: RenderRequest, send: Send): Promise<Rendering>
  close(): Promise<void>
}
