// Which category has which colour. Each keeps its own when an edit or another period changes their sizes or numbers.
import { CATEGORIES } from '../../shared/map/colours'
import type { MapMemory } from '../../shared/map/memory'
import { matchGroups } from '../graph/matching'

const COLOURS = [...CATEGORIES.light.keys()]
/** So many of its leading sites are enough to know a community again. */
const MEMBERS_KEPT = 100
const LENSES_KEPT = 40

export class CategoryColours {
  private readonly categories: Map<string, (string | null)[]>
  private readonly communities: Map<string, string[][]>

  constructor({ categories, communities }: Omit<MapMemory, 'siteMap'>) {
    this.categories = new Map(categories)
    this.communities = new Map(communities)
  }

  saved(): Omit<MapMemory, 'siteMap'> {
    return { categories: [...this.categories], communities: [...this.communities].slice(0, LENSES_KEPT) }
  }

  /** The number of each one's colour. What is not `final`, such as a growing crawl's values, is not remembered. */
  ofCategories(field: string, names: string[], final: boolean): number[] {
    const holders = this.categories.get(field) ?? []
    const known = names.map((name) => holders.indexOf(name))
    const colours = withFreeColours(known, (colour) => Boolean(holders[colour]))
    const holderOf = (colour: number): string | null => names[colours.indexOf(colour)] ?? holders[colour] ?? null
    if (final) this.categories.set(field, COLOURS.map(holderOf))
    return colours
  }

  /** Each community, given as its sites with the most cited first, takes the colour of the one that it continues. */
  ofCommunities(lens: string, communities: string[][], final: boolean): number[] {
    const earlier = [this.communities.get(lens) ?? [], ...this.communities.values()]
    const known = communities.map(() => -1)
    for (const byColour of earlier) {
      matchGroups(byColour, communities).forEach((colour, i) => {
        if (known[i]! < 0 && !known.includes(colour)) known[i] = colour
      })
    }
    const colours = withFreeColours(known, (colour) => earlier.some((byColour) => byColour[colour]?.length))
    const membersOf = (colour: number): string[] => communities[colours.indexOf(colour)]?.slice(0, MEMBERS_KEPT) ?? []
    if (final) this.communities.set(lens, COLOURS.map(membersOf))
    return colours
  }
}

/** Fills in each -1, if possible with a colour that has not stood for anything else. */
function withFreeColours(known: number[], wasUsed: (colour: number) => boolean): number[] {
  const free = COLOURS.filter((colour) => !known.includes(colour))
  free.sort((a, b) => Number(wasUsed(a)) - Number(wasUsed(b)))
  return known.map((colour) => (colour < 0 ? free.shift()! : colour))
}
