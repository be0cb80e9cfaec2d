import type { Site } from '../outline'

export const crawlerLab: Site = {
  host: 'crawler-lab.localhost',
  author: 'The Crawler Laboratory',
  colour: '#0f766e',
  notes: [
    'These are working notes. We write down what went wrong as carefully as what went right, since it is more often useful.',
    'Try every idea on a server of your own first. Mistakes are cheap there, and the log shows exactly what you did.',
    'You may copy this note for teaching. Tell us if your measurements disagree with ours, and we will run them again.',
  ],
  outline: `
The Crawler Laboratory | We study programs that explore the web by following links, and we publish what we learn. ![A small link graph](/images/graph.svg)
  manners: Good manners | A crawler is a guest on somebody else's machine. These notes explain how to be invited back.
    exclusion: The exclusion standard for web robots | Web robots read a file named robots.txt before anything else on a web site. It tells robots which parts of the web site to leave alone. ¶ Each group of rules names some robots and lists the paths barred to them. Nothing forces web robots to obey, yet the web has relied on the good will of robots since 1994.
    Waiting between requests | One request a second is a gentle pace for a robot. A small web server may be sharing its disk with a hundred others.
    Saying who you are | Give your crawler a name and a contact address. An owner who can write to you is less likely to block you.
    When the server says stop | A busy server may tell you when to come back. The crawler should rest the whole host, not just that one address.
    Asking only for changes | Send the date of your copy with the request. If nothing has changed, the [status code](//standards.localhost/protocols/status-codes.html) says so in a few bytes.
    Pages that ask not to be indexed | A single tag lets an author keep a web page out of search results. A robot may read it but should then forget it.
    Crawling at night | Night is a local matter. Look up where the readers of a site live before deciding when it is quiet.
    Answering complaints | Stop the crawler first and explain afterwards. Most people only want to know that someone is listening.
  building: Building a crawler | The first version takes an afternoon and the second takes a year. Our [source archive](/files/crawler.zip) holds both.
    tutorial: Writing web robots, step by step | All web robots share one loop: take an address, fetch the web page, and queue its links. Simple robots stop there. ¶ Robots fit for the open web also remember where they have been and pause between requests. Test your robots on a small web of your own before letting them out.
    frontier: The frontier | The frontier holds every address that is known but not yet visited. Its order decides what the crawl becomes.
      Choosing seeds | A robot sees only what its seeds lead to. Start from several unrelated corners of the web.
      One queue for each host | Separate queues let a crawler be slow with each server and fast overall. A timer says which queue is ready.
      Best-first crawling | Guess the worth of a page from the links that point to it. A focused crawler opens the most promising one next.
      Remembering what was seen | Most links lead somewhere you have already been. That question is asked so often that it must never touch the disk.
      Surviving a crash | Write the queue down as you go. A crawler that has run for a week should not start again because of a power cut.
      Knowing when to stop | The web has no last page. Set a budget before you begin, and record what it left out.
      Sitemaps | An owner can hand the crawler a list of addresses. It is the only way to find a page that nothing links to.
    parsing: Reading pages | Real markup is seldom valid, and a crawler must read it as forgivingly as a browser does.
      Resolving relative links | A relative link means nothing without its base. The [rules for addresses](//standards.localhost/protocols/addresses.html) fit on a page and surprise everyone.
      One page, many addresses | Letter case, default ports and stray dots all disguise a address. Normalise before you compare.
      Guessing the encoding | The header says one thing, the page another, and the bytes a third. Accented letters show which was lying.
      Unclosed tags | Authors on the web forget to close almost everything. The astronomers' pages make a fine test.
      Frames | A frameset has no words of its own. The crawler must fetch each pane to see what the reader sees.
      Menus and footers | Text repeated on every page says nothing about any of them. Count how often each block occurs and discount the common ones.
      Recognising a language | Three-letter sequences give a language away within a sentence. The [Romanian recipes](//bakehouse.localhost/ro/) are our favourite example.
      Files best left alone | A film can outweigh ten thousand pages. Look at the type in the header and hang up early.
    Storing what you fetch | Keep the original bytes, compressed. Next month you will think of a question that your parser did not ask.
    Timeouts | A server that sends one byte a minute is never silent. Limit the time for the whole reply, or your crawler will wait all year.
  hazards: Hazards | Few traps are set on purpose. Most are ordinary features that no person would ever click a thousand times.
    field-guide: Traps for web robots: a field guide | Parts of the web are endless, and robots that wander in never come out. Web robots meet four kinds of these black holes. ¶ Redirects send robots in circles, paths repeat, calendars run on for ever, and sessions give one web page many names. Careful web robots notice when nothing new arrives, and such robots turn back.
    Endless calendars | There is always a next month. One crawler of ours reached the year 9000 on a campus site without finding an event.
    Session identifiers | Some web sites put a fresh ticket in every link. To a robot, each visit looks like a new library.
    Paths that repeat | A relative link on a page served at any depth adds a folder at each click. The address grows and the page stays the same.
    Redirect loops | The first address points to the second, which points back. Keep the whole chain, and stop at the first repeat.
    Errors that claim success | Some servers apologise for a missing page while reporting that all is well. Ask for nonsense and compare the answers.
    Mirrors | Popular manuals are copied all over the web. Fingerprint the text so that you index each only once.
  research: Findings | We measure first and explain later. Early results are in [the first technical report](/research/report-1.html), and drafts stay in [the group's folder](/private/drafts.html).
    ranking: Ranking pages | Finding pages is half the task. The other half is deciding which to show first.
      What text alone misses | A fine list of links may never name its subject. A web search that reads only words will pass it by.
      Fading with distance | Every click costs the reader some patience. A page two clicks away should count for less than one next door.
      Inner and outer links | Authors can link to themselves as often as they like. A link to another site is harder to fake.
      Visibility is not quality | Counting incoming links measures fame. The best known page on the web about a subject is not always the best.
      Keyword stuffing | Repeating a word in white on white once fooled every search crawler. Modern weighting makes the hundredth mention worthless.
      The best order of clicks | A dull page can be the door to a splendid one. Always taking the best next step is therefore a mistake.
    How fast links decay | About half the web links in our oldest crawl now lead nowhere. [The library](//library.localhost/collections/archive/) holds copies of some.
    The shape of the graph | Drawn from afar, the web resembles a bow tie. A robot that starts on the wrong side never sees the knot.
    How often pages change | Front pages change by the hour and most others never do. A crawler should return to each at its own pace.
    Counting tags | A dozen tags account for nearly all markup on the web. Several of them were declared obsolete long ago.
  about: About the laboratory | Six desks and a noisy cupboard make up the laboratory. Write to [the group](mailto:group@crawler-lab.localhost) or read our [publications](/papers).
    Our machines | The cupboard holds four second-hand servers. In winter they are the only heating we need. We also keep [a log of callers](/about/visitors-log.html).
    Student projects | Each spring we take three students from the retrieval course. Each leaves with a working crawler.
    Did we visit your site? | If our robot appears in your log, it was gathering links for research. Send us a line and it will not return.
`,
}
