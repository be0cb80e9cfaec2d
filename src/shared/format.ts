// Numbers and addresses as people read them.

const GROUPED = new Intl.NumberFormat('en')

export function count(value: number): string {
  return GROUPED.format(value)
}

export function plural(value: number, noun: string, nouns = `${noun}s`): string {
  return `${count(value)} ${value === 1 ? noun : nouns}`
}

export function bytes(value: number): string {
  if (value < 1000) return `${Math.round(value)} B`
  if (value < 1e6) return `${(value / 1e3).toFixed(value < 1e4 ? 1 : 0)} kB`
  return value < 1e9 ? `${(value / 1e6).toFixed(1)} MB` : `${(value / 1e9).toFixed(2)} GB`
}

/** A score that is above 0 never shows as 0. */
export function score(value: number | null, digits = 2): string {
  if (value === null) return '–'
  const least = 10 ** -digits
  return value > 0 && value < least / 2 ? `<${least.toFixed(digits)}` : value.toFixed(digits)
}

export function shortAddress(url: string): string {
  const short = url.replace(/^https?:\/\//, '').replace(/^([^/]+)\/$/, '$1')
  try {
    // Invisible characters stay encoded, as they could disguise an address.
    return decodeURI(short).replace(/\p{C}/gu, encodeURI)
  } catch {
    return short
  }
}

/** One line without control characters, so that crawled text cannot steer a terminal. */
export function plainLine(text: string): string {
  return text.replace(/[\p{Cc}\s\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim()
}
