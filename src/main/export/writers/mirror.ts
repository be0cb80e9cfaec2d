// A copy of the pages that opens from disk.
import { formatOf } from '../../reports/catalogue'
import type { Export } from '../export'
import { Assets } from '../mirror/assets'
import { CONTENTS, contentsPage } from '../mirror/contents'
import { Copier } from '../mirror/copier'
import { MirrorFolder } from '../mirror/folder'
import { Names } from '../mirror/names'
import { provenanceJson } from '../provenance'

const PROVENANCE = 'provenance.json'
/** On a disk, only the ending tells a browser how to read a file. */
const ENDINGS: Record<string, string[]> = {
  'text/html': ['html', 'htm'],
  'application/xhtml+xml': ['xhtml'],
  'text/plain': ['txt'],
  'application/pdf': ['pdf'],
}

export default async function writeMirror(source: Export): Promise<void> {
  const { analysis, job } = source
  const { urls, isPage } = analysis.graph
  // By address, so that the names do not depend on the order of the crawl.
  const pages = source.ids.filter((id) => isPage[id]).sort((a, b) => (urls[a]! < urls[b]! ? -1 : 1))
  const names = new Names([CONTENTS, PROVENANCE])
  const files = new Map(pages.map((id) => [urls[id]!, names.claim(urls[id]!, ENDINGS[formatOf(analysis, id)]!)]))
  for (const id of analysis.ids()) {
    const end = files.get(urls[analysis.measures.destination[id]!] ?? '')
    if (end && !files.has(urls[id]!)) files.set(urls[id]!, end)
  }

  const folder = await MirrorFolder.open(source.request.output)
  await folder.begin([CONTENTS, PROVENANCE, ...files.values()])
  const assets = new Assets(source, folder)
  let isComplete = false
  try {
    const copier = new Copier(analysis, files, names, folder, assets)
    for (const [done, id] of pages.entries()) {
      job.progress(done, pages.length, 'Writing pages')
      await copier.copyPage(id)
    }
    for (const id of source.ids)
      if (!isPage[id] && analysis.measures.destination[id] === id) await copier.assetFile(urls[id]!)
    await folder.save(CONTENTS, contentsPage(source, pages, files))
    await folder.save(PROVENANCE, provenanceJson(source))
    isComplete = true
  } finally {
    await assets.close()
    await folder.end(isComplete)
  }
  for (const warning of assets.warnings()) source.warn(warning)
}
