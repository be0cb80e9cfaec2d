/** The longest address that is requested. Servers commonly refuse at 8 KiB. */
export const MAX_URL_LENGTH = 8192
/** Distinct link targets of one page. The largest index pages of real manuals have about 15,000. */
export const MAX_LINKS = 100_000
/** Distinct tag or attribute names counted on one page. */
export const MAX_NAMES = 2000
/** Characters kept of a title, an anchor text or a META value. */
export const MAX_LABEL = 1000
