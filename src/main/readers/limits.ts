/** The longest address that is requested. Servers commonly refuse at 8 KiB. */
export const MAX_URL_LENGTH = 8192
/** Distinct link targets of one page. The largest index pages of real manuals have about 15,000. */
export const MAX_LINKS = 100_000
/** Distinct tag or attribute names counted on one page. */
export const MAX_NAMES = 2000
/** Characters kept of a title, an anchor text or a META value. */
export const MAX_LABEL = 1000
/** Distinct anchor texts kept of one link. A manual's index names one page under hundreds. */
export const MAX_ANCHORS = 1000
/** Distinct malformed links kept of one page. */
export const MAX_MALFORMED = 1000
/** Addresses that filling in one form gives. */
export const MAX_FORM_REQUESTS = 256
/** At the first of these limits, the rest of a PDF is left out. The text is in characters. */
export const MAX_PDF_PAGES = 2000
export const MAX_PDF_TEXT = 16_000_000
export const MAX_PDF_SECONDS = 60
/** A PDF that makes the program grow by more bytes than this is given up. */
export const MAX_PDF_MEMORY = 2 ** 30
