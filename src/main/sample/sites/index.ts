import { bakehouse } from './bakehouse'
import { museum, standards } from './cited'
import { crawlerLab } from './crawler-lab'
import { library } from './library'
import { observatory } from './observatory'
import { spiders } from './spiders'
import { university } from './university'

export const SEEDED = [university, crawlerLab, library, spiders, observatory, bakehouse]

/** The last two are cited but not seeded, so that there are sites left to add to a crawl. */
export const SITES = [...SEEDED, standards, museum]
