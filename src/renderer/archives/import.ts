// Opening web archives and networks in the window, and joining crawl files.
import { describePeriods, type ImportRequest } from '../../shared/api/archives'
import { plural } from '../../shared/format'
import { call } from '../app/bridge'
import { runTask } from '../app/jobs'
import { attempt, notify } from '../app/toasts'

type Open = (path: string) => Promise<void>

/** Imports those of the files that make a study, by their content, and opens it. False if none does. */
export async function openArchives(files: string[], open: Open): Promise<boolean> {
  const paths = await call('import.recognise', { paths: files })
  if (!paths.length) return false
  const others = files.length - paths.length
  if (others)
    notify(`Left out ${plural(others, 'file that is', 'files that are')} no web archive or crawl file.`, {
      isError: true,
    })
  await importArchives(paths, open, {})
  return true
}

export async function importArchives(
  paths: string[],
  open: Open,
  options: Pick<ImportRequest, 'assets' | 'pdf'>,
): Promise<void> {
  const name = /([^\\/]*?)(?:\.(?:w?arc|wacz|orb|gexf|graphml|json|[ct]sv|xlsx)\b[^\\/]*)?$/i.exec(paths[0]!)![1]!
  const output = await call('app.newCrawlPath', /\.orb$/i.test(paths[0]!) ? `${name} joined` : name)
  const title = `Importing ${plural(paths.length, 'file')}`
  const result = await runTask(title, 'import.files', { paths, output, ...options })
  if (!result) return
  await open(output)
  for (const warning of result.warnings) notify(warning, { isError: true })
  const periods = describePeriods(result, 'the bars at the top')
  if (periods) notify(periods)
  const offer = (text: string, label: string, change: typeof options): void =>
    notify(text, { action: { label, run: () => attempt(importArchives(paths, open, { ...options, ...change })) } })
  const { assets, unreadPdfs } = result
  if (assets)
    offer(
      `Kept ${plural(assets, 'image, style or other file', 'images, styles and other files')}.`,
      'Import without them',
      { assets: false },
    )
  if (unreadPdfs)
    offer(`${plural(unreadPdfs, 'PDF was', 'PDFs were')} not read.`, 'Import with PDFs as pages', { pdf: true })
}
