import { depths, type Depths } from '../graph/depth'
import { reversed, type Links } from '../graph/links'
import { loops } from '../graph/loops'
import { readingGraph, type Reading } from '../graph/reading'
import { destinations } from '../graph/redirects'
import { settledContexts, textLinks, type Pages } from '../graph/repeated-links'
import { visibilities } from '../graph/visibility'
import type { CrawlGraph } from './crawl-graph'

/** What follows from the links alone. Each part is worked out when it is first needed, for the graph as it is. */
export class Measures {
  readonly links: Links
  private readonly places: Uint16Array
  private readonly known: {
    backlinks?: Links
    destination?: Int32Array
    depths?: Depths
    visibility?: Int32Array
    loop?: Int32Array
    reading?: Reading
    contexts?: Uint8Array
    readingOfText?: Reading
  } = {}

  constructor(private readonly graph: Pages & Pick<CrawlGraph, 'links' | 'places' | 'seeds'>) {
    this.links = graph.links()
    this.places = graph.places()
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

  /** Each link's index in LINK_CONTEXTS, by its position among the edges. */
  get contexts(): Uint8Array {
    return (this.known.contexts ??= settledContexts(this.links, this.places, this.graph))
  }

  /** By the links in the text alone. */
  get readingOfText(): Reading {
    return (this.known.readingOfText ??= this.read(textLinks(this.links, this.contexts)))
  }

  private read(links: Links): Reading {
    return readingGraph(links, this.destination, this.graph.isPage, this.graph.site)
  }
}
