// Crawled text as XML or HTML.

/** What XML 1.0 forbids even as a character reference. With the `u` flag, only lone surrogates match. */
const ILLEGAL = /[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]/gu

/** A parser would turn raw tabs and line ends in an attribute into spaces. */
const SPECIAL = /[&<>"'\t\n\r]/g
const NAMED: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }

/** Safe as text and inside either kind of quotes. */
export function escapeXml(text: string): string {
  return text.replace(ILLEGAL, '').replace(SPECIAL, (character) => NAMED[character] ?? `&#${character.charCodeAt(0)};`)
}

/** ` name="value"` for each value that is not null or undefined. */
export function xmlAttributes(values: Record<string, string | number | boolean | null | undefined>): string {
  let text = ''
  for (const [name, value] of Object.entries(values)) {
    if (value !== null && value !== undefined) text += ` ${name}="${escapeXml(String(value))}"`
  }
  return text
}
