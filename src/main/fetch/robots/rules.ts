// RFC 9309. The groups are read here, where robots-parser departs from the standard; it then matches the rules.
import robotsParser from 'robots-parser'
import { ROBOT_NAME } from '../../readers/directives'
import { normaliseEscapes, normaliseUrl, originOf } from '../../graph/url'

/** The standard asks for at least 500 KiB. */
export const MAX_ROBOTS_BYTES = 1024 * 1024

interface Rule {
  allow: boolean
  path: string
  line: number
}

interface Group {
  agents: string[]
  rules: Rule[]
  delay: number
}

const ORIGIN = 'http://robots.invalid'
/** Misspellings whose intent is plain. Obeying them errs on the polite side. */
const DISALLOW = /^(?:dis+al+ow|dis+al+aw|diasllow)$/

export class RobotsRules {
  /** Milliseconds; 0 for none. */
  readonly delay: number
  readonly sitemaps: string[] = []
  private readonly rules: Rule[]
  private readonly matcher: ReturnType<typeof robotsParser>

  constructor(bytes: Uint8Array, address: string, agent = ROBOT_NAME) {
    const groups = this.readGroups(textOf(bytes), address)
    const named = groups.filter((group) => group.agents.includes(agent.toLowerCase()))
    const ours = named.length ? named : groups.filter((group) => group.agents.includes('*'))
    this.rules = ours.flatMap((group) => group.rules)
    this.delay = ours.reduce((longest, group) => Math.max(longest, group.delay), 0)
    const lines = this.rules.map(({ allow, path }) => `${allow ? 'Allow' : 'Disallow'}: ${pattern(path)}`)
    this.matcher = robotsParser(`${ORIGIN}/robots.txt`, ['User-agent: *', ...lines].join('\n'))
  }

  /** The rule that bars this address, as a sentence, or null if none does. */
  barring(url: string): string | null {
    if (!this.rules.length) return null
    const path = url.slice(originOf(url).length)
    if (path === '/robots.txt') return null
    const rule = this.rules[this.matcher.getMatchingLineNumber(ORIGIN + literal(path)) - 2]
    return rule && !rule.allow ? `robots.txt, line ${rule.line}: Disallow: ${rule.path.slice(0, 200)}` : null
  }

  private readGroups(text: string, address: string): Group[] {
    const groups: Group[] = []
    let listingAgents = false
    // Those named so far. A Crawl-delay between two agent lines is not meant for the later one.
    let delays: Group[] = []
    text.split(/\r\n|\r|\n/).forEach((line, index) => {
      const [, name, value = ''] = /^([\w -]+?)(?:\s*:\s*|\s+(?=\S+$))(.*)$/s.exec(line.split('#')[0]!.trim()) ?? []
      const key = name?.toLowerCase() ?? ''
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
        for (const group of Number.isFinite(seconds) ? delays : []) group.delay ||= Math.max(0, seconds * 1000)
      } else if (key === 'sitemap' && value) {
        const sitemap = normaliseUrl(value, address)
        if (sitemap) this.sitemaps.push(sitemap)
      }
    })
    return groups
  }
}

/** Bytes outside ASCII become escapes, which is how they are compared with addresses. */
function textOf(bytes: Uint8Array): string {
  const utf16 = bytes[0] === 0xff && bytes[1] === 0xfe
  const octets = Buffer.from(utf16 ? Buffer.from(new TextDecoder('utf-16le').decode(bytes)) : bytes)
  let text = octets.toString('latin1', 0, MAX_ROBOTS_BYTES)
  // Half a rule would bar or allow too much.
  if (octets.length > MAX_ROBOTS_BYTES) text = text.slice(0, Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')))
  return text.replace(/^\xef(?:\xbb\xbf?)?/, '').replace(/[\x80-\xff]/g, escape)
}

function escape(character: string): string {
  return `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`
}

/**
 * One form for rules and addresses, made of characters that the library leaves alone. Even `?` is replaced, as it
 * drops a trailing one; `!` stands in for it so that the length of a rule stays the same.
 */
function literal(path: string): string {
  return normaliseEscapes(path)
    .replace(/[^\w.~%/?&=:@+,;()-]/g, escape)
    .replaceAll('?', '!')
}

function pattern(path: string): string {
  const anchored = path.endsWith('$')
  return (anchored ? path.slice(0, -1) : path).split('*').map(literal).join('*') + (anchored ? '$' : '')
}
