import { SAMPLE_ARCHIVE } from '../../shared/archive'
import { asset } from './assets'
import { blackHole } from './black-holes'
import { oddities } from './oddities'
import { readOutline } from './outline'
import { renderPage } from './render'
import { NOT_FOUND, ok, type Reply } from './reply'
import { SITES } from './sites'
import { createArchive } from './valley/archive'
import { TODAY, valleyPages } from './valley/pages'

/** Renders every page once, and gives the function that answers for a port-less URL. */
export function createRouter(): (url: URL) => Reply {
  const pages = new Map<string, Reply>()
  for (const site of SITES) {
    for (const page of readOutline(site.outline))
      pages.set(`http://${site.host}${page.path}`, ok(renderPage(site, page)))
  }
  const fixed = new Map([...pages, ...oddities(pages), ...valleyPages(TODAY)])
  const archive = createArchive()
  return (url) => {
    if (url.href.startsWith(SAMPLE_ARCHIVE)) return archive(url.href)
    const site = SITES.find(({ host }) => host === url.hostname)
    return fixed.get(url.origin + url.pathname) ?? (site && (blackHole(url) ?? asset(site, url.pathname))) ?? NOT_FOUND
  }
}
