/** What sitemaps.org allows in one file. */
export const SITEMAP_LIMITS = { entries: 50_000, bytes: 50 * 1024 * 1024 }

/** Cuts a list into the fewest runs that keep to the limits. `frame` is the bytes of a file without entries. */
export function splitAtLimits<Entry>(entries: Entry[], bytesOf: (entry: Entry) => number, frame: number): Entry[][] {
  const parts: Entry[][] = [[]]
  let size = frame
  for (const entry of entries) {
    const bytes = bytesOf(entry)
    if (parts.at(-1)!.length >= SITEMAP_LIMITS.entries || size + bytes > SITEMAP_LIMITS.bytes) {
      parts.push([])
      size = frame
    }
    parts.at(-1)!.push(entry)
    size += bytes
  }
  return parts
}
