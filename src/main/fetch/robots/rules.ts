// RFC 9309. The groups are read here, as robots-parser departs from the standard in that.
import { decodeText } from '../../files/decode'
import { ROBOT_NAME } from '../../readers/directives'
import { normaliseUrl, originOf } from '../../graph/url'
import { escape, Matcher, type Rule } from './matcher'

/** The standard asks for at least 500 KiB. */
export const MAX_ROBOTS_BYTES = 1024 * 1024

interface Group {
  agents: string[]
  rules: Rule[]
  delay: number
}

/** Misspellings whose intent is plain. Obeying them errs on the polite side. */
const DISALLOW = /^(?:dis+al+ow|dis+al+aw|diasllow)$/

export class RobotsRules {
  /** Milliseconds; 0 for none. */
  readonly delay: number
  readonly sitemaps: string[] = []
  private readonly matcher: Matcher

  constructor(bytes: Uint8Array, address: string, agent = ROBOT_NAME) {
    const groups = this.readGroups(textOf(bytes), address)
    const named = groups.filter((group) => group.agents.includes(agent.toLowerCase()))
    const ours = named.length ? named : groups.filter((group) => group.agents.includes('*'))
    // Agents that are listed together share their rules.
    this.matcher = new Matcher([...new Set(ours.map((group) => group.rules))].flat())
    this.delay = ours.reduce((longest, group) => Math.max(longest, group.delay), 0)
  }

  /** The rule that bars this address, as a sentence, or null if none does. */
  barring(url: string): string | null {
    const path = url.slice(originOf(url).length).split('#', 1)[0]!
    if (path === '/robots.txt') return null
    const rule = this.matcher.deciding(path)
    return rule && !rule.allow ? `robots.txt, line ${rule.line}: Disallow: ${rule.path.slice(0, 200)}` : null
  }

  private readGroups(text: string, address: string): Group[] {
    const groups: Group[] = []
    let listingAgents = false
    // Those named so far. A Crawl-delay between two agent lines is not meant for the later one.
    let delays: Group[] = []
    text.split(/\r\n|\r|\n/).forEach((line, index) => {
      const [key, value] = fieldOf(line)
      if (/^user[ -]?agent$/.test(key)) {
        const rules = listingAgents ? groups.at(-1)!.rules : []
        const group = { agents: [/^(?:\*(?!\S)|[a-z_-]*)/.exec(value.toLowerCase())![0]], rules, delay: 0 }
        if (!listingAgents) delays = []
        groups.push(group)
        delays.push(group)
        listingAgents = true
      } else if (key === 'allow' || DISALLOW.test(key)) {
        if (value) groups.at(-1)?.rules.push({ allow: key === 'allow', path: value, line: index + 1 })
        listingAgents = false
      } else if (key === 'crawl-delay') {
        const seconds = parseFloat(value.replace(',', '.'))
        if (seconds > 0 && seconds < Infinity) for (const group of delays.splice(0)) group.delay = seconds * 1000
      } else if (key === 'sitemap' && value) {
        const sitemap = normaliseUrl(value, address)
        if (sitemap) this.sitemaps.push(sitemap)
      }
    })
    return groups
  }
}

/** A line's name in lower case, and its value. The colon may be missing where the line has just two words. */
function fieldOf(line: string): [string, string] {
  const text = line.split('#', 1)[0]!.trim()
  const colon = text.indexOf(':')
  const name = text.slice(0, Math.max(0, colon)).trim()
  if (/^[\w -]+$/.test(name)) return [name.toLowerCase(), text.slice(colon + 1).trim()]
  const words = text.split(/\s+/)
  return [words.slice(0, -1).join(' ').toLowerCase(), words.at(-1)!]
}

/** Bytes outside ASCII become escapes, which is how they are compared with addresses. */
function textOf(bytes: Uint8Array): string {
  const isUtf16 = bytes[0]! >= 0xfe && bytes[1]! >= 0xfe
  const octets = isUtf16 ? Buffer.from(decodeText(bytes).text) : Buffer.from(bytes)
  let text = octets.toString('latin1', 0, MAX_ROBOTS_BYTES)
  // Half a rule would bar or allow too much.
  if (octets.length > MAX_ROBOTS_BYTES) text = text.slice(0, Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')))
  return text.replace(/^\xef(?:\xbb\xbf?)?/, '').replace(/[\x80-\xff]/g, escape)
}
