// A seed list is whatever people have: text, notes, a table, a workbook, OPML or bookmarks.
import { InputError } from '../../../shared/errors'
import { plainLine } from '../../../shared/format'
import { isSecretName, withoutLogins } from '../../../shared/secrets'
import type { RejectedLine, Seed, SeedList } from '../../../shared/seeds'
import { readSheets, splitLink, type Sheet } from '../../files/table-sheets'
import { findAddresses, quotable } from './addresses'
import { ADDRESS_NAMES, tableEntries, type Entry } from './columns'
import { structuredEntries } from './structured'
import { splitRows } from './table'

const MAX_SEED_BYTES = 32 * 1024 * 1024

interface Part {
  sheet: string
  entries: Entry[]
  hasHeader: boolean
  /** Rows before its first address are titles, not mistakes. */
  isTable: boolean
}

export async function readSeedFile(path: string): Promise<SeedList> {
  return seedsOf((await readSheets(path, MAX_SEED_BYTES)).map((sheet) => partOf(sheet, path)))
}

/** `name` is that of the file, if the text came from one. */
export function readSeeds(text: string, name = ''): SeedList {
  if (text.length > MAX_SEED_BYTES) throw new InputError('The seed list is larger than the limit of 32 MiB.')
  return seedsOf([partOf({ name: '', text }, name)])
}

function partOf({ name: sheet, text }: Sheet, file: string): Part {
  const breaks = sheet ? '\n' : /\r\n|[\r\n\u0085\u2028\u2029]/
  const lines = text.split(breaks).map((line) => (/^\s*"?#(?!\d*[\t,;])/.test(line) ? '' : line))
  const structured = structuredEntries(text, lines)
  if (structured) return { sheet, entries: structured, hasHeader: false, isTable: false }
  const split = splitRows(lines, file)
  const entries = tableEntries(lines.join('\n'), split, sheet !== '' || /\.[ct]sv$/i.test(file))
  return { sheet, entries: entries ?? split.rows, hasHeader: entries !== null, isTable: !entries && split.isTable }
}

function seedsOf(parts: Part[]): SeedList {
  const seeds = new Map<string, Seed>()
  const rejected: RejectedLine[] = []
  for (const { sheet, entries, hasHeader, isTable } of parts) {
    const isNotes = !hasHeader && parts.some((part) => part.hasHeader)
    for (const { line, cells, codes, problem: refusal } of entries) {
      const found = cells.map((cell) => findAddresses((sheet && splitLink(cell).link) || cell))
      const addresses = found.flatMap((cell) => cell.seeds)
      if (isNotes && !addresses.length) continue
      const written = plainLine(cells.join(' '))
      let problem = isNotes ? 'is on a sheet without a column of addresses' : refusal
      if (!problem) for (const seed of addresses) add(seeds, seed, codes)
      problem ??= found.find((cell) => cell.problem)?.problem ?? undefined
      const isHeading =
        seeds.size === 0 && (isTable || ADDRESS_NAMES.includes(written.toLowerCase().replace(/\W/g, '')))
      if (!addresses.length && !isHeading && /[\p{L}\p{N}]/u.test(written)) problem ??= 'holds no web address'
      if (!problem) continue
      rejected.push({
        line,
        text: quotable(written),
        problem: parts.length > 1 ? `${problem} (sheet ${sheet})` : problem,
      })
    }
  }
  return { seeds: [...seeds.values()], rejected }
}

function add(seeds: Map<string, Seed>, seed: Seed, codes: Entry['codes'] = {}): void {
  const earlier = seeds.get(seed.url)
  // The window shows a list's codes before the store has seen them.
  const safe = Object.entries({ ...codes, ...earlier?.codes })
    .filter(([name]) => !isSecretName(name))
    .map(([name, value]) => [name, withoutLogins(value)])
  const bare = seed.bare && (earlier?.bare ?? true)
  seeds.set(seed.url, { ...earlier, ...seed, bare, ...(safe.length && { codes: Object.fromEntries(safe) }) })
}
