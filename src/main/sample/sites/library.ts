import type { Site } from '../outline'

export const library: Site = {
  host: 'library.localhost',
  author: 'Millbridge Public Library',
  colour: '#8a3b52',
  notes: [
    'Anyone may use the reading room without a ticket. To take something home, bring proof of your address to the front desk.',
    'Older material is kept in the basement and fetched twice a day. Please use a pencil while you work with it.',
    'The enquiry desk is staffed whenever the building is open. No question is too small, and few are new to us.',
  ],
  outline: `
Millbridge Public Library | We have lent books from the old corn exchange for more than a century, and we now keep digital things too. ![A shelf of books](/images/books.svg)
  collections: Collections | Some ninety thousand items stand on open shelves. The rest are in [the closed stacks](/stacks/).
    computing: Computing | These shelves date faster than any others, so we keep the old editions as history.
      survey: A survey of web robots | This survey compares forty web robots by purpose and design. Indexing robots feed web search, archiving robots preserve the web, and checking robots look for broken links. ¶ It finds that web robots differ less in speed than in what they choose to skip. No robots cover more than a fraction of the web.
      Hypertext before the network | Linked documents were imagined on microfilm and built on single machines. The web won by allowing links to break.
      Directories made by hand | The first guides to the web were lists kept by volunteers. They were excellent until there was too much to list.
      Software agents | An agent acts for its owner while the owner is elsewhere. The shopping robot was its first popular form.
      Markup languages | Editors once pencilled instructions for the printer in the margin. [The list of elements](//standards.localhost/markup/) descends from those marks.
      Punched cards | A loom taught the census how to count. Eighty columns shaped our screens long after the cards were gone.
      Early search engines | The first engines indexed only titles. Full text arrived when disks grew cheap enough to hold what a robot brought home.
      Codes and ciphers | Every cipher in this bay was once thought unbreakable. Most fell to a clerk who counted letters.
    archive: The digital archive | We save the town's web sites twice a year, using methods from [the laboratory](//crawler-lab.localhost/building/).
      What we collect | Clubs, shops and parish councils all publish on the web. Few of them keep last year's pages.
      How a harvest works | Our robot starts from three hundred addresses and runs for a week. A librarian then checks a sample by eye.
      Archive file formats | Each reply is stored with its request and the time. Nothing is tidied, since tidying destroys evidence.
      Replaying an old site | Links in a saved web page must be bent to point into the archive. Otherwise the reader slips back into the present.
      Gaps in the record | Anything behind a search box is invisible to a robot. We have the front door of the [old bus timetable](/collections/archive/buses.html) and nothing else.
      Rescuing floppy disks | We read each disk once and work from the copy. About one in six has already lost something.
    nature: Natural history | The collection began with a bequest of two thousand volumes, whose beetles went to [the museum](//museum.localhost/).
      Herbals | Early herbals copied their pictures from each other. After a few editions the strawberry is hard to recognise.
      Books about spiders | The finest plates show each web at its true size. Members of [the spider society](//spiders.localhost/) helped us to name them.
      Star atlases | Old atlases draw the figures boldly and the stars faintly. Modern ones, used at the observatory, do the reverse.
      Bird diaries | One household noted the first swallow for ninety springs. It now arrives eleven days sooner.
      Pressed seaweeds | Seaweed is floated onto paper and sticks by its own glue. The reds have kept their colour remarkably well.
    local: Local history | Maps, registers and photographs tell the story of the town from its first bridge onwards.
      maps: Maps and plans | Our maps lie flat in wide drawers, and the larger ones need two people to lift.
        The tithe map | Every field is numbered and named. Several of the names survive as streets.
        Canal surveys | The surveyors followed one contour for nineteen miles to avoid building a lock.
        Railway plans | Three companies proposed a line through the town. The plans of the losers are the more beautiful.
        Fire insurance sheets | Brick is shown in pink and timber in yellow. Every baker's oven is marked with a warning.
      The water mill | The wheel turned for six hundred years. Its last sacks went to the bakehouse across the lane.
      The great flood | The river rose to the second shelf of this building. A brass line by the door marks the height.
      Parish registers | Baptisms and burials are recorded in a dozen different hands. Spelling was a matter for the clerk.
      Market day | Cattle were sold in the high street until the lorries came. The iron rings are still in the kerb.
      Newspapers on film | The weekly paper is complete but for one wartime month. The [index of names](/collections/local/names.html) took volunteers nine years.
    fiction: Fiction | Novels are shelved by author, except for a few kinds whose readers like to browse together.
      Mechanical servants | The word robot came from a stage play about factory labour. Robots in stories have been rebelling ever since.
      Detective stories | A fair mystery shows you every clue. The pleasure lies in watching the web of lies come apart anyway.
      Sea stories | A ship makes a convenient stage, since nobody can leave. We keep a dictionary of rigging close by.
      Folk tales | The same clever youngest child turns up in every country. Only the food and the monsters change.
  exhibitions: Exhibitions | The cases in the entrance hall change every season. The [winter programme](/exhibitions/winter.html) is printed in November.
    wanderers: Wanderers: a history of web robots | The first web robots set out in 1993 merely to measure the web. Within a year, robots were building indexes of the web, and owners were complaining about robots. ¶ This exhibition follows web robots from student projects to the fleets of robots that read the web today.
    The card catalogue | Each book had three cards, for author, title and subject. The dirtiest corners show what people wanted most.
    Clockwork figures | Long before any robot, a brass child could dip a pen and write. Its program was a stack of notched wheels.
    Bindings | Binders stiffened new spines with scraps of old manuscript. Some texts survive nowhere else.
    Things left in books | We have found tickets, letters and one rasher of bacon. The letters are on show.
  services: Using the library | Borrowing is free. You can renew from home through [your account](/account?sid=5f3a9c0e7b21d846).
    Opening hours | We open at nine on every day but Sunday. There is a [copy for printing](/services/hours-print.html) to pin on your wall.
    Searching well | Begin with the rarest word you can think of. A catalogue, unlike a web search, rewards exact subject headings.
    Judging a source | Ask who wrote it, when, and what they stood to gain. On the web the date is often the hardest part to find.
    Loans from other libraries | If we lack a book, we will borrow it for you. Fill in [the form](/files/request.pdf) or write to [the desk](mailto:desk@library.localhost).
    Story time | Small children gather on the carpet on Friday mornings. Noise is expected. The [old notice board](/notices) has moved.
`,
}
