// The options that several commands share.
import { Option, type Command } from 'commander'
import { InputError, validate } from '../../shared/errors'
import { DEFAULT_SCORING, PRESETS, scoringSchema, type Scoring } from '../../shared/scoring'
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '../../shared/settings'

export type Options = Record<string, unknown>

export const flagOf = (key: string): string => `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`

/** Blank text is no number, though `Number` reads it as 0. */
export const toNumber = (text: string): number => (text.trim() ? Number(text) : NaN)

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value]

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
  ['timeout', '<s>', 'seconds for a whole response'],
  ['retries', '<n>', 'further tries after a network error, 429 or 5xx'],
  ['maxBytes', '<n>', 'largest page, after decompression'],
  ['sitemaps', '', 'also seed from sitemaps'],
  ['checkLinks', '', 'also test outside links and embeds'],
  ['include', '<pattern>', 'crawl only matching addresses; * is a wildcard; may be repeated'],
  ['exclude', '<pattern>', 'leave out matching addresses; may be repeated'],
  ['contact', '<address>', 'an address to add to the user agent'],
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
  return command.option('--login <url>', 'https://user:password@host for Basic authentication; never stored', collect)
}

/** The settings that were given, and no others. */
export function settingsOf(options: Options): Partial<Settings> {
  const given = { ...options, ...(options['depth'] === 'none' && { depth: null }) }
  return validate(settingsSchema.partial(), given, flagOf)
}

export function addScoringOptions(command: Command, { query = true } = {}): Command {
  const { fIn, fOut, k } = DEFAULT_SCORING
  command.optionsGroup('Scoring options:')
  if (query) command.option('--query <text>', 'what TEXTINFO is measured for')
  return command
    .option('--f-in <f>', `fading factor of inner links (default: ${fIn})`, toNumber)
    .option('--f-out <f>', `fading factor of outer links (default: ${fOut})`, toNumber)
    .option('--k <n>', `clicks that HYPERINFO looks ahead (default: ${k})`, toNumber)
    .option('--preset <name>', Object.keys(PRESETS).join(' or '))
}

/** The scoring that was given, and nothing else. Single factors win over a preset. */
export function scoringOf(options: Options): Partial<Scoring> {
  const given = validate(scoringSchema.partial(), options, flagOf)
  if (options['preset'] === undefined) return given
  const plain = (name: unknown): string => String(name).toLowerCase().replace(/[\W_]/g, '')
  const wanted = plain(options['preset'])
  const preset = Object.entries(PRESETS).find(([id]) => [plain(id), ...id.split('-')].includes(wanted))
  if (!preset) throw new InputError(`--preset must be one of ${Object.keys(PRESETS).join(', ')}.`)
  return { ...preset[1].factors, ...given }
}
