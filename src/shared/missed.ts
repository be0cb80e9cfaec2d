// What the robot has not read, in words, with the way to read it. The window and the command say the same.
import { coverageGaps, type CoverageCounts } from './coverage'
import { plural } from './format'
import type { Settings } from './settings'
import type { Missed } from './status'

export interface Omission {
  kind: 'scripts' | 'retry' | 'login' | 'consent' | 'bot-check' | 'pdfs' | 'forms' | 'sites' | 'short-links'
  text: string
  /** The option of `resume` that reads them, if any does. */
  flag?: string
}

/** The sentences on sites and short links are those of the map, the exports and the method. */
function gapsOf(coverage: CoverageCounts, { shortLinks }: Settings): Omission[] {
  const [ofSites] = coverageGaps({ ...coverage, shortLinks: 0 })
  const [ofLinks] = coverageGaps({ ...coverage, sites: 0 })
  return [
    ...(ofSites && coverage.sites > 1 ? [{ kind: 'sites' as const, text: ofSites }] : []),
    ...(ofLinks
      ? [{ kind: 'short-links' as const, text: ofLinks, flag: shortLinks ? undefined : '--short-links' }]
      : []),
  ]
}

export function describeMissed(missed: Missed, settings: Settings, coverage?: CoverageCounts | null): Omission[] {
  const { render } = settings
  const { scripts, logins, walls, botChecks, archiveErrors, pdfs, forms } = missed
  const cookies = '--cookies cookies.txt'
  const all: [count: number, kind: Omission['kind'], text: string, flag?: string][] = [
    render === 'never'
      ? [
          scripts,
          'scripts',
          `${plural(scripts, 'page needs', 'pages need')} scripts to show everything.`,
          '--render auto',
        ]
      : [scripts, 'retry', `${plural(scripts, 'page')} could not be rendered in full.`, '--retry'],
    [archiveErrors, 'retry', `The archive failed to give ${plural(archiveErrors, 'page')}.`, '--retry'],
    [logins, 'login', `${plural(logins, 'page asks', 'pages ask')} for a login.`, cookies],
    [walls, 'consent', `${plural(walls, 'page is', 'pages are')} behind a consent wall.`, cookies],
    [botChecks, 'bot-check', `${plural(botChecks, 'page is', 'pages are')} behind a bot check.`],
    [pdfs, 'pdfs', `${plural(pdfs, 'PDF was', 'PDFs were')} not read.`, '--pdf'],
    [forms, 'forms', `${plural(forms, 'page has', 'pages have')} a search form.`, '--forms --form-text WORDS'],
  ]
  const pages = all.flatMap(([count, kind, text, flag]) => (count ? { kind, text, flag } : []))
  return [...(coverage ? gapsOf(coverage, settings) : []), ...pages]
}
