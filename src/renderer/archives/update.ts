// The offer to update a file of an earlier release.
import { plural } from '../../shared/format'
import { call } from '../app/bridge'
import { newCrawl, openCrawl } from '../app/files'
import { runTask } from '../app/jobs'
import { useApp } from '../app/store'
import { attempt, notify } from '../app/toasts'

/** Makes it whenever such a file has been opened. */
export function offerUpdates(): void {
  let offered: string | undefined
  useApp.subscribe(({ crawl }) => {
    if (crawl?.path === offered) return
    offered = crawl?.path
    if (crawl) attempt(offer(crawl.path))
  })
}

async function offer(path: string): Promise<void> {
  const pages = await call('update.needed')
  if (!pages || useApp.getState().status?.readOnly) return
  const why = `This file is from an earlier Orbweaver, so its ${plural(pages, 'page is', 'pages are')} read again at each opening.`
  notify(`${why} Once it is updated, that Orbweaver cannot open it.`, {
    action: { label: 'Update the file', run: () => attempt(update(path)) },
  })
}

async function update(path: string): Promise<void> {
  await newCrawl()
  const pages = await runTask('Updating the file', 'update.run', { path }).finally(() => openCrawl(path))
  if (pages !== null) notify('The file is up to date.')
}
