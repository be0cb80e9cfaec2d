// What a search field of a list matches.

/** Letters that Unicode does not take apart into a plain letter and a mark. */
const LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  ς: 'σ',
}

/** Without case and diacritics, so that "zurich" finds "Zürich". */
export function folded(text: string): string {
  if (!/[^\0-\x7f]/.test(text)) return text.toLowerCase()
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\u00ad]/gu, '')
    .replace(/[ßæœøłđðþıς]/g, (letter) => LETTERS[letter]!)
}

/** The items whose texts have every typed word somewhere. */
export function find<Item>(items: Item[], typed: string, textsOf: (item: Item) => unknown[]): Item[] {
  const words = folded(typed).split(/\s+/).filter(Boolean)
  if (!words.length) return items
  return items.filter((item) => {
    const text = folded(textsOf(item).join(' '))
    return words.every((word) => text.includes(word))
  })
}
