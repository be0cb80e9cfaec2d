// Most sites put their name into every title. As a label it would leave no room for what tells the pages apart.

const START = /^.+?(?:\s[|–—·•»:-]+|:)\s/
const END = /\s[|–—·•«»:-]+\s(?:(?!\s[|–—·•«»:-]+\s).)+$/
const BRACKETS = /\s\([^()]+\)$/
const LEAST_PAGES = 5

/** The titles of one site's pages, without a start or an end that more than half of them share. */
export function withoutSiteName(titles: readonly string[]): string[] {
  return [START, END, BRACKETS].reduce<string[]>(withoutShared, [...titles])
}

function withoutShared(titles: string[], part: RegExp): string[] {
  const parts = titles.map((title) => part.exec(title)?.[0])
  const uses = Map.groupBy(parts, (found) => found)
  const isShared = (found: string): boolean => uses.get(found)!.length >= Math.max(LEAST_PAGES, (titles.length + 1) / 2)
  return titles.map((title, i) => (parts[i] && isShared(parts[i]) && title.replace(part, '')) || title)
}
