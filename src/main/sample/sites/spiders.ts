import type { Site } from '../outline'

export const spiders: Site = {
  host: 'spiders.localhost',
  author: 'The County Spider Society',
  colour: '#5b6b1f',
  notes: [
    'A hand lens and a clear jar are all the equipment you need. Put every animal back where you found it.',
    'Our records come from volunteers. A common species from an unvisited village is worth as much as a rarity.',
    'Early autumn is the best season for looking, when most species are full grown and the mornings are wet.',
  ],
  outline: `
The County Spider Society | We record the spiders of the county and try to improve their reputation. ![An orb at dawn](/images/orb.svg)
  species: Field guide | Start with where the spider was and what it was doing. Habits narrow the choice faster than colour does.
    orb-weavers: Orb weavers | These are the builders of the familiar wheel. Most have poor sight and live by touch.
      Garden cross spider | A cross of white dots marks the back. She hangs head down in the middle of her web from August until the frosts.
      Wasp spider | Yellow and black bands warn off the birds. Her snare is slung low in rough grass, where grasshoppers land.
      Cucumber spider | This bright green animal is smaller than a pea. Its whole snare may span a single leaf.
      Walnut orb weaver | Flat and dark, it spends the day under bark. Look on fence posts with a torch.
      Missing sector spider | One slice of the web is always left empty. A signal thread runs through the gap to the owner's retreat.
      Long-jawed spider | It lies along a reed with its legs stretched out and vanishes. Midges rising from the water are its living.
      Bridge spider | Hundreds crowd round the lamps on the river bridge. They tolerate neighbours where food is plentiful.
      Four-spotted spider | Our heaviest species can change colour over a few days. She shelters in a tent of bent grass heads.
    hunters: Hunters | Many spiders set no snare at all, and rely on speed, stealth or excellent eyes.
      Zebra jumping spider | It turns to look at you from a sunny wall. Before each leap it fixes a safety line.
      Wolf spider | The mother carries her egg sac behind her. When the young hatch, they ride on her back for a week.
      Crab spider | She waits in a flower with her front legs open. Bees much larger than herself never notice her.
      Raft spider | The surface of a pool serves it as a web. It rests its feet on the water and feels for ripples.
      Nursery spider | The male brings a wrapped fly as a gift. Some males wrap an empty husk and hope.
      Spitting spider | It strolls up to its prey and pins it down with two zigzags of glue, too fast for the eye.
    indoors: Spiders of the house | A few species have lived with us so long that they are seldom found outside.
      Giant house spider | The one in the bath is a male who went looking for a mate. A towel over the side lets him out.
      Cellar spider | Disturb it and it whirls in its web until it blurs. Despite its frail legs it eats other spiders.
      Lace weaver | Its bluish snare on the brickwork has no glue. The threads are combed so fine that they cling unaided.
      Mouse spider | A velvety grey hunter that patrols the walls at night. By day it sleeps behind a picture.
  silk: Silk | Silk is stored as a liquid and sets as it is pulled. One spider may make seven kinds.
    snares: Kinds of snare | The design of a web often tells you the family without a sight of the builder.
      Building an orb | A web begins with one thread drifting across a gap. Frame, spokes and spiral follow, and the web is done within an hour.
      Sheets and hammocks | Dew reveals thousands of small webs on a lawn. Each has trip lines above and a spider beneath.
      Funnels | A broad mat narrows to a tube in the corner. The snare is not sticky, so the owner depends on a quick dash.
      Tangles | What looks like a muddle is a set of springs. An ant that touches one line of the snare is hoisted off the ground.
      Zigzag decorations | Some webs carry a bold white band. It may warn birds, lure insects or hide the builder, and nobody is sure.
    Stronger than steel? | Weight for weight the claim is fair, but toughness is the real marvel. [The university](//university.localhost/research/artificial-silk.html) is trying to copy it.
    Ballooning | A spiderling stands on tiptoe and lets out a line. It may come down in the next field or far out at sea.
    Egg sacs | The outer layer sheds rain and the inner one keeps out the cold. Some are disguised with mud.
    Recycling | Many spiders eat the old web before building the new. Most of the protein is back in use by morning.
    Cross hairs | Instrument makers once kept spiders for their thread. A [telescope](//observatory.localhost/telescopes/) in the county still has the original pair.
  questions: Common questions | These are the things we are asked at every village show. Send others to [the recorder](mailto:recorder@spiders.localhost).
    namesakes: Are web robots really spiders? | Web robots are called spiders because they travel a web, but the robots did not spin it. A spider knows her own web by touch, while robots must discover the web link by link. ¶ Still, web robots and spiders both follow threads and wait a great deal. Unlike robots, a spider mends the web she walks on.
    Do they bite? | Very few of ours can pierce skin, and fewer try. Most reported bites have some other cause.
    Why do they not stick? | Only the spiral of a web is gluey. The spider keeps to the dry spokes and has oily feet besides.
    Do conkers keep them away? | We tested this with forty spiders and a bag of conkers. The spiders walked over them.
    How long do they live? | Most see a single summer. A female in a quiet cellar may last for several years.
    How old are spiders? | They were spinning long before there were flies to catch. [The museum's amber](//museum.localhost/galleries/amber.html) holds a scrap of ancient web.
  recording: Recording | A record needs a name, a place and a date. Use [the card](/files/record-card.pdf), and check [the county atlas](/recording/atlas.html) for gaps.
    Beating and sweeping | Hold an upturned umbrella under a branch and give the branch one sharp tap.
    Night walks | Wear the torch on your forehead. The green sparks in the grass are the eyes of hunters looking back.
    Taking photographs | A web shows best against a dark hedge with the sun behind it. Go early, before the wind gets up. Bookmark [this page](/recording/taking-photographs.html) for September.
`,
}
