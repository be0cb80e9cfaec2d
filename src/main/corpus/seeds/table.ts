// Splits a seed list into cells. Commas and semicolons are legal in an address, so they separate only in a table.
import { parseCsv, DELIMITERS, type Row } from '../../files/csv'
import { findAddresses } from './addresses'

const SAMPLE = 200

export function splitRows(lines: string[], name: string): { rows: Row[]; isTable: boolean } {
  const delimiter = DELIMITERS.find((candidate) => separates(candidate, lines, name))
  const plain = (): Row[] =>
    lines.map((text, i) => ({ line: i + 1, cells: delimiter ? text.split(delimiter) : [text] }))
  if (!delimiter) return { rows: plain(), isTable: false }
  try {
    return { rows: parseCsv(lines, delimiter), isTable: true }
  } catch {
    // A quote that is never closed must not swallow the rest of the list.
    return { rows: plain(), isTable: true }
  }
}

function separates(delimiter: string, lines: string[], name: string): boolean {
  const sample = lines.filter((line) => line.trim()).slice(0, SAMPLE)
  const width = (line: string): number => line.replace(/"[^"]*"/g, '').split(delimiter).length
  const hasAddress = (line: string): boolean => findAddresses(line.replaceAll(delimiter, ' ')).seeds.length > 0
  const rows = sample.filter(hasAddress)
  const split = rows.filter((line) => width(line) > 1)
  if (split.length * 2 <= rows.length) return false
  if (
    delimiter === '\t' ||
    split.some((line) => new RegExp(`[${delimiter}]\\s*"?(?:https?://|www\\.)`, 'i').test(line))
  ) {
    return true
  }
  const headers = sample.slice(0, sample.indexOf(rows[0]!))
  if (headers.length) return headers.some((line) => width(line) === width(split[0]!))
  // Without a header or a telling name, a table shows in rows that all split alike.
  const alike = split.length === rows.length && split.every((line) => width(line) === width(split[0]!))
  return /\.[ct]sv$/i.test(name) || (alike && rows.length > 1)
}
