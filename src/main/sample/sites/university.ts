import type { Site } from '../outline'

export const university: Site = {
  host: 'university.localhost',
  author: 'Riverside University',
  colour: '#27508f',
  notes: [
    'Teaching runs in two terms of twelve weeks. Notes are revised each summer, so check the date before you print them.',
    'Members of the public may sit in on any lecture. Come a few minutes early and take a seat near the back.',
    'If something here is unclear, ask at the department office. A question from one student usually helps a dozen.',
  ],
  outline: `
Riverside University | We are a small university beside a slow river, known for computing, biology and the study of the night sky. ![The main gate](/images/gate.svg)
  courses: Courses | Every course pairs a weekly lecture with an afternoon of practical work. The [prospectus](/files/prospectus.pdf) gives the entry requirements.
    retrieval: Information retrieval | How does a machine find ten good documents among millions? This course builds a search engine from nothing.
      reading: Reading list: crawling | Read these six in order before the seminar. Begin with [the exclusion standard](//crawler-lab.localhost/manners/exclusion.html) and [the survey of the field](//library.localhost/collections/computing/survey.html), then work through [the practical tutorial](//crawler-lab.localhost/building/tutorial.html). ¶ For the essay you will need [the short history](//library.localhost/exhibitions/wanderers.html), [the guide to traps](//crawler-lab.localhost/hazards/field-guide.html) and [a naturalist's comparison](//spiders.localhost/questions/namesakes.html). The [old syllabus](/courses/retrieval/syllabus-1998.html) is no longer examined.
      lectures: Lecture notes | These notes follow the path of a document from the moment it is fetched to the moment it is ranked.
        Inverted indexes | Instead of listing the words in each document, list the documents for each word. A query then reads only a few short lists.
        Splitting text into words | Spaces are a poor guide to where words end. Hyphens, apostrophes and addresses each need a decision.
        Stemming | A stemmer trims endings so that robot, robots and robotic can meet in the index. It need not produce real words.
        Stop words | The commonest words say little about a subject. Dropping them saves space but ruins a search for to be or not to be.
        Term weighting | A word matters when it is frequent in this document and rare in the rest. The tenth mention adds less than the second.
        Anchor text | On the web, other people describe your page for you. The words of a link are often a better summary than the title.
        Link analysis | A link is a small vote of confidence. Counting votes across the web works well until somebody starts selling them.
        The value of a good link | A page is worth what it says and also what it leads to. The [laboratory's notes on ranking](//crawler-lab.localhost/research/ranking/) make this precise.
        Precision and recall | Precision asks how much of what you found was wanted. Recall asks how much of what was wanted you found.
        Relevance feedback | Let the reader mark two good results, borrow their vocabulary and search again. The second list is usually better.
        Spelling correction | Most typing errors are one letter away from the intended word. The query log tells you which neighbour is likeliest.
      exercises: Exercises | Each exercise takes an afternoon. Unpack the [starter files](/files/exercises.zip) and work in pairs.
        Count the words | Plot the frequency of each word in a novel against its rank. On logarithmic paper the line is nearly straight.
        Fetch one page | Ask a web server for a page by typing the request yourself. Explain every header that comes back.
        Crawl the department | Send a small robot round our own site, and compare its manners with the laboratory's advice.
        Judge fifty results | Mark each result as useful or not, then swap with your partner. Expect to disagree about one in five.
        Compress a posting list | Store the gaps between document numbers rather than the numbers. Measure how many bits each gap really needs.
    networks: Computer networks | We start with a voltage on a wire and end with a page on a screen, adding one layer each fortnight.
      Packets and routes | A message is cut into pieces that travel separately. No router knows the whole way, only the next step.
      Names and addresses | People remember names and machines need numbers. A chain of servers translates one to the other, and everyone keeps a copy.
      Requests and replies | The web rests on a very short conversation, set out in [the protocol notes](//standards.localhost/protocols/). The client asks, and the server answers once.
      Caches | The fastest request is the one never sent. A cache keeps a reply until its owner says it may be stale.
      Congestion | When packets go missing, a good sender slows down. The network survives because nearly everybody does.
      Checksums | A few extra bits reveal whether a message was damaged on the way. They guard against accident, not against malice.
    graphs: Graph theory | Dots joined by lines can stand for roads, friendships or citations. We prove what holds for all of them.
      The seven bridges | A walk can cross each bridge exactly once only if at most two shores have an odd number of bridges.
      Breadth-first search | Visit all your neighbours before any of theirs. A robot that does so finds each page by its shortest path.
      Depth-first search | Go on until you are stuck, then step back one turning. It is how a patient person solves a maze.
      Strong components | Within a strong component every point can reach every other. The web has one giant component and countless tiny ones.
      Spanning trees | Remove edges until no cycle is left and everything is still connected. One edge fewer than there are points will remain.
      Small worlds | A handful of long links makes a large network easy to cross. Most of us are a few introductions apart.
      Colouring maps | Four colours suffice for any flat map. Five is an evening's proof, while four needed a computer.
      Random walks | Wander along the edges for long enough and your starting point stops mattering. Busy junctions see you most often.
    zoology: Invertebrate zoology | Most animals have no backbone. We meet them in ponds, under logs and in [the museum's cabinets](//museum.localhost/galleries/).
      Life in a shell | An outer skeleton is both armour and prison. To grow, the animal must climb out and wait while a new one hardens.
      Arachnids | Eight legs and no antennae mark the group. Only some build a web, as [the society's field guide](//spiders.localhost/species/) shows.
      Social insects | No ant knows the plan of the nest. Order comes from thousands of small responses to scent.
      Earthworms | A field may hold a greater weight of worms below than of cattle above. They turn its soil over every few decades.
      Pond dipping | Sweep the net through the weeds and empty it into a white tray. Wait a minute, and the mud begins to walk.
  research: Research | Our groups are small and share one tea room, which explains most of their joint papers.
    machines: Moving machines | This group builds robots that walk, climb and occasionally fall down the stairs.
      Walking on six legs | A robot with six legs can always keep three on the ground. It never has to balance, only to choose its footing.
      Soft grippers | A bag of coffee grounds turns rigid when the air is drawn out. With one, a robot can lift an egg or a coin.
      Mapping a corridor | To draw a map you must know where you are, and to know that you need a map. Our robot guesses both and corrects them together.
      Swarms | Fifty cheap robots following three rules can sort a heap of blocks. Losing ten of them hardly slows the work.
    Artificial silk | We can brew the protein in a vat but cannot yet spin it well. The [natural fibre](//spiders.localhost/silk/) is still twice as tough.
    Wild yeasts | We sampled forty starters, including one from [the village bakehouse](//bakehouse.localhost/bread/sourdough/). Flour shaped them more than the local air did.
    Measuring dark skies | Meters on twelve rooftops record the glow of the town. The observatory supplies our darkest reading.
    River sediments | Each flood leaves a pale stripe in the mud. A core two metres long holds four centuries of weather.
  garden: Botanic garden | Three acres behind the old laboratory are open from dawn to dusk. ![A leaf](/images/leaf.svg)
    vegetables: The kitchen garden | Students tend these beds, and the canteen cooks whatever the pigeons leave.
      Tomatoes | Pinch out the side shoots and water evenly. Fruit splits when a drought ends in a flood.
      Runner beans | Put up the poles before you sow. Pick every other day, or the plant decides its work is done.
      Garlic | Plant the cloves in autumn, since they need a cold spell to divide. Lift them when half the leaves have yellowed.
      Potatoes | Draw earth up round the stems as they grow. Any tuber that sees daylight turns green and bitter.
      Winter cabbage | Firm the seedlings in with your heel. A frost sweetens the leaves, and a net keeps them yours.
      Rhubarb | Cover a crown with a bucket in January. Six weeks of darkness gives pink and tender stalks.
      Herbs by the door | Thyme and sage like poor dry ground. Mint likes everything, so keep it in a pot.
    Making compost | Mix soft green waste with an equal bulk of dry brown. If the heap smells, it wants more cardboard and more air.
    Pruning apple trees | Take out what is dead, diseased or crossing. Stop when a bird could fly through the middle.
    The fern house | Ferns ask only for shade and damp air. Turn over a frond to see next year's spores in rows.
    Saving seed | Let the best plant go to seed rather than the last. Dry the harvest indoors and label it at once.
  campus: Campus life | Everything is within ten minutes' walk. Open days are listed in the [events calendar](/campus/calendar?month=1).
    Finding us | Leave the station by the river exit and follow the towpath. The main gate is just past the boathouse.
    Halls of residence | Every first-year student is offered a room. Kitchens are shared among eight, and so is the washing-up.
    Computing help | The desk can reset a password or publish your page. Write to [the help desk](mailto:help@university.localhost) or try the [old portal](/portal).
    Examinations | Papers are set in January and June. Markers will find the schemes in the [staff folder](/private/marking.html).
    Rowing club | Beginners go out on Wednesdays in a boat that is very hard to overturn. The [racing timetable](/campus/#regatta) comes out at Easter.
`,
}
