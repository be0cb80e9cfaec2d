import type { Analysis } from '../analysis/analysis'
import type { Measures } from '../analysis/measures'
import { withRoom } from '../graph/links'
import { menuLinks } from '../graph/menu-links'

/** Finds menu links for each origin, and for each large top folder, since translations have menus of their own. */
export class MenuFinder {
  private readonly ids = new Map<string, number>()
  private origin = new Int32Array()
  private folder = new Int32Array()
  private size = 0
  private known: { measures: Measures; isMenu: Uint8Array } | undefined

  /** 1 for each menu link, by its position among the edges. */
  find({ graph, measures }: Analysis): Uint8Array {
    if (this.known?.measures === measures) return this.known.isMenu
    this.origin = withRoom(this.origin, graph.size)
    this.folder = withRoom(this.folder, graph.size)
    for (; this.size < graph.size; this.size++) {
      const url = graph.urls[this.size]!
      const root = url.indexOf('/', 8)
      const top = url.indexOf('/', root + 1)
      this.origin[this.size] = this.idOf(url.slice(0, root))
      this.folder[this.size] = top < 0 ? -1 : this.idOf(url.slice(0, top))
    }
    const isMenu = menuLinks(measures.links, graph.isPage, [
      { of: this.origin, least: 8 },
      { of: this.folder, least: 40 },
    ])
    this.known = { measures, isMenu }
    return isMenu
  }

  private idOf(name: string): number {
    let id = this.ids.get(name)
    if (id === undefined) this.ids.set(name, (id = this.ids.size))
    return id
  }
}
