// The rules that keep a node from being crawled. The first that applies is recorded as its reason.
import { count, plural } from '../../../shared/format'
import type { Settings } from '../../../shared/settings'
import { isFileExtension } from '../../readers/extensions'
import { MAX_URL_LENGTH } from '../../readers/limits'
import { extensionOf, pathOf } from '../../graph/url'
import type { Verdict } from '../../store/records'
import { isShareAddress } from '../../web/buttons'
import { skipped } from '../../fetch/http/failures'
import { compilePattern } from './patterns'

export interface Candidate {
  url: string
  isSeed: boolean
  /** A link that may be followed names it. */
  followed: boolean
  embedded: boolean
  clicks: number
  /** Clicks beyond the scope. */
  outside: number
}

export type Admission = (candidate: Candidate) => Verdict | null

/** Refusals after which `--check-links` still tests the address. */
export const CHECKABLE = new Set(['scope', 'embed', 'extension'])

export function admission(settings: Settings): Admission {
  const excluded = settings.exclude.map((pattern) => ({ pattern, matches: compilePattern(pattern) }))
  const included = settings.include.map(compilePattern)
  const rules: Admission[] = [
    ({ url }) =>
      url.length > MAX_URL_LENGTH ? skipped('url-length', `Longer than ${count(MAX_URL_LENGTH)} characters`) : null,
    ({ url, isSeed }) => {
      const match = isSeed ? undefined : excluded.find(({ matches }) => matches(url))
      return match ? skipped('pattern', `Matches the exclude pattern ${match.pattern}`) : null
    },
    ({ url, isSeed }) =>
      !isSeed && isShareAddress(url) ? skipped('share', 'A share button, which is never followed') : null,
    ({ followed, embedded }) => {
      if (followed) return null
      return embedded
        ? skipped('embed', 'Embedded, not linked')
        : skipped('nofollow', 'Linked only from nofollow pages')
    },
    ({ outside }) => (outside > settings.outside ? skipped('scope', `Outside the scope (${settings.scope})`) : null),
    ({ url }) => {
      const extension = extensionOf(url)
      // A wiki's /File:Photo.jpg and a repository's /blob/ are pages about a file.
      const isFile =
        isFileExtension(extension) &&
        !(settings.pdf && extension === 'pdf') &&
        !/\/wiki\/[^/]+:|\/blob\//.test(pathOf(url))
      return isFile ? skipped('extension', `Not a page: a .${extension} file`) : null
    },
    ({ url, isSeed }) =>
      !isSeed && included.length && !included.some((matches) => matches(url))
        ? skipped('pattern', 'Matches no include pattern')
        : null,
    ({ clicks }) =>
      settings.depth !== null && clicks > settings.depth
        ? skipped('depth', `More than ${plural(settings.depth, 'click')} from a seed`)
        : null,
  ]
  return (candidate) => {
    for (const rule of rules) {
      const verdict = rule(candidate)
      if (verdict) return verdict
    }
    return null
  }
}
