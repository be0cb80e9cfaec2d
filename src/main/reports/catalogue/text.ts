import { plainLine } from '../../../shared/format'
import type { CatalogueEntry } from '../../../shared/reports/catalogue'

/** A paragraph for each page, without the fields that it does not have. */
export function* catalogueText(entries: Iterable<CatalogueEntry>): Generator<string> {
  let separator = ''
  for (const entry of entries) {
    const fields = {
      Title: entry.title,
      Description: entry.description,
      Keywords: entry.keywords?.join(', '),
      'From the text': entry.textKeywords?.join(', '),
      Author: entry.author,
      Owner: entry.owner,
      Published: entry.published,
      'Last change': entry.modified,
      Captured: entry.captured,
      Language: entry.language,
      Format: entry.format.includes('html') ? null : entry.format,
      Words: entry.words?.toString(),
      Robots: entry.noindex ? 'noindex' : null,
    }
    yield `${separator}${entry.url}\n`
    for (const [name, value] of Object.entries(fields)) if (value) yield `  ${name.padEnd(14)} ${plainLine(value)}\n`
    separator = '\n'
  }
  if (!separator) yield 'There are no pages.\n'
}
