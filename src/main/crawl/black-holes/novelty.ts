// Whether a page brings anything new. Every doubt is settled as "new", since a false alarm loses pages.
import { extensionOf, hostOf, originOf, pathOf, siteOf } from '../../graph/url'
import { blocksOf, hashWord, type Fingerprint } from '../../readers/fingerprint'
import type { Digest } from '../digest'
import { figuresIn } from './figures'
import type { Filters } from './filters'
import { Gauges } from './gauges'
import { isSibling, parameters } from './patterns'
import { Seen } from './seen'
import { isRandomId, Tokens } from './tokens'

/** New large numbers that make a page of a sequence new. A counter or a "results 21 to 30" shows fewer. */
const FIGURES_IN_SEQUENCE = 5
/** More new blocks than this are never put down to tokens. */
const TOKEN_BLOCKS = 2
/** Hosts that others have named before. A page that cites so many is part of a real network. */
const CITED_HOSTS = 3
/** Endings of pages and their parts, and of what a calendar offers of itself. */
const NO_WORK = /^(?:[psx]?html?|php\d?|as[hp]x?|jsp|cfm|cgi|pl|do|action|m?js|css|[iv]cs|ical|xml|rss|atom)$/

export class Novelty {
  private readonly seen = new Seen()
  private readonly tokens = new Tokens(this.seen)
  private readonly gauges = new Gauges()
  /** Where a host's pages are remembered: under its own name, or its site's. */
  private readonly places = new Map<string, number>()

  constructor(private readonly filters: Filters) {}

  /** `named` are the addresses that this page is the first to name. */
  isBarren(url: string, page: Digest, named: readonly string[]): boolean {
    const { seen } = this
    const { blocks, pictures, exact } = page.fingerprint
    const host = hostOf(url)
    const isFirst = !this.places.has(host)
    // Each host has its own pages. But one that only leads to more hosts must differ from the last such host.
    const onlyMints = isFirst && mintsHosts(url, page.urls, named)
    if (isFirst) this.places.set(host, hashWord(onlyMints ? `*.${siteOf(url)}` : host))
    const place = this.places.get(host)!
    const isRepeat = !seen.add(place, exact)
    const fresh: number[] = []
    for (let i = 0; i < blocks.length; i++) if (seen.add(place, blocks[i]!)) fresh.push(i)
    const newPictures = seen.addAll(place, pictures)
    const hasNewWord = this.filters.hasNewWord(url, page, named)
    // The costlier tests come last, and most pages never reach them.
    const isFiltered = hasNewWord !== null
    const hasNewText = !isRepeat && fresh.length > 0 && (hasNewWord ?? !this.areTokens(place, page.fingerprint, fresh))
    if ((isFirst && !onlyMints) || newPictures || (hasNewText && !isFiltered)) return false
    const hasNewFigures = !isRepeat && this.hasNewFigures(place, url, page, named.length > 0, isFiltered)
    return !hasNewText && !hasNewFigures && !this.namesSomethingNew(place, url, named)
  }

  private areTokens(place: number, fingerprint: Fingerprint, fresh: number[]): boolean {
    if (fresh.length > TOKEN_BLOCKS) return false
    const blocks = blocksOf(fingerprint)
    const texts = fresh.map((i) => blocks[fingerprint.positions[i]!] ?? '')
    return !texts.map((block) => this.tokens.isTokenIn(place, block)).includes(false)
  }

  private hasNewFigures(place: number, url: string, page: Digest, leadsOn: boolean, isFiltered: boolean): boolean {
    const { large, small, readings } = figuresIn(blocksOf(page.fingerprint), [url, ...page.urls])
    const newLarge = this.seen.addAll(place, large)
    const rearranges = isFiltered || parameters(url).some(([, value]) => isRandomId(value))
    // Filters and sessions put known prices in a new order. Anywhere else, a new order of small numbers is a new table.
    const tables = rearranges || !small.length ? small : [hashWord(small.join())]
    const hasNewReading = !rearranges && this.gauges.hasNewReading(url, readings)
    return this.seen.addAll(place, tables) > 0 || hasNewReading || newLarge >= (leadsOn ? FIGURES_IN_SEQUENCE : 1)
  }

  /** A file, or a place on another site. A new query alone does not count: buttons for sharing have one on every page. */
  private namesSomethingNew(place: number, url: string, named: readonly string[]): boolean {
    const things = named.flatMap((target) => {
      const extension = extensionOf(target)
      const isFile = /^[a-z]/.test(extension) && extension !== extensionOf(url) && !NO_WORK.test(extension)
      return isFile || siteOf(target) !== siteOf(url) ? hashWord(originOf(target) + pathOf(target)) : []
    })
    return this.seen.addAll(place, things) > 0
  }
}

/** Whether a page names new hosts of its site, and hardly any that are known. */
function mintsHosts(url: string, targets: readonly string[], named: readonly string[]): boolean {
  const siblings = (urls: readonly string[]): number =>
    new Set(urls.filter((to) => isSibling(url, to)).map(hostOf)).size
  const minted = siblings(named)
  return minted > 0 && siblings(targets) - minted < CITED_HOSTS
}
