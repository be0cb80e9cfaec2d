import { FORMATS, type ExportRequest, type Format } from '../../shared/formats'
import { call } from './bridge'
import { fileName } from './files'
import { runTask } from './jobs'
import { useApp } from './store'
import { attempt, notify } from './toasts'

export type ExportOptions = Omit<ExportRequest, 'format' | 'output'>

/** Asks where to save. `extension` is null for a folder. */
export function pickOutput(title: string, extension: string | null, suffix = ''): Promise<string | null> {
  const name = `${useApp.getState().crawl?.name ?? 'orbweaver'}${suffix}${extension ? `.${extension}` : ''}`
  const filters = extension ? [{ name: title, extensions: [extension.split('.').at(-1)!] }] : undefined
  return call('app.pickOutput', { title: `Export ${title}`, name, filters })
}

export function announceExport(path: string): void {
  const action = { label: 'Show in folder', run: () => attempt(call('app.reveal', { path })) }
  notify(`Exported ${fileName(path)}.`, { action })
}

export async function exportCrawl(format: Format, options: ExportOptions = {}): Promise<void> {
  const { label, extension } = FORMATS[format]
  // From the menu, readers get the map that is in view, without codes.
  const usual = format === 'html' ? { sites: useApp.getState().look.level === 'sites', codes: [] } : {}
  const output = await pickOutput(label, extension, extension ? '' : `-${format}`)
  const warnings =
    output && (await runTask(`Exporting ${fileName(output)}`, 'export', { ...usual, ...options, format, output }))
  if (!warnings) return
  announceExport(output)
  for (const warning of warnings) notify(warning, { isError: true })
}
