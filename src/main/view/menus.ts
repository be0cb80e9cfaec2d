import type { Analysis } from '../analysis/analysis'
import type { Measures } from '../analysis/measures'
import { withRoom } from '../graph/links'
import { menuLinks } from '../graph/menu-links'

export interface Menus {
  isMenu: Uint8Array
  total: number
}

/** Finds menu links for each origin, and for each large top folder, since translations have menus of their own. */
export class MenuFinder {
  private readonly ids = new Map<string, number>()
  private origin = new Int32Array()
  private folder = new Int32Array()
  private size = 0
  private known: (Menus & { measures: Measures }) | undefined

  find({ graph, measures }: Analysis): Menus {
    if (this.known?.measures === measures) return this.known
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
    let total = 0
    for (let i = 0; i < isMenu.length; i++) total += isMenu[i]!
    this.known = { measures, isMenu, total }
    return this.known
  }

  private idOf(name: string): number {
    let id = this.ids.get(name)
    if (id === undefined) this.ids.set(name, (id = this.ids.size))
    return id
  }
}
