import type { Sites } from '../../corpus/sites'
import { siteOf } from '../../graph/url'

/** An exclusion is a folder, written as its address, or the name of a site or of a whole domain. */
export function isExcluded(url: string, exclusions: readonly string[], sites: Sites): boolean {
  return exclusions.some((exclusion) =>
    exclusion.includes('://')
      ? url.startsWith(exclusion) || `${url}/` === exclusion
      : (url.includes(exclusion) && siteOf(url) === exclusion) || sites.nameOf(url) === exclusion,
  )
}
