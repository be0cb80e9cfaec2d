import { z } from 'zod'
import { call } from './call'

/** A cookie from a browser in which the researcher signed in. It is never stored. */
export interface BrowserCookie {
  name: string
  value: string
  /** In lower case, without a leading dot. */
  domain: string
  subdomains: boolean
  path: string
  secure: boolean
  httpOnly: boolean
  /** Milliseconds since 1970, or null for the length of the session. */
  expires: number | null
}

export const signInAppCalls = {
  /** Opens a browser window at the address. Once it is closed, gives how many cookies the robot got. */
  'app.signIn': call(z.url({ protocol: /^https?$/ })).returns<number>(),
}
