import type { Site } from '../outline'

export const observatory: Site = {
  host: 'observatory.localhost',
  author: 'Beacon Hill Observatory',
  colour: '#3b3577',
  oldFashioned: true,
  notes: [
    'The dome opens on clear Fridays. It is as cold inside as out, so bring one more layer than you think you need.',
    'Give your eyes twenty minutes to adjust to the dark, and cover your torch with something red.',
    'These pages are kept by members in their spare time, chiefly on cloudy nights. We have plenty of those.',
  ],
  outline: `
Beacon Hill Observatory | Welcome to our home on the World Wide Web! Try the [star atlas](/atlas/), which needs a browser with frames. ![The dome at night](/images/dome.svg)
  planets: The solar system | The planets keep to one narrow road across the sky, and they seldom twinkle.
    moon: The Moon | Look along the line between day and night, where the shadows are longest.
      Craters | The larger ones have terraced walls and a peak in the middle, where the ground rebounded.
      The lunar seas | The dark patches are plains of old lava. The far side has hardly any.
      Earthshine | The faint glow within a young crescent is our own daylight, reflected twice.
      Lunar eclipses | The Moon turns copper in our shadow. It is lit by all the sunsets on Earth at once.
    Mercury | It never strays far from the Sun. You need a low horizon and a punctual habit.
    Venus | The brightest planet shows phases like the Moon. Its clouds hide everything else.
    Mars | Every second year it comes close enough to show a polar cap. Robots have been driving about on it for decades.
    Jupiter | Binoculars show four moons in a row. Sketch them tonight and again tomorrow.
    Saturn | Visitors accuse us of sticking a picture on the lens. The rings are mostly ice.
    Uranus and Neptune | Both are tiny bluish discs. Only one robot probe has ever passed them.
    Comets | The tail points away from the Sun, whichever way the comet is going. Our [comet log](/planets/comet-log.html) lists those seen from the hill.
    Meteor showers | Lie on a deckchair and look straight up. Each streak is a grain no bigger than a seed.
  sky: The deep sky | Beyond the planets everything is faint. Look slightly to one side and it grows brighter.
    stars: Stars and constellations | Learn three bright patterns and use them as signposts to the rest.
      Orion | One shoulder is red and one foot is blue. The belt points down to the brightest star of all.
      The Plough | The two end stars lead to the pole. The middle of the handle is a test of eyesight.
      Cassiopeia | A crooked letter W that never sets from here. Sweep through it for clusters.
      The Summer Triangle | Three stars come out first on July evenings. The Milky Way runs between them.
      Double stars | Many single points split in two under power. The best pair is gold and blue.
      Variable stars | One winks every three days as its companion passes in front. Amateurs keep most of the records.
    The Pleiades | Most people count six, and binoculars show fifty. They are younger than the dinosaurs.
    The Andromeda galaxy | This oval smudge is the farthest thing most eyes can see. Its light set out before there were people.
    The Veil nebula | A star burst here thousands of years ago. What remains hangs like a torn web.
    Globular clusters | Half a million old stars are packed in a ball. A large mirror resolves the edge into grains.
    The cosmic web | On the largest scale galaxies lie along threads, with great voids between. The web was drawn by gravity alone.
  telescopes: Telescopes | The best telescope is the one you will carry outside. Plans are on [our file server](ftp://observatory.localhost/pub/plans/).
    The old refractor | Its brass tube is driven by a falling weight. The maker's ledger is in [the museum](//museum.localhost/galleries/instruments.html).
    Grinding a mirror | Rub two discs of glass together with grit for a winter. One of them becomes a very accurate hollow.
    Choosing binoculars | Ten times is the most that hands can hold steady. Lean on a gate.
    The robotic dome | Our smallest telescope is a robot. It checks the weather, opens its own roof and posts its pictures to the web.
    Dew and how to beat it | A cardboard tube on the front keeps a lens clear for hours. Never wipe the glass.
  club: The club | We are sixty members and one kettle. Sign the [guest book](/cgi-bin/guestbook) or write to [the secretary](mailto:secretary@observatory.localhost).
    Public evenings | Talks go ahead whatever the weather. [Reload this page](/club/public-evenings.html) at six for the cloud forecast.
    Light pollution | A lamp that shines upwards lights nothing useful. [The university's survey](//university.localhost/research/measuring-dark-skies.html) shows the glow spreading.
    Our history | The dome was raised by public subscription. The list of givers is among the town's papers.
`,
}
