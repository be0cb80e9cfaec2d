// Opening crawls, archives and seed lists.
import { create } from 'zustand'
import { plural } from '../../shared/format'
import type { RejectedLine } from '../../shared/seeds'
import { call } from './bridge'
import { runTask } from './jobs'
import { useApp } from './store'
import { notify } from './toasts'

const CRAWL = /\.orb$/i
const ARCHIVE = /\.warc(?:\.gz)?$/i

/** The text of the field for seeds, on the first screen or in the side bar. */
export const useSeedDraft = create<{ text: string; rejectedInFile: RejectedLine[] }>(() => ({
  text: '',
  rejectedInFile: [],
}))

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
    { name: 'Crawls and web archives', extensions: ['orb', 'warc', 'gz'] },
    { name: 'All files', extensions: ['*'] },
  ]
  const paths = await call('app.pickFiles', { title: 'Open', filters, many: true })
  if (paths.some((path) => ARCHIVE.test(path))) await openFiles(paths)
  else if (paths[0]) await openCrawl(paths[0])
}

export async function loadSeedsDialog(): Promise<void> {
  await loadSeeds(await call('app.pickFiles', { title: 'Load a seed list', many: true }))
}

/** Anything that is neither a crawl nor an archive is taken for a seed list. */
export async function openFiles(paths: string[]): Promise<void> {
  const crawl = paths.find((path) => CRAWL.test(path))
  const archives = paths.filter((path) => ARCHIVE.test(path))
  if (crawl) await openCrawl(crawl)
  else if (archives.length) await importArchives(archives)
  else await loadSeeds(paths)
}

async function importArchives(paths: string[]): Promise<void> {
  const output = await call('app.newCrawlPath', fileName(paths[0]!).replace(ARCHIVE, ''))
  const result = await runTask(`Importing ${plural(paths.length, 'archive')}`, 'import.warc', { paths, output })
  if (!result) return
  await openCrawl(output)
  for (const warning of result.warnings) notify(warning, { isError: true })
}

/** The addresses go into the field, where the researcher sees them before anything is requested. */
async function loadSeeds(paths: string[]): Promise<void> {
  for (const path of paths) {
    const list = await runTask(`Reading ${fileName(path)}`, 'seeds.readFile', { path })
    if (!list) return
    if (!list.seeds.length) throw new Error(`${fileName(path)} holds no web address.`)
    const lines = list.seeds.map(({ url, bare, login }) => {
      const [user, ...password] = login?.split(':') ?? []
      const secret = login ? `${encodeURIComponent(user!)}:${encodeURIComponent(password.join(':'))}@` : ''
      return url.replace(/^\w+:\/\//, (scheme) => (bare ? '' : scheme) + secret)
    })
    const { text, rejectedInFile } = useSeedDraft.getState()
    useSeedDraft.setState({
      text: [text.trim(), ...lines].filter(Boolean).join('\n'),
      rejectedInFile: [...rejectedInFile, ...list.rejected],
    })
    useApp.setState({ view: 'graph' })
  }
}
