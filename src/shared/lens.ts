// The choices through which a study is seen: which captures, which links, and how the site graph is measured.
import { z } from 'zod'
import { LINK_CONTEXTS } from './model'
import { ALL_TIME, periodSchema } from './period'
import { wholeNumber } from './settings'

/** What can count as a citation: a link in each context, and what a page loads. */
export const COUNTABLE_LINKS = [...LINK_CONTEXTS, 'embed'] as const
export type CountableLink = (typeof COUNTABLE_LINKS)[number]

const linksError = `must be "all", or a list of ${COUNTABLE_LINKS.join(', ')}`
const linksSchema = z
  .union([z.string(), z.array(z.string())], { error: linksError })
  .transform((given) => [given].flat().flatMap((list) => list.toLowerCase().match(/[^\s,]+/g) ?? []))
  .transform((names) => names.flatMap((name) => (name === 'all' ? LINK_CONTEXTS : name)))
  .refine((names) => names.length && names.every((name) => COUNTABLE_LINKS.includes(name as CountableLink)), {
    error: linksError,
  })
  .transform((names) => COUNTABLE_LINKS.filter((name) => names.includes(name)))

const resolutionError = 'must be a number from 0.1 to 10'

export const lensSchema = z.object({
  /** The period whose captures are shown. */
  at: periodSchema,
  /** The links that are citations. */
  links: linksSchema,
  /** The least number of citations that make an edge between two sites. */
  minLinks: wholeNumber(1, 1_000_000),
  /** The measures of sites weigh an edge by its citations. */
  weighted: z.boolean(),
  /** Above 1 it gives more and smaller communities. */
  resolution: z.number({ error: resolutionError }).min(0.1, resolutionError).max(10, resolutionError),
})
export type Lens = z.output<typeof lensSchema>
export type LensOptions = Partial<z.input<typeof lensSchema>>

export const DEFAULT_LENS: Lens = {
  at: ALL_TIME,
  links: ['text', 'template'],
  minLinks: 1,
  weighted: false,
  resolution: 1,
}

/** The lens within a study's scoring, with defaults for what that leaves open. */
export function lensOf(scoring: Partial<Lens>): Lens {
  const { at, links, minLinks, weighted, resolution } = DEFAULT_LENS
  return {
    at: scoring.at ?? at,
    links: scoring.links ?? links,
    minLinks: scoring.minLinks ?? minLinks,
    weighted: scoring.weighted ?? weighted,
    resolution: scoring.resolution ?? resolution,
  }
}
