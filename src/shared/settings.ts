import { z } from 'zod'
import { archiveSchema } from './archive'
import { patternProblem } from './patterns'
import { spanOf } from './period'

export const SCOPES = ['path', 'host', 'site', 'web'] as const
export const ORDERS = ['bfs', 'dfs', 'best'] as const
export const RENDER_MODES = ['never', 'auto', 'always'] as const

export function wholeNumber(least: number, most: number): z.ZodNumber {
  const error = `must be a whole number from ${least} to ${most}`
  return z.number({ error }).int({ error }).min(least, { error }).max(most, { error })
}

export function oneOf<const Names extends readonly [string, ...string[]]>(names: Names): z.ZodType<Names[number]> {
  return z.enum(names, { error: `must be one of ${names.join(', ')}` })
}

const patterns = z.array(
  z.string().superRefine((pattern, context) => {
    const message = patternProblem(pattern)
    if (message) context.addIssue({ code: 'custom', message })
  }),
)

const oneLine = z.string().regex(/^\P{Cc}{0,200}$/u, { error: 'must be one line of at most 200 characters' })

const TIMEOUT = 'must be a number of seconds above 0, and at most 3600'

export const settingsSchema = z.object({
  scope: oneOf(SCOPES),
  outside: wholeNumber(0, 100),
  depth: wholeNumber(0, 1_000_000).nullable(),
  maxPages: wholeNumber(0, 1_000_000_000),
  maxPagesPerSite: wholeNumber(0, 1_000_000_000),
  delay: wholeNumber(0, 86_400_000),
  perHost: wholeNumber(1, 64),
  concurrency: wholeNumber(1, 512),
  order: oneOf(ORDERS),
  /** `CODE=VALUE`: best-first order heads for pages like those of this learnt code, and not for the query. */
  follow: oneLine,
  timeout: z.number({ error: TIMEOUT }).positive({ error: TIMEOUT }).max(3600, { error: TIMEOUT }),
  retries: wholeNumber(0, 10),
  maxBytes: wholeNumber(1, 256 * 1024 * 1024),
  sitemaps: z.boolean(),
  checkLinks: z.boolean(),
  include: patterns,
  exclude: patterns,
  contact: oneLine,
  render: oneOf(RENDER_MODES),
  pdf: z.boolean(),
  forms: z.boolean(),
  /** What goes into a form's text field. When it is empty, the query does. */
  formText: oneLine,
  /** Ask known shorteners where their links lead, outside the scope too. */
  shortLinks: z.boolean(),
  /** The web archive that takes every request, or '' for the live web. */
  archive: archiveSchema,
  /** The period that is crawled in that archive. */
  at: z.string().refine((period) => !period || spanOf(period), { error: 'must be a period such as 2009 or 2009-05' }),
})
export type Settings = z.infer<typeof settingsSchema>

export const DEFAULT_SETTINGS: Settings = {
  scope: 'site',
  outside: 0,
  depth: null,
  maxPages: 10_000,
  maxPagesPerSite: 0,
  delay: 1000,
  perHost: 1,
  concurrency: 16,
  order: 'bfs',
  follow: '',
  timeout: 30,
  retries: 2,
  maxBytes: 16 * 1024 * 1024,
  sitemaps: false,
  checkLinks: false,
  include: [],
  exclude: [],
  contact: '',
  render: 'never',
  pdf: false,
  forms: false,
  formText: '',
  shortLinks: false,
  archive: '',
  at: '',
}

/** Some settings belong to one study. Carried over unseen, they would cut the next short, or act on its sites. */
export function forNextCrawl(settings: Settings): Settings {
  const { include, exclude, depth, order, follow, render, forms, formText, shortLinks, archive, at } = DEFAULT_SETTINGS
  return { ...settings, include, exclude, depth, order, follow, render, forms, formText, shortLinks, archive, at }
}

/** An archive and a period make sense only together. */
export function sourceProblem({ archive, at }: Pick<Settings, 'archive' | 'at'>): string | null {
  if (archive && !at) return 'Say which period of the archive to crawl, such as 2009.'
  return at && !archive ? `The web of ${at} can only be crawled in an archive. Name one, such as wayback.` : null
}

/** Options that last for one run. They hold secrets or name code to run, so no crawl file or preference keeps them. */
export const runInputsSchema = z
  .object({
    /** The path of a browser's cookies.txt. */
    cookies: z.string().min(1),
    /** The path of an ES module with `shouldFetch` or `onPage`. */
    script: z.string().min(1),
    /** The address of a Redis or Valkey server, whose workers then make every request. */
    queue: z.string().min(1),
    /** Lets passwords and cookies pass through that server. */
    queueSecrets: z.boolean(),
  })
  .partial()
export type RunInputs = z.infer<typeof runInputsSchema>

export const queueAddressSchema = z.object({ url: z.string(), secrets: z.boolean().optional() })
export type QueueAddress = z.infer<typeof queueAddressSchema>

/** A pace that a stranger's server may take for an attack. */
export function isRapidFire({ delay, perHost }: Pick<Settings, 'delay' | 'perHost'>): boolean {
  return delay < 500 || perHost > 2
}

/** Requests can go to sites that no seed names. */
export function leavesSeeds({ scope, outside, checkLinks, shortLinks }: Settings): boolean {
  return scope === 'web' || outside > 0 || checkLinks || shortLinks
}
