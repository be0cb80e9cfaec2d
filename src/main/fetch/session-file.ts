// Reads the cookies that a browser's extension, curl or wget saved as cookies.txt.
import { domainToASCII } from 'node:url'
import type { BrowserCookie } from '../../shared/api/sign-in'
import { InputError } from '../../shared/errors'
import { readTextFile } from '../files/read-text'

const MAX_BYTES = 16 * 1024 * 1024
/** Tabs often turn into spaces when the text is copied. A value may be missing. */
const LINE = /^(#HttpOnly_)?(\S+)\s+(TRUE|FALSE)\s+(\/\S*)\s+(TRUE|FALSE)\s+(?:(-?\d+(?:\.\d+)?)\s+)?(\S+)\s*(.*)$/i
const LATEST = 8.64e15

/** No message quotes a line, since a line holds a secret. */
export async function readCookiesFile(path: string): Promise<BrowserCookie[]> {
  const text = await readTextFile(path, MAX_BYTES)
  if (/^\s*[[{]/.test(text))
    throw new InputError(`${path} is JSON. Export the cookies in the Netscape format, cookies.txt.`)
  const cookies: BrowserCookie[] = []
  for (const [index, raw] of text.split(/\r\n|\r|\n/).entries()) {
    const line = raw.trim()
    if (!line || /^#(?!HttpOnly_)/i.test(line)) continue
    const [, httpOnly, host, subdomains, folder, secure, expires, name, value] = LINE.exec(line) ?? []
    if (!host) {
      const fields = 'domain, TRUE or FALSE, path, TRUE or FALSE, expiry, name and value'
      throw new InputError(`${path}, line ${index + 1}: this is no line of a cookies.txt, which has ${fields}.`)
    }
    cookies.push({
      // Header values are bytes, one to a character.
      name: Buffer.from(name!).toString('latin1'),
      value: Buffer.from(value!).toString('latin1'),
      domain: domainToASCII(host.replace(/^\.|:\d+$/g, '')),
      subdomains: subdomains!.toUpperCase() === 'TRUE',
      path: folder!,
      secure: secure!.toUpperCase() === 'TRUE',
      httpOnly: Boolean(httpOnly),
      expires: Number(expires) > 0 ? Math.min(LATEST, Number(expires) * 1000) : null,
    })
  }
  const fresh = cookies.filter(({ expires }) => expires === null || expires > Date.now())
  if (fresh.length) return fresh
  throw new InputError(
    cookies.length
      ? `Every cookie in ${path} has expired. Sign in and export them again.`
      : `${path} holds no cookies.`,
  )
}
