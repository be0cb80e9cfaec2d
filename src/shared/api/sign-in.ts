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
