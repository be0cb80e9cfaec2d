import { Option, type Command } from 'commander'
import { DEFAULT_SETTINGS, type Settings } from '../../shared/settings'
import { collect, flagOf, toNumber } from './options'

const CRAWL_OPTIONS: [key: keyof Settings, value: string, help: string][] = [
  ['scope', '<scope>', 'path, host, site or web, relative to the seeds'],
  ['outside', '<n>', 'clicks to follow beyond the scope'],
  ['depth', '<n>', 'most clicks from a seed, or "none"'],
  ['maxPages', '<n>', 'most pages; 0 for no limit'],
  ['maxPagesPerSite', '<n>', 'most pages of one site; 0 for no limit'],
  ['delay', '<ms>', 'least time between two requests to one host'],
  ['perHost', '<n>', 'requests in flight on one host'],
  ['concurrency', '<n>', 'requests in flight in all'],
  ['order', '<order>', 'bfs, dfs, or best (needs --query)'],
  ['follow', '<code=value>', 'with --order best: head for pages like those of a learnt code'],
  ['timeout', '<s>', 'seconds for a whole response'],
  ['retries', '<n>', 'further tries after a network error, 429 or 5xx'],
  ['maxBytes', '<n>', 'largest page, after decompression'],
  ['sitemaps', '', 'also seed from sitemaps'],
  ['checkLinks', '', 'also test outside links and embeds'],
  ['include', '<pattern>', 'crawl only matching addresses; * is a wildcard; may be repeated'],
  ['exclude', '<pattern>', 'leave out matching addresses; may be repeated'],
  ['contact', '<address>', 'an address to add to the user agent'],
  ['render', '<when>', 'run pages’ scripts: never, auto (only for empty shells) or always'],
  ['pdf', '', 'also read PDFs'],
  ['forms', '', 'also fill in search forms'],
  ['formText', '<text>', 'what goes into a form’s text field (default: the query)'],
  ['shortLinks', '', 'also ask known shorteners where their links lead'],
  ['archive', '<archive>', 'crawl the past, with --at: wayback, arquivo, or the start of an archive’s addresses'],
  ['at', '<period>', 'the period to crawl there: 2009, 2009-05 or 2005..2009'],
]

/** `defaults` are only shown in the help; pass null where stored settings apply. */
export function addCrawlOptions(command: Command, defaults: Settings | null = DEFAULT_SETTINGS): Command {
  command.optionsGroup(defaults ? 'Crawl options:' : 'Crawl options (stored ones hold unless given):')
  for (const [key, value, help] of CRAWL_OPTIONS) {
    const usual = defaults?.[key]
    const shown = typeof usual === 'number' || (typeof usual === 'string' && usual) ? ` (default: ${usual})` : ''
    const option = new Option(`${flagOf(key)} ${value}`.trim(), help + shown)
    if (value === '<pattern>') option.argParser(collect)
    else if (key === 'depth') option.argParser((text) => (text === 'none' ? text : toNumber(text)))
    else if (typeof DEFAULT_SETTINGS[key] === 'number') option.argParser(toNumber)
    command.addOption(option)
    if (!value && !defaults) command.option(`--no-${flagOf(key).slice(2)}`, 'turn that off')
  }
  return command
    .optionsGroup('For this run only, and never stored:')
    .option('--login <url>', 'https://user:password@host for Basic authentication', collect)
    .option('--cookies <file>', 'a browser’s cookies.txt')
    .option('--script <file>', 'an ES module with shouldFetch or onPage')
    .option('--queue <url>', 'a Redis or Valkey server, whose workers make every request')
    .option('--queue-secrets', 'let passwords and cookies pass through that server')
}
