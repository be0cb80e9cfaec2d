import type { Settings } from '../../../shared/settings'
import { copiedPage } from '../../graph/wrappers'

const YEAR = /\/((?:19|20)\d\d)\d{0,10}(?:[a-z]{2}_)?\/(?:https?|www\.|[\w-]+\.\w)/

/** The address of an archive's copy stands for the page itself, which a crawl of today would ask the live site for. */
export function archivedSeedProblem(url: string, { archive }: Settings): string | null {
  const [page, year] = [!archive && copiedPage(url), YEAR.exec(url)?.[1]]
  if (!page || !year) return null
  return `The seed ${url} is an archive’s copy, and is left out. Crawl the web of ${year} in that archive, or give ${page} for today’s page.`
}
