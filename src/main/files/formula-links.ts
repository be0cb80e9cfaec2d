// Where a HYPERLINK formula leads. A workbook stores only the label that the formula shows.
import type { Sheet } from 'hucre'

/** A quoted text, or a cell as Excel (`$D2`) or OpenDocument (`[.$D2]`) writes it. */
const PART = String.raw`"((?:[^"]|"")*)"|(?:\[\.)?(\$?)([A-Z]{1,3})(\$?)(\d+)\]?`
const joinedBy = (operator: string): string => String.raw`(?:${PART})(?:\s*${operator}\s*(?:${PART}))*`
/** An address that any other function works out is not known. */
const HYPERLINK = new RegExp(
  String.raw`^(?:of:)?=?\s*HYPERLINK\(\s*(?<address>${joinedBy('&')}|(?:[\w.]+\.)?CONCAT(?:ENATE)?\(${joinedBy('[,;&]')}\))\s*[,;)]`,
  'i',
)

/** From 1 for A. */
export function columnNumber(letters: string): number {
  return [...letters.toUpperCase()].reduce((number, letter) => 26 * number + parseInt(letter, 36) - 9, 0)
}

export function columnName(number: number): string {
  return number ? columnName(Math.floor((number - 1) / 26)) + (((number - 1) % 26) + 10).toString(36).toUpperCase() : ''
}

export function formulaLinks({ rows, cells }: Sheet): (row: number, column: number) => string | undefined {
  // A formula that was filled down is written once, in its first cell.
  const shared = new Map<number, string>()
  for (const [place, { formula, formulaSharedIndex }] of cells ?? []) {
    if (formula && formulaSharedIndex !== undefined) shared.set(formulaSharedIndex, place)
  }
  return (row, column) => {
    const own = `${row},${column}`
    const cell = cells?.get(own)
    const place = cell?.formula ? own : shared.get(cell?.formulaSharedIndex ?? -1)
    const address = place && HYPERLINK.exec(cells!.get(place)!.formula!)?.groups!['address']
    if (!address) return undefined
    const [firstRow, firstColumn] = place.split(',').map(Number) as [number, number]
    const parts = Array.from(
      address.matchAll(new RegExp(PART, 'gi')),
      ([, text, fixedColumn, letters, fixedRow, digits]) => {
        if (text !== undefined) return text.replaceAll('""', '"')
        const cited = rows[Number(digits) - 1 + (fixedRow ? 0 : row - firstRow)]
        return cited?.[columnNumber(letters!) - 1 + (fixedColumn ? 0 : column - firstColumn)] ?? null
      },
    )
    return parts.includes(null) ? undefined : parts.join('')
  }
}
