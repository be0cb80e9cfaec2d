// The map for readers: one HTML file that loads nothing, with the drawing code and the data inside it.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { escapeUTF8 } from 'entities/escape'
import { NOTE } from '../../shared/corpus'
import { codeFieldId } from '../../shared/fields'
import { GENERATOR } from '../../shared/version'
import { methodParagraph } from '../reports/method'
import type { Export } from './export'
import { readersData } from './readers-data'

/** `scriptHash` is what a page that embeds it must allow in its own content security policy. */
export async function readersMap(source: Export): Promise<{ html: string; scriptHash: string }> {
  const data = await readersData(source)
  const hasNotes = data.periods[0]!.columns.some(({ id }) => id === codeFieldId(NOTE))
  // The build puts src/renderer/readers-map beside this code.
  const script = readFileSync(
    new URL('readers-map-page.js', process.env['ORBWEAVER_THREADS'] ?? import.meta.url),
    'utf8',
  )
  const scriptHash = `sha256-${createHash('sha256').update(script).digest('base64')}`
  const title = escapeUTF8(basename(source.job.file).replace(/\.orb$/i, ''))
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src '${scriptHash}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<meta name="generator" content="${GENERATOR}">
<title>${title}</title>
<h1>${title}</h1>
<noscript><p>This map needs JavaScript. It loads nothing from the web.</p></noscript>
<p id="method">${escapeUTF8(methodParagraph(source.analysis, { notes: hasNotes }))}</p>
<script type="application/json" id="data">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script>${script}</script>
</html>
`
  return { html, scriptHash }
}
