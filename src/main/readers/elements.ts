// What the scanner needs to know about HTML elements.
import { HINT } from './hints'

const names = (list: string): ReadonlySet<string> => new Set(list.split(' '))

/** Text runs on through these; any other tag ends a word. */
export const INLINE = names(
  'abbr acronym b bdi bdo big blink cite code data del dfn em font i ins kbd mark nobr q rb ruby s samp small span ' +
    'strike strong sub sup time tt u var wbr',
)

/** They end a word, but not a paragraph. */
export const IN_PARAGRAPH = names(
  'a area base br embed iframe img input label link meta noembed noframes noscript object param picture script source ' +
    'style svg math template title track col frame basefont html head body',
)

/** Their content is not shown as text. */
export const UNSEEN = names('script style iframe noembed noframes')

/** The reading of a word, which is set above it. */
export const RUBY_NOTES = names('rt rp rtc')

/** Their content is shown as it is written, entities and all. */
export const VERBATIM = names('xmp plaintext')

/** HTML tags that end an unclosed `svg` or `math`. */
export const LEAVES_FOREIGN = names(
  'b big blockquote body br center code dd div dl dt em embed h1 h2 h3 h4 h5 h6 head hr i img li listing menu meta ' +
    'nobr ol p pre ruby s small span strike strong sub sup table tt u ul var',
)

/** The elements whose attribute values are read. Of all others only the hints are. */
export const READ = names(
  'a area base frame iframe html link meta template img script embed audio video source track object ' +
    'form input select option textarea button abbr',
)

/** Frequent attributes of those elements, whose values are of no use and so are not read. */
export const UNREAD = names('class id target tabindex onclick')

/** What an element is by its name alone. */
export const TAG_HINTS = new Map<string, number>([
  ['nav', HINT.landmark],
  ['aside', HINT.around],
  ['dialog', HINT.notice],
  ['figcaption', HINT.caption],
  ['main', HINT.main],
  ['article', HINT.article],
  ['time', HINT.date],
  ['relative-time', HINT.date],
  ...['button', 'select', 'textarea', 'datalist', 'video', 'audio'].map((tag) => [tag, HINT.trimming] as const),
])

const HEADINGS = 'h1 h2 h3 h4 h5 h6'

/** The open elements that a start tag ends, since their end tags may be left out. */
export const ENDED_BY = new Map<string, ReadonlySet<string>>([
  ['li', names('li')],
  ['dt', names('dt dd')],
  ['dd', names('dt dd')],
  ['td', names('td th')],
  ['th', names('td th')],
  ['tr', names('td th tr')],
  ['option', names('option')],
  ...HEADINGS.split(' ').map((tag) => [tag, names(HEADINGS)] as const),
])
