// What an element's class, id and role say about its content.
import { standsAt } from './markup'

export const HINT = {
  /** The markup itself calls it a menu, a header or a footer of the page. */
  landmark: 1,
  /** Its name suggests something that stands round the text. */
  around: 2,
  /** A consent notice or a dialog, which may be longer than the text. */
  notice: 4,
  hidden: 8,
  comment: 16,
  /** Buttons to share or follow. */
  share: 32,
  advert: 64,
  /** Its name suggests the text itself. */
  body: 128,
  main: 256,
  article: 512,
  date: 1024,
  modified: 2048,
  author: 4096,
  /** A control, or what a page says about its text: a byline, tags, a picture's credit. */
  trimming: 8192,
  /** Leads on to other pages of the site. */
  related: 16384,
  /** An entry of a forum. */
  post: 32768,
  caption: 65536,
  /** A table of contents. */
  contents: 131072,
  /** On a forum, what a member has under or beside each post. */
  signature: 262144,
  footnote: 524288,
} as const

/** Each is a word of a name, or two words of it written as one. */
const WORDS: [hint: number, words: string][] = [
  [
    HINT.around,
    'nav navbar navigation navi subnav topnav sidenav mainnav navheader navfooter menu menus submenu megamenu mainmenu ' +
      'footer foot colophon sidebar sidebars sphinxsidebar aside rail leftcol rightcol blogroll breadcrumb breadcrumbs ' +
      'crumbs masthead siteheader pageheader topbar toolbar pagination pager paging skip skiplink copyright newsletter ' +
      'subscribe subscription signup login widgetarea offcanvas drawer minicart announcement ' +
      'authorbio authorbox aboutauthor authorinfo authorcard bio disclaimer disclosure feedback ' +
      'facet facets filters filter sortby searchform respond commentform cta promo',
  ],
  [
    HINT.related,
    'related relatedposts recommended recommendations recommendation recirc recirculation popular trending readnext ' +
      'morestories moreposts alsolike upsell upsells crosssell similar recentposts latestposts recentlyviewed prevnext nextprev',
  ],
  [HINT.notice, 'cookie cookies cookiebar consent gdpr ccpa onetrust cookiebot didomi modal popup dialog lightbox'],
  [HINT.hidden, 'sronly screenreader visuallyhidden'],
  [
    HINT.comment,
    'comment comments commentlist disqus kommentar kommentare commentaire commentaires comentarios reviews reviewlist',
  ],
  [HINT.share, 'share shares sharing sharer sharedaddy addthis addtoany sharethis social socials follow'],
  [HINT.advert, 'ad ads advert adverts advertisement advertising adsbygoogle adslot adunit sponsored outbrain taboola'],
  [
    HINT.body,
    'articlebody articlecontent articletext entrycontent entrybody postcontent postbody posttext storybody storycontent ' +
      'blogcontent markdownbody mwparser',
  ],
  [HINT.main, 'maincontent'],
  [HINT.date, 'date datetime time timestamp published pubdate publish posted postdate dateline datum fecha created'],
  [HINT.modified, 'updated modified lastmod update'],
  [HINT.author, 'author byline autor auteur'],
  [HINT.trimming, 'byline meta postmeta tags taglist credit credits btn button editsection headerlink'],
  [HINT.caption, 'wpcaption imagecaption imgcaption photocaption mediacaption figurecaption'],
  [HINT.signature, 'signature postprofile'],
  [HINT.footnote, 'footnote footnotes endnotes'],
  [HINT.contents, 'toc toctree ofcontents'],
  [HINT.post, 'bbwrapper messagebody messagecontent postbit forumpost topicbody cooked usertext commtext postcell'],
]
const BY_WORD = new Map<string, number>()
for (const [hint, words] of WORDS)
  for (const word of words.split(' ')) BY_WORD.set(word, (BY_WORD.get(word) ?? 0) | hint)

/** A name that tells of a state, a topic or a style, and not of what the element is. */
const NOT_A_PART =
  /^(?:has|with|without|no|not|is|tag|category|topic|author(?=-\w+-)|product_(?:cat|tag))[-_]|[:[]|[-_](?:with|has|no)[-_]/
const MAX_NAME = 300
const MAX_KNOWN = 20_000
const known = new Map<string, number>()

/** Names that a program made up, such as `hJDwAd`, have no words. */
const wordsIn = (part: string): string[] =>
  /^(?:[A-Z]?[a-z]{2,}(?:[A-Z][a-z]{2,}|To|Of|Up|Ad$)*|[A-Z]+)\d*$/.test(part)
    ? part.match(/[A-Z]?[a-z]+|[A-Z]+/g)!
    : ['']

const SLOTS = 1024
const recentNames = Array.from({ length: SLOTS }, () => '')
const recentHints = new Int32Array(SLOTS)

/** The same for names that stand in the source. A site uses the same few, so most are found without making a string. */
export function hintsOfNamesAt(source: string, start: number, end: number): number {
  const length = end - start
  const ends = source.charCodeAt(start) * 131 + source.charCodeAt(end - 1) * 17
  const slot = (ends + source.charCodeAt(start + (length >> 1)) * 7 + length * 613) & (SLOTS - 1)
  const guess = recentNames[slot]!
  if (guess.length === length && standsAt(guess, source, start)) return recentHints[slot]!
  const names = source.slice(start, Math.min(end, start + MAX_NAME))
  recentNames[slot] = ` ${names}`.slice(1)
  return (recentHints[slot] = hintsOfNames(names))
}

/** For a `class`, an `id` or an `itemprop`. */
export function hintsOfNames(names: string): number {
  let hints = known.get(names)
  if (hints !== undefined) return hints
  hints = 0
  for (const name of names.slice(0, MAX_NAME).split(/\s+/)) {
    if (NOT_A_PART.test(name)) continue
    let previous = ''
    for (const written of name.split(/[-_]+/).flatMap(wordsIn)) {
      const word = written.toLowerCase()
      hints |= (BY_WORD.get(word) ?? 0) | (BY_WORD.get(previous + word) ?? 0)
      previous = word
    }
  }
  if (known.size >= MAX_KNOWN) known.clear()
  // A slice would keep its whole page in memory.
  if (names.length <= MAX_NAME) known.set(` ${names}`.slice(1), hints)
  return hints
}

const ROLES = new Map<string, number>([
  ...['navigation', 'menu', 'menubar', 'banner', 'contentinfo'].map((role) => [role, HINT.landmark] as const),
  ...['complementary', 'search', 'toolbar', 'tooltip'].map((role) => [role, HINT.around] as const),
  ['dialog', HINT.notice],
  ['alertdialog', HINT.notice],
  ['main', HINT.main],
  ['article', HINT.article],
])

export const hintsOfRole = (role: string): number => ROLES.get(role.trim().toLowerCase()) ?? 0

export const hintsOfStyle = (style: string): number =>
  /display:\s*none|visibility:\s*hidden/i.test(style) ? HINT.hidden : 0
