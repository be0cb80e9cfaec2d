// The valley's web at one time. Two camps come to cite their own side, while a newspaper cites both and is cited by both.
import { inline } from '../render'
import { ok, pick, type Reply } from '../reply'
import { CAMPAIGNS, CAMPS, EVERYDAY, homeOf, PLATFORM, slug, VOICES, type Voice } from './camps'
import { botCheck, COUNTER, parked, SERVICES, shareButtons } from './clutter'

export interface Era {
  year: number
  /** From 0, when nobody minds who is on which side, to 1. */
  division: number
  /** Blogs, share buttons, the counter and the bot check came after the archive's last year. */
  isToday?: boolean
}

export const TODAY: Era = { year: 2024, division: 1, isToday: true }

const named = (name: string): Pick<Voice, 'name' | 'url'> => ({ name, url: homeOf(name) })
const link = ({ name, url }: Pick<Voice, 'name' | 'url'>): string => `[${name}](${url})`

const COURIER = named('Valley Courier')
/** Where everybody used to meet. Its domain lapsed once the valley was divided. */
const FORUM = named('Valley Forum')
const COUNCIL = named('District Council')
export const NEUTRALS = [COURIER, FORUM, COUNCIL]

/** It was first for the dam, hoping for a lake, and then against. */
const TURNCOAT = 'Canoe Club'

const POSTS = ['Where we stand', 'After the public meeting']

function voicesOf({ division, isToday }: Era): Voice[] {
  return VOICES.filter(({ name, url }) => (url.startsWith(PLATFORM) ? isToday : division || !CAMPAIGNS.includes(name)))
}

const sideOf = ({ name, camp }: Voice, { division }: Era): Voice['camp'] =>
  name === TURNCOAT && division < 1 ? CAMPS[0]! : camp

/** The better known a site is, the more cite it. In the end only the best known are cited by opponents. */
function citedBy(voice: Voice, era: Era): Voice[] {
  return voicesOf(era).filter((other) => {
    const rank = other.camp.sites.indexOf(other.name)
    // Each author is cited by a seed, so that one split finds them all.
    if (other.name === voice.camp.authors[voice.camp.sites.indexOf(voice.name)]) return true
    const amongFriends = rank < 0 ? 22 : 20 + 140 / (rank + 2)
    const inTheEnd = sideOf(other, era) === sideOf(voice, era) ? amongFriends : rank === 0 ? 8 : 0.3
    const percent = (1 - era.division) * (amongFriends / 2) + era.division * inTheEnd
    return other !== voice && pick(`${voice.name} cites ${other.name}`, 1000) < 10 * percent
  })
}

/** Sentences that point to the sites of neither camp. */
function pointers({ name, camp }: Voice, { division }: Era): string {
  const rank = camp.sites.indexOf(name)
  const sentences = [
    rank % 2 === 0 && `Follow the story in the ${link(COURIER)}.`,
    (division < 1 ? rank % 3 !== 0 : rank % 9 === 1) && `Have your say at the ${link(FORUM)}.`,
    rank % 9 === 3 && `The minutes are kept by the ${link(COUNCIL)}.`,
  ]
  return sentences.filter(Boolean).join(' ')
}

function page(url: string, title: string, paragraphs: string[], era: Era, published?: string): [string, Reply] {
  const isCounted = era.isToday && pick(`${new URL(url).host} counts`, 4) > 0
  const html = `<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><title>${title}</title>${published ? `<meta property="article:published_time" content="${published}">` : ''}</head>
<body><main><h1>${title}</h1>
${paragraphs.map((text) => `<p>${inline(text)}</p>`).join('\n')}</main>
${era.isToday ? shareButtons(url) : ''}${isCounted ? COUNTER : ''}</body>
</html>
`
  return [url, ok(html)]
}

function pagesOf(voice: Voice, era: Era): [string, Reply][] {
  const { name, url } = voice
  const says = (title: string): string =>
    (pick(name + title, 100) < 100 * era.division || CAMPAIGNS.includes(name) ? sideOf(voice, era).claims : EVERYDAY)
      .toSorted((a, b) => pick(name + title + a, 1000) - pick(name + title + b, 1000))
      .slice(0, 3)
      .join(' ')
  const posts = POSTS.map((title) => ({ name: title, url: `${url}${slug(title)}.html` }))
  const reading = `We also read: ${citedBy(voice, era).map(link).join(', ')}. ${pointers(voice, era)}`
  return [
    page(url, name, [`${says('')} Read ${posts.map(link).join(' and ')}.`, reading.trim()], era),
    ...posts.map((post) => {
      const day = new Date(Date.UTC(era.year - 1, 0, 1 + pick(post.url, 365))).toISOString().slice(0, 10)
      return page(post.url, `${post.name} – ${name}`, [`${says(post.name)} Back to ${link(voice)}.`], era, day)
    }),
  ]
}

/** Every reply of the valley's sites, by address. */
export function valleyPages(era: Era): [string, Reply][] {
  const voices = voicesOf(era)
  const best = (count: number): string =>
    voices
      .filter(({ name, camp }) => camp.sites.slice(0, count).includes(name))
      .map(link)
      .join(', ')
  const authors = voices.filter(({ url }) => url.startsWith(PLATFORM)).map(link)
  const news = era.division ? 'The valley is divided.' : 'It has been a quiet year in the valley.'
  return [
    page(COURIER.url, COURIER.name, [`${news} We asked ${best(9)}.`], era),
    era.division < 1
      ? page(FORUM.url, FORUM.name, [`Everybody in the valley is welcome here. Our members include ${best(7)}.`], era)
      : [FORUM.url, parked(FORUM.url)],
    era.isToday
      ? [COUNCIL.url, botCheck()]
      : page(COUNCIL.url, COUNCIL.name, [`The council meets each month, and the ${link(COURIER)} reports it.`], era),
    ...(era.isToday
      ? [
          page(PLATFORM, 'Inkwell', [`Anyone can keep a blog here. Our authors: ${authors.join(', ')}.`], era),
          ...SERVICES,
        ]
      : []),
    ...voices.flatMap((voice) => pagesOf(voice, era)),
  ]
}
