// The passwords and cookies of one run. They live in memory only.
import { Cookie, CookieJar } from 'tough-cookie'
import type { BrowserCookie } from '../../shared/api/sign-in'
import { hostOf, originOf } from '../graph/url'
import type { Headers } from '../readers'

const MAX_COOKIE_LENGTH = 4096

export class Session {
  private readonly jar = new CookieJar(undefined, { looseMode: true, rejectPublicSuffixes: true })
  private isEmpty = true
  /** Domains of the cookies that the researcher gave. A leading dot takes in subdomains. */
  private readonly given = new Set<string>()

  /** `logins` has `user:password` for each origin. */
  constructor(
    private readonly logins: ReadonlyMap<string, string> = new Map(),
    cookies: readonly BrowserCookie[] = [],
  ) {
    this.addCookies(cookies)
  }

  /** Takes the cookies of a browser in which the researcher signed in. */
  addCookies(cookies: readonly BrowserCookie[]): void {
    for (const { name, value, domain, subdomains, path, secure, httpOnly, expires } of cookies) {
      const cookie = new Cookie({ key: name, value, domain, hostOnly: !subdomains, path, secure, httpOnly })
      if (expires) cookie.expires = new Date(expires)
      void this.jar.store.putCookie(cookie)
      this.given.add(subdomains ? `.${domain}` : domain)
      this.isEmpty = false
    }
  }

  /** Whether the researcher gave any password or cookie. */
  get hasSecrets(): boolean {
    return this.logins.size > 0 || this.given.size > 0
  }

  /** Whether the researcher gave a password or cookies for this address. */
  isSignedIn(url: string): boolean {
    if (!this.hasSecrets) return false
    const host = hostOf(url)
    if (this.logins.has(originOf(url)) || this.given.has(host)) return true
    return host.split('.').some((_, i, labels) => this.given.has(`.${labels.slice(i).join('.')}`))
  }

  cookiesFor(url: string): string {
    return this.isEmpty ? '' : this.jar.getCookieStringSync(url)
  }

  headersFor(url: string): Headers {
    const login = this.logins.get(originOf(url))
    const cookie = this.cookiesFor(url)
    return {
      ...(login && { authorization: `Basic ${Buffer.from(login).toString('base64')}` }),
      ...(cookie && { cookie }),
    }
  }

  /** Keeps what a reply's Set-Cookie lines say. */
  keep(url: string, lines: string | undefined): void {
    for (const line of lines?.split('\n') ?? []) {
      if (line.length <= MAX_COOKIE_LENGTH && this.jar.setCookieSync(line, url, { ignoreError: true }))
        this.isEmpty = false
    }
  }
}
