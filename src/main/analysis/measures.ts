import { depths, type Depths } from '../graph/depth'
import { reversed, type Links } from '../graph/links'
import { loops } from '../graph/loops'
import { menuLinksOf, withoutMenus } from '../graph/menu-links'
import { readingGraph, type Reading } from '../graph/reading'
import { destinations } from '../graph/redirects'
import { visibilities } from '../graph/visibility'
import type { CrawlGraph } from './crawl-graph'

/** What follows from the links alone. Each part is worked out when it is first needed, for the graph as it is. */
export class Measures {
  readonly links: Links
  private readonly known: {
    backlinks?: Links
    destination?: Int32Array
    depths?: Depths
    visibility?: Int32Array
    loop?: Int32Array
    reading?: Reading
    isMenu?: Uint8Array
    readingWithoutMenus?: Reading
  } = {}

  constructor(private readonly graph: Pick<CrawlGraph, 'links' | 'seeds' | 'urls' | 'isPage' | 'site'>) {
    this.links = graph.links()
  }

  get backlinks(): Links {
    return (this.known.backlinks ??= reversed(this.links))
  }

  get destination(): Int32Array {
    return (this.known.destination ??= destinations(this.links))
  }

  get depths(): Depths {
    return (this.known.depths ??= depths(this.links, this.graph.seeds))
  }

  get visibility(): Int32Array {
    return (this.known.visibility ??= visibilities(this.links, this.destination))
  }

  get loop(): Int32Array {
    return (this.known.loop ??= loops(this.links, this.graph.urls))
  }

  get reading(): Reading {
    return (this.known.reading ??= this.read(this.links))
  }

  /** 1 for each menu link, by its position among the edges. */
  get isMenu(): Uint8Array {
    return (this.known.isMenu ??= menuLinksOf(this.links, this.graph.isPage, this.graph.urls))
  }

  get readingWithoutMenus(): Reading {
    return (this.known.readingWithoutMenus ??= this.read(withoutMenus(this.links, this.isMenu)))
  }

  private read(links: Links): Reading {
    return readingGraph(links, this.destination, this.graph.isPage, this.graph.site)
  }
}
