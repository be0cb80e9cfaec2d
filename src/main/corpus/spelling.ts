// `leaning` and `Leaning` are one code, and `News` and `news` one value. The spelling that came first stands.

export const foldCode = (text: string): string => text.normalize('NFC').trim().replaceAll(/\s+/g, ' ').toLowerCase()

/** Spells a text as one of `known` is spelt, or else as it did the first time. Spellings that are both known stay apart. */
export function speller(known: Iterable<string>): (text: string) => string {
  const exact = new Set(known)
  const spellings = new Map([...exact].toReversed().map((text) => [foldCode(text), text]))
  return (text) => {
    if (exact.has(text)) return text
    if (!spellings.has(foldCode(text))) spellings.set(foldCode(text), text)
    return spellings.get(foldCode(text))!
  }
}
