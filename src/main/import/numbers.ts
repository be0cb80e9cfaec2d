const DECIMAL = /^[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?$/i
/** Thousands are unmistakable when spaces or apostrophes part them, when there are two groups, or before decimals. */
const GROUPED =
  /^[+-]?\d{1,3}(?:([ '’])\d{3}(?:\1\d{3})*(?:[.,]\d+)?|([.,])\d{3}(?:(?:\2\d{3})+|(?:\2\d{3})*(?!\2)[.,]\d+))$/

/** A number as people and spreadsheets write it, or NaN. A lone comma is a decimal comma. */
export function readNumber(value: unknown): number {
  if (typeof value === 'number') return Number.isFinite(value) ? value : NaN
  if (typeof value !== 'string') return NaN
  const written = value.normalize('NFKC').trim().replace(/^'/, '').replace(/^[−–]/, '-')
  if (written.endsWith('%')) return readNumber(written.replace(/\s*%+$/, '')) / 100
  const grouped = GROUPED.exec(written)
  const text = grouped ? written.replaceAll(grouped[1] ?? grouped[2]!, '') : written
  return DECIMAL.test(text) ? readNumber(Number(text.replace(',', '.'))) : NaN
}
