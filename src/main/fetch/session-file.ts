// Reads the cookies that a browser's extension, curl or wget saved as cookies.txt.
import { domainToASCII } from 'node:url'
import type { BrowserCookie } from '../../shared/api/sign-in'
import { InputError } from '../../shared/errors'
import { plural } from '../../shared/format'
import { readTextFile } from '../files/read-text'

const MAX_BYTES = 16 * 1024 * 1024
/** Tabs often turn into spaces when the text is copied. The path, the expiry and the value may be missing. */
const LINE =
  /^(#HttpOnly_)?(\S+)\s+(TRUE|FALSE)\s+(?:(\S(?:[^\t]{0,1000}?\S)??)\s+)??(TRUE|FALSE)\s+(?:(-?\d+(?:\.\d+)?)\s+)?(\S+)\s*(.*)$/i
const FIELDS = 'domain, TRUE or FALSE, path, TRUE or FALSE, expiry, name and value'
const LATEST = 8.64e15

/** No message quotes a line, since a line holds a secret. */
export async function readCookiesFile(path: string, warn: (text: string) => void = () => {}): Promise<BrowserCookie[]> {
  const text = await readTextFile(path, MAX_BYTES)
  if (/^\s*[[{]/.test(text))
    throw new InputError(`${path} is JSON. Export the cookies in the Netscape format, cookies.txt.`)
  const cookies: BrowserCookie[] = []
  const odd: number[] = []
  for (const [index, raw] of text.split(/\r\n|\r|\n/).entries()) {
    const line = raw.trim()
    if (!line || /^#(?!HttpOnly_)/i.test(line)) continue
    const [, httpOnly, host, subdomains, folder, secure, expires, name, value] = LINE.exec(line) ?? []
    if (!host) {
      odd.push(index + 1)
      continue
    }
    cookies.push({
      // Header values are bytes, one to a character.
      name: Buffer.from(name!).toString('latin1'),
      value: Buffer.from(value!).toString('latin1'),
      domain: domainToASCII(host.replace(/^\.|:\d+$/g, '')),
      subdomains: subdomains!.toUpperCase() === 'TRUE',
      path: folder?.startsWith('/') ? folder : '/',
      secure: secure!.toUpperCase() === 'TRUE',
      httpOnly: Boolean(httpOnly),
      expires: Number(expires) > 0 ? Math.min(LATEST, Number(expires) * 1000) : null,
    })
  }
  const problem = `${path}, line ${odd[0]}: this is no line of a cookies.txt, which has ${FIELDS}.`
  if (odd.length && !cookies.length) throw new InputError(problem)
  if (odd.length) warn(`${problem} ${plural(odd.length, 'such line was', 'such lines were')} passed over.`)
  const fresh = cookies.filter(({ expires }) => expires === null || expires > Date.now())
  if (fresh.length) return fresh
  throw new InputError(
    cookies.length
      ? `Every cookie in ${path} has expired. Sign in and export them again.`
      : `${path} holds no cookies.`,
  )
}
