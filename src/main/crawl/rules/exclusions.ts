import { siteOf } from '../../graph/url'

/** An exclusion is a folder, written as its address, or the name of a site. */
export function isExcluded(url: string, exclusions: readonly string[]): boolean {
  return exclusions.some((exclusion) =>
    exclusion.includes('/')
      ? url.startsWith(exclusion) || `${url}/` === exclusion
      : url.includes(exclusion) && siteOf(url) === exclusion,
  )
}
