// Points and sizes that the layouts and the drawing agree on.

export type Point = [x: number, y: number]

/** Turning by this again and again spreads points evenly. */
export const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5))

/** For a site with this share of the highest value. The map of sites leaves room for the sizes that citations give. */
export const siteRadius = (share: number): number => 5 + 17 * Math.sqrt(share)

/** No node has the full size with fewer citations than this, however few the others have. */
export const MUCH_CITED = 20

/** A site with this many pages drawn is a cluster with a name. */
export const SITE_SIZE = 4
