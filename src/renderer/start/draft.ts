// What a crawl is about to start from. The field shows only addresses, so what came with them is kept beside it.
import { create } from 'zustand'
import type { Codes, CorpusTable } from '../../shared/corpus'
import type { RejectedLine, Seed, SeedList } from '../../shared/seeds'

interface SeedDraft {
  /** Of the field for seeds, on the first screen or in the side bar. */
  text: string
  rejectedInFile: RejectedLine[]
  /** The other columns of the lists that were loaded, by address. */
  codes: ReadonlyMap<string, Codes>
  table: CorpusTable | null
  /** Seeds that lie deep in a larger site become sites of their own. */
  keepsToParts: boolean
}

export const NO_DRAFT: SeedDraft = { text: '', rejectedInFile: [], codes: new Map(), table: null, keepsToParts: false }
export const useSeedDraft = create<SeedDraft>(() => NO_DRAFT)

const keyOf = (url: string): string => url.replace(/^https?:\/\/(?:www\.)?|\/$/g, '')

export function addToDraft({ seeds, rejected }: SeedList): void {
  const lines = seeds.map(({ url, bare, login }) => {
    const [user, ...password] = login?.split(':') ?? []
    const secret = login ? `${encodeURIComponent(user!)}:${encodeURIComponent(password.join(':'))}@` : ''
    return url.replace(/^\w+:\/\//, (scheme) => (bare ? '' : scheme) + secret)
  })
  const coded = seeds.flatMap(({ url, codes }) => (codes ? [[keyOf(url), codes] as const] : []))
  useSeedDraft.setState(({ text, rejectedInFile, codes }) => ({
    text: [text.trim(), ...lines].filter(Boolean).join('\n'),
    rejectedInFile: [...rejectedInFile, ...rejected],
    codes: new Map([...codes, ...coded]),
  }))
}

/** The seeds that were read from the field, with the codes that they were loaded with. */
export function withCodes(seeds: Seed[], codes: SeedDraft['codes']): Seed[] {
  return seeds.map((seed) => ({ ...seed, codes: seed.codes ?? codes.get(keyOf(seed.url)) }))
}
