// The people of a made-up valley that argues about a dam, and what they say.

export interface Camp {
  stance: string
  /** The best known first. */
  sites: string[]
  authors: string[]
  claims: string[]
}

const names = (list: string): string[] => list.trim().split(/\s*,\s*/)

export const CAMPS: Camp[] = [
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

/** What everybody wrote about before the dam was proposed. */
export const EVERYDAY = [
  'The summer fair is on the green again, and every stall is taken.',
  'Volunteers have mended the footpath to the viewpoint.',
  'The evening bus will run through the winter after all.',
  'Apple day brought the whole valley to the market square.',
  'The choir is short of tenors, and rehearses on Mondays.',
  'Our neighbours lent a marquee for the harvest supper.',
  'The library van now stops at both villages.',
  'Photographs of the lantern parade are on show in the hall.',
]

/** Sites that were set up for the quarrel, and have no earlier past. */
export const CAMPAIGNS = names('Build the Dam, Jobs First, Concrete Facts, Save the Gorge, Fair Inquiry, Solar Instead')

export interface Voice {
  name: string
  url: string
  camp: Camp
}

export const slug = (name: string): string => name.toLowerCase().replaceAll(' ', '-')
export const homeOf = (name: string): string => `http://${slug(name)}.localhost/`

/** A blog platform with authors of either side under one host. */
export const PLATFORM = homeOf('Inkwell')

export const VOICES = CAMPS.flatMap((camp): Voice[] => [
  ...camp.sites.map((name) => ({ name, url: homeOf(name), camp })),
  ...camp.authors.map((name) => ({ name, url: `${PLATFORM}${slug(name)}/`, camp })),
])
