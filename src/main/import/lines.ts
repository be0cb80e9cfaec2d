// What the readers of topics, judgements and results share.
import { InputError } from '../../shared/errors'
import { count } from '../../shared/format'
import type { Seed } from '../../shared/seeds'
import { readSheets } from '../files/table-sheets'
import { MAX_URL_LENGTH } from '../readers/limits'
import { normaliseUrl } from '../graph/url'
import { findAddresses } from '../corpus/seeds/addresses'

export const MAX_LIST_BYTES = 64 * 1024 * 1024

/** A text file, or the first sheet of a workbook that has anything on it. */
export async function readList(path: string): Promise<string> {
  return (await readSheets(path, MAX_LIST_BYTES)).find(({ text }) => text.trim())?.text ?? ''
}

/** Under a header whose names only spaces part, spaces part the fields too. `isName` knows such names. */
export function withTabs(lines: string[], isName: (word: string) => boolean): string[] {
  const words =
    lines
      .find((line) => line.trim())
      ?.trim()
      .split(/ +/) ?? []
  const isHeader = words.filter((word) => /^[\w-]+$/.test(word) && isName(word)).length > 1
  const isEven = (line: string): boolean => !line.trim() || line.trim().split(/ +/).length === words.length
  return isHeader && lines.every(isEven) ? lines.map((line) => line.trim().replace(/ +/g, '\t')) : lines
}

/** Comments are blanked, not dropped, so that line numbers hold. */
export function linesOf(text: string): string[] {
  return text.split(/\r\n|[\r\n]/).map((line) => (/^\s*"?(?:#(?![,;\t])|\/\/\s|```|sep=.\s*$)/.test(line) ? '' : line))
}

export function lineError(name: string, line: number, problem: string): InputError {
  return new InputError(`${name}, line ${line}: ${problem}.`)
}

/** The first address in a field. A field that is one whole address keeps the punctuation that it ends in. */
export function addressIn(field: string): Seed | null {
  const { seeds } = findAddresses(field)
  const seed = seeds.find(({ bare }) => !bare) ?? seeds[0]
  const whole = /^https?:\/\/\S+$/i.test(field) && field.length <= MAX_URL_LENGTH && normaliseUrl(field)
  return seed ? { ...seed, url: whole || seed.url } : null
}

/** Topic 01 of one file is topic 1 of another. */
export const topicKey = (id: string): string =>
  id
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, '_')
    .replace(/^0+(?=\d)/, '')
    .replace(/^(\d+)\.0$/, '$1')

export function someOf(names: readonly string[], most = 5): string {
  const rest = names.length - most
  return names.slice(0, most).join(', ') + (rest > 0 ? ` and ${count(rest)} more` : '')
}
