// Opening web archives in the window.
import { plural } from '../../shared/format'
import { call } from '../app/bridge'
import { runTask } from '../app/jobs'
import { attempt, notify } from '../app/toasts'

type Open = (path: string) => Promise<void>

/** Imports those of the files that are archives, by their content, and opens the crawl. False if none is. */
export async function openArchives(files: string[], open: Open): Promise<boolean> {
  const paths = await call('import.recognise', { paths: files })
  if (!paths.length) return false
  const others = files.length - paths.length
  if (others) notify(`Left out ${plural(others, 'file that is', 'files that are')} no web archive.`, { isError: true })
  await importArchives(paths, open, { assets: true })
  return true
}

async function importArchives(paths: string[], open: Open, options: { assets: boolean }): Promise<void> {
  const name = /([^\\/]*?)(?:\.(?:w?arc|wacz)\b[^\\/]*)?$/i.exec(paths[0]!)![1]!
  const output = await call('app.newCrawlPath', name)
  const title = `Importing ${plural(paths.length, 'archive')}`
  const result = await runTask(title, 'import.warc', { paths, output, ...options })
  if (!result) return
  await open(output)
  for (const warning of result.warnings) notify(warning, { isError: true })
  if (!result.assets) return
  notify(`Kept ${plural(result.assets, 'image, style or other file', 'images, styles and other files')}.`, {
    action: { label: 'Import without them', run: () => attempt(importArchives(paths, open, { assets: false })) },
  })
}
