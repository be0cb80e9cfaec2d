// Reading options. The library checks their values.
export const flagOf = (key: string): string => `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`

/** Blank text is no number, though `Number` reads it as 0. */
export const toNumber = (text: string): number => (text.trim() ? Number(text) : NaN)

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value]
