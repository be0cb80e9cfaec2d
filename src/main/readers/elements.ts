// What the scanner needs to know about HTML elements.

const names = (list: string): ReadonlySet<string> => new Set(list.split(' '))

/** Text runs on through these; any other tag ends a word. */
export const INLINE = names(
  'abbr acronym b bdi bdo big blink cite code data del dfn em font i ins kbd mark nobr q s samp small span strike ' +
    'strong sub sup time tt u var wbr',
)

/** Their content is not shown as text. */
export const UNSEEN = names('script style iframe noembed noframes')

/** Their content is shown as it is written, entities and all. */
export const VERBATIM = names('xmp plaintext')

/** HTML tags that end an unclosed `svg` or `math`. */
export const LEAVES_FOREIGN = names(
  'b big blockquote body br center code dd div dl dt em embed h1 h2 h3 h4 h5 h6 head hr i img li listing menu meta ' +
    'nobr ol p pre ruby s small span strike strong sub sup table tt u ul var',
)

/** They begin or end a menu, or the page's own content. */
export const LANDMARKS = names('nav header footer main article')

/** The elements whose attribute values are read. For all others only the names are counted. */
export const READ = names(
  'a area base frame iframe html link meta template img script embed audio video source track object ' +
    'form input select option textarea button',
)

/** Frequent attributes of those elements, whose values are of no use and so are not read. */
export const UNREAD = names('class id target tabindex onclick aria-label')
