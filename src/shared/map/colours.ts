// The colours of data. The ramps are perceptual, and they and the categories are safe for colour-blind readers.
import { interpolateViridis, interpolateYlGnBu } from 'd3-scale-chromatic'

export type Theme = 'light' | 'dark'

/** For a node that has no value. */
export const NO_VALUE: Record<Theme, string> = { light: '#b4bcc8', dark: '#5b6472' }

/** From 0 to 1, each step stands out more against the theme's background. */
export function ramp(position: number, theme: Theme): string {
  return theme === 'light' ? interpolateYlGnBu(0.14 + 0.82 * position) : interpolateViridis(0.24 + 0.76 * position)
}

export const INK = {
  light: {
    bg: '#ffffff',
    text: '#1c2230',
    muted: '#586174',
    edge: '#bcc3cf',
    faint: '#e3e7ed',
    tie: '#8f99aa',
    rim: '#6b7688',
    trail: '#d96d00',
    accent: '#2857c5',
    bad: '#c62e23',
  },
  dark: {
    bg: '#14171c',
    text: '#e6e9ef',
    muted: '#a0a9b8',
    edge: '#454e5e',
    faint: '#262c36',
    tie: '#6b7688',
    rim: '#14171c',
    trail: '#ffab4d',
    accent: '#8db1ff',
    bad: '#ff7d72',
  },
} as const

/** Okabe and Ito's colours, and two of Paul Tol's. More than these cannot be told apart. */
export const CATEGORIES: Record<Theme, string[]> = {
  light: ['#0072b2', '#e1701a', '#009e73', '#cc79a7', '#56b4e9', '#e6c200', '#882255', '#332288'],
  dark: ['#4aa3e8', '#f0883e', '#22b98d', '#dd8fbb', '#b5e2fa', '#f0e442', '#c4456f', '#9184ee'],
}

/** Red, green and blue from 0 to 255. */
export function channels(css: string): [number, number, number] {
  const isHex = css.startsWith('#')
  const [red, green, blue] = css.match(isHex ? /\w\w/g : /\d+/g)!.map((digits) => parseInt(digits, isHex ? 16 : 10))
  return [red!, green!, blue!]
}

/** Dark or white, whichever can be read on this colour. */
export function inkOn(css: string): string {
  const [red, green, blue] = channels(css)
  return 0.299 * red + 0.587 * green + 0.114 * blue > 150 ? INK.light.text : INK.light.bg
}

/** The values of the colouring `holes`, from the mildest to the one that a group shows if it holds any. */
export const TRAP = { none: 0, loop: 1, selfLink: 2, blackHole: 3 } as const
