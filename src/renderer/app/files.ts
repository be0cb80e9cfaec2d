// Opening crawls, archives and seed lists.
import { openArchives } from '../archives/import'
import { editCorpus } from '../corpus/edits'
import { addToDraft, useSeedDraft } from '../start/draft'
import { call } from './bridge'
import { runTask } from './jobs'
import { useApp } from './store'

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
    { name: 'Crawls and web archives', extensions: ['orb', 'warc', 'wacz', 'arc', 'gz'] },
    { name: 'All files', extensions: ['*'] },
  ]
  const paths = await call('app.pickFiles', { title: 'Open', filters, many: true })
  if (paths[0] && !(await openArchives(paths, openCrawl))) await openCrawl(paths[0])
}

export async function loadSeedsDialog(): Promise<void> {
  await loadSeeds(await call('app.pickFiles', { title: 'Load a seed list', many: true }))
}

/** Anything that is neither a crawl nor an archive is taken for a seed list. */
export async function openFiles(paths: string[]): Promise<void> {
  const crawl = await call('app.findCrawl', { paths })
  if (crawl) await openCrawl(crawl)
  else if (!(await openArchives(paths, openCrawl))) await loadSeeds(paths)
}

/** The addresses go into the field, where the researcher sees them before anything is requested. */
async function loadSeeds(paths: string[]): Promise<void> {
  for (const path of paths) {
    // Taken for a list of seeds, a corpus table would have its `out` sites crawled.
    const table = await call('corpus.readIfTable', { path })
    if (table && useApp.getState().crawl) await editCorpus(table.edit)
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
