// Opening crawls, archives, networks, tables and seed lists.
import { importArchives, openArchives } from '../archives/import'
import { offerTable } from '../corpus/edits'
import { addToDraft, useSeedDraft } from '../start/draft'
import { call } from './bridge'
import { runTask } from './jobs'
import { useApp } from './store'

const OPENED = 'orb warc wacz arc gz gexf graphml xml json csv tsv txt xlsx ods'

const leaving = new Set<() => Promise<unknown>>()

/** Registers work that must be done before the open crawl is closed. Returns the function that undoes that. */
export function beforeLeaving(work: () => Promise<unknown>): () => void {
  leaving.add(work)
  return () => leaving.delete(work)
}

const leave = (): Promise<unknown> => Promise.allSettled([...leaving].map((work) => work()))

export const fileName = (path: string): string => path.split(/[\\/]/).at(-1)!

export async function newCrawl(): Promise<void> {
  await leave()
  await call('app.close')
}

export async function openCrawl(path: string): Promise<void> {
  await leave()
  useApp.setState({ view: 'graph' })
  await call('app.open', { path })
}

export async function openDialog(): Promise<void> {
  const filters = [
    { name: 'Crawls, archives, networks and tables', extensions: OPENED.split(' ') },
    { name: 'All files', extensions: ['*'] },
  ]
  const paths = await call('app.pickFiles', { title: 'Open', filters, many: true })
  const [path] = paths
  if (!path || (await openStudy(paths))) return
  if (await call('corpus.readIfTable', { path, orCodes: true })) await importArchives([path], openCrawl, {})
  // This says why it cannot be opened.
  else await openCrawl(path)
}

export async function loadSeedsDialog(): Promise<void> {
  await loadSeeds(await call('app.pickFiles', { title: 'Load a seed list', many: true }))
}

/** Dropped files. Anything that makes no study by itself is taken for a table or a seed list. */
export async function openFiles(paths: string[]): Promise<void> {
  if (!(await openStudy(paths))) await loadSeeds(paths, useApp.getState().crawl !== null)
}

/** One crawl file is opened; several are joined. False if the files make no study. */
async function openStudy(paths: string[]): Promise<boolean> {
  const crawl = await call('app.findCrawl', { paths })
  if ((!crawl || paths.length > 1) && (await openArchives(paths, openCrawl))) return true
  if (crawl) await openCrawl(crawl)
  return crawl !== undefined
}

/** The addresses go into the field, where the researcher sees them before anything is requested. */
async function loadSeeds(paths: string[], orCodes = false): Promise<void> {
  for (const path of paths) {
    // Taken for a list of seeds, a corpus table would have its `out` sites crawled.
    const table = await call('corpus.readIfTable', { path, orCodes })
    if (table && useApp.getState().crawl) await offerTable(table)
    else if (table) useSeedDraft.setState({ table })
    else {
      const list = await runTask(`Reading ${fileName(path)}`, 'seeds.readFile', { path })
      if (!list) return
      if (!list.seeds.length) throw new Error(`${fileName(path)} holds no web address.`)
      addToDraft(list)
      useApp.setState({ view: 'graph' })
    }
  }
}
