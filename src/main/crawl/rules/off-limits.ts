// What no request may touch, whether it is for a link check, a page's script or a mirror.
import type { Settings } from '../../../shared/settings'
import type { Corpus } from '../../corpus/corpus'
import { skipped } from '../../fetch/http/failures'
import type { Session } from '../../fetch/session'
import { EXCLUDED_REASON, type Verdict } from '../../store/records'
import { isExcluded } from './exclusions'
import { compilePattern } from './patterns'
import { signingOut } from './sign-out'

const OUT = skipped('out', 'Its site is marked out')

export function outOfCorpus(corpus: Corpus, url: string): Verdict | null {
  return corpus.records.size && corpus.status(corpus.sites.nameOf(url)) === 'out' ? OUT : null
}

export function offLimits(
  { exclude }: Settings,
  exclusions: readonly string[],
  corpus: Corpus,
  session: Session,
): (url: string) => Verdict | null {
  const patterns = exclude.map(compilePattern)
  return (url) => {
    if (isExcluded(url, exclusions, corpus.sites) || patterns.some((matches) => matches(url)))
      return skipped('pattern', EXCLUDED_REASON)
    return signingOut(session, url) ?? outOfCorpus(corpus, url)
  }
}
