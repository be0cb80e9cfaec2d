// The last cell of a row that Orbweaver writes. It holds a digest of the study and of each cell, so that the row itself
// can tell which cells were edited since, and writing a table changes nothing in the file.
import { hash } from 'node:crypto'
import type { TableRow } from '../../shared/corpus'

export const STAMP_HEADING = 'orbweaver'

export type Cells = readonly (readonly [column: string, value: string])[]

/** It begins with a letter, so that no spreadsheet takes it for a number. */
const STAMP = /^s([\da-f]{8})((?:[\da-f]{12})+)$/
const COLUMN_DIGITS = 5
const VALUE_DIGITS = 7

const digest = (text: string, digits: number): string => hash('sha1', text).slice(0, digits)

export const studyDigest = (studyId: string): string => digest(studyId, 8)

/** A spreadsheet saves 1.50 as 1.5, 007 as 7 and true as TRUE, though nobody touched them. */
function valueDigest(value: string): string {
  const text = value.trim().replaceAll(/\s+/g, ' ')
  const isNumber = /^[+-]?\d+(?:[.,]\d+)?$/.test(text)
  const plain = isNumber
    ? String(Number(text.replace(',', '.')))
    : text.replace(/^(?:true|false)$/i, (word) => word.toLowerCase())
  return digest(plain, VALUE_DIGITS)
}

export function stampOf(studyId: string, cells: Cells): string {
  const filled = cells.filter(([, value]) => value.trim())
  return `s${studyDigest(studyId)}${filled.map(([column, value]) => digest(column, COLUMN_DIGITS) + valueDigest(value)).join('')}`
}

/** Undefined if the text is no stamp, or if it was copied along with a row to make that of another site. */
export function readStamp(stamp: string, cells: Cells): TableRow['written'] {
  const [, study, digests] = STAMP.exec(stamp) ?? []
  if (!study) return undefined
  const written = new Map(
    digests!.match(/.{12}/g)!.map((pair) => [pair.slice(0, COLUMN_DIGITS), pair.slice(COLUMN_DIGITS)]),
  )
  const unedited = cells.flatMap(([column, value]) =>
    written.get(digest(column, COLUMN_DIGITS)) === (value ? valueDigest(value) : undefined) ? column : [],
  )
  return unedited.includes('site') || unedited.includes('prefixes') ? { study, unedited } : undefined
}
