// The sample's second half: a made-up valley argues about a dam. Two camps mostly cite their own side, a newspaper
// cites both and is cited by both, and a blog platform holds authors of either side under one host.
import { renderBare } from './render'
import { pick } from './reply'

interface Camp {
  stance: string
  /** The best known first. */
  sites: string[]
  authors: string[]
  claims: string[]
}

const names = (list: string): string[] => list.trim().split(/\s*,\s*/)

const CAMPS: Camp[] = [
  {
    stance: 'for the dam',
    sites: names(`Valley Power, Build the Dam, Growers Union, Chamber of Trade, Dry Streets, Clean Current, Water Board,
      Jobs First, Turbine Works, Orchard League, Flood Watch, Lakeside Homes, Grid Notes, Hauliers Guild, Barley Farm,
      Sailing Club, Quarry News, Young Engineers, Mill Owners, Lower Town, Cheap Bills, Hop Gardens, Concrete Facts,
      Market Traders, Pump House, Dairy Cooperative, Builders Yard, Bright Valley`),
    authors: names('Spillway, Kilowatt, Sandbag, Ploughshare, Surveyor, Sluice'),
    claims: [
      'The reservoir would carry the orchards through a dry summer.',
      'Turbines at the gorge would supply clean power to every home in the valley.',
      'The lower town has been flooded three times, and flood control cannot wait.',
      'Construction means six hundred jobs, and apprenticeships for our young people.',
      'Cheap electricity would keep the mills open.',
      'A fish ladder is part of the design, and the engineers have tested it.',
      'Irrigation would double the harvest on the terraces.',
      'Investment in the dam pays for itself within twenty years.',
    ],
  },
  {
    stance: 'against the dam',
    sites: names(`Free River, Save the Gorge, Anglers Society, Wild Valley, Upper Village, Salmon Trust, Canoe Club,
      Heritage Watch, Otter Count, Meadow Friends, Ramblers, Bird Notes, Old Bridge, Fair Inquiry, Woodland Fund,
      Shepherds Voice, Solar Instead, Fern Society, Chapel Friends, Moth Night, River School, Climbers Hut,
      Bee Keepers, Silt Report, Green Students, Spring Water, Willow Weavers, Quiet Valley`),
    authors: names('Kingfisher, Pebble, Heron, Watercress, Mayfly, Coracle'),
    claims: [
      'The reservoir would drown the upper village and its chapel.',
      'Salmon have spawned in the gorge since the ice left, and no fish ladder will save them.',
      'Otters and dippers need a wild river.',
      'Silt will fill the lake long before the debt is paid.',
      'The water meadows hold back a flood better than any wall.',
      'Ancient woodland cannot be replanted somewhere else.',
      'Solar roofs would give the same power without the loss of habitat.',
      'We demand a public inquiry before one tree is felled.',
    ],
  },
]

const BROKER = 'Valley Courier'
const PLATFORM = 'http://inkwell.localhost/'
const POSTS = ['Where we stand', 'After the public meeting']
const SEEDS_PER_CAMP = 6

interface Voice {
  name: string
  url: string
  camp: Camp
}

const slug = (name: string): string => name.toLowerCase().replaceAll(' ', '-')
const homeOf = (name: string): string => `http://${slug(name)}.localhost/`
const link = ({ name, url }: Pick<Voice, 'name' | 'url'>): string => `[${name}](${url})`

const VOICES = CAMPS.flatMap((camp): Voice[] => [
  ...camp.sites.map((name) => ({ name, url: homeOf(name), camp })),
  ...camp.authors.map((name) => ({ name, url: `${PLATFORM}${slug(name)}/`, camp })),
])

export const DEBATE = {
  seeds: CAMPS.flatMap(({ sites, stance }) =>
    sites.slice(0, SEEDS_PER_CAMP).map((name) => ({ url: homeOf(name), stance })),
  ),
  hosts: [...new Set([homeOf(BROKER), ...VOICES.map(({ url }) => url)].map((url) => new URL(url).host))],
}

/** The better known a site is, the more of its own side cite it. Only the best known are cited by opponents. */
function citedBy(voice: Voice): Voice[] {
  return VOICES.filter((other) => {
    const rank = other.camp.sites.indexOf(other.name)
    // Each author is cited by a seed, so that one split finds them all.
    if (other.name === voice.camp.authors[voice.camp.sites.indexOf(voice.name)]) return true
    const chance = other.camp === voice.camp ? (rank < 0 ? 22 : 20 + 140 / (rank + 2)) : rank === 0 ? 8 : 0.3
    return other !== voice && pick(`${voice.name} cites ${other.name}`, 1000) < 10 * chance
  })
}

function pagesOf(voice: Voice): [string, string][] {
  const { name, url, camp } = voice
  const claims = (page: string): string =>
    camp.claims
      .toSorted((a, b) => pick(name + page + a, 1000) - pick(name + page + b, 1000))
      .slice(0, 3)
      .join(' ')
  const posts = POSTS.map((title) => ({ name: title, url: `${url}${slug(title)}.html` }))
  const news =
    camp.sites.indexOf(name) % 2 === 0 ? ` Follow the story in the ${link({ name: BROKER, url: homeOf(BROKER) })}.` : ''
  const reading = citedBy(voice).map(link).join(', ')
  return [
    [url, renderBare(name, `${claims('')} Read ${posts.map(link).join(' and ')}. We also read: ${reading}.${news}`)],
    ...posts.map((post): [string, string] => [
      post.url,
      renderBare(`${post.name} – ${name}`, `${claims(post.name)} Back to ${link(voice)}.`),
    ]),
  ]
}

/** HTML by address. */
export function debatePages(): [string, string][] {
  const quoted = VOICES.filter(({ name, camp }) => camp.sites.slice(0, 9).includes(name))
  const authors = VOICES.filter(({ url }) => url.startsWith(PLATFORM))
  return [
    [homeOf(BROKER), renderBare(BROKER, `The valley is divided. We asked ${quoted.map(link).join(', ')}.`)],
    [PLATFORM, renderBare('Inkwell', `Anyone can keep a blog here. Our authors: ${authors.map(link).join(', ')}.`)],
    ...VOICES.flatMap(pagesOf),
  ]
}
