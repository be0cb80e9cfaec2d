import type { LinkHealth } from '../../shared/reports/link-health'
import { jsonList } from './json-list'

/** One finding on each line. Node ids mean nothing outside the crawl file, so they stay out. */
export function* linkHealthJson(
  { counts, links, untested, unread, queued, findings }: LinkHealth,
  after = '',
): Generator<string> {
  yield `${JSON.stringify({ counts, links, untested, unread, queued }).slice(0, -1)},"findings":`
  yield* jsonList(
    findings.values().map(({ kind, url, status, reason, final, others, referrers }) => ({
      kind,
      url,
      status,
      reason,
      final,
      others: others.map((other) => other.url),
      referrers: referrers.map((referrer) => ({ ...referrer, node: undefined })),
    })),
    `}${after}`,
  )
}
