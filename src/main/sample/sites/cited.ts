import type { Site } from '../outline'

export const standards: Site = {
  host: 'standards.localhost',
  author: 'The Open Standards Reading Room',
  colour: '#475569',
  notes: ['This is a summary for beginners. Where it differs from the full specification, the specification is right.'],
  outline: `
The Open Standards Reading Room | We explain in plain words the agreements that hold the web together.
  protocols: Protocols | A protocol says who speaks first and what counts as an answer.
    Status codes | The first digit tells the story: two for success, three for elsewhere, four for your mistake and five for ours.
    Addresses | A web address names a scheme, a host and a path. Whatever follows the hash sign never leaves the browser.
    Headers | Headers are the writing on the envelope. A reader must ignore any it does not understand.
  markup: Markup | Elements say what a piece of text is, and leave its looks to the style sheet.
    Links | An anchor joins a few words to an address. The far end need not know or agree.
    Metadata | The head of a page speaks to programs. A robot finds the title, language and summary there.
    Obsolete elements | Browsers still honour tags that authors should no longer write, since old pages deserve to be read.
`,
}

export const museum: Site = {
  host: 'museum.localhost',
  author: 'The County Museum',
  colour: '#7c5a1e',
  notes: ['Admission is free. Only a tenth of the collection is on show, and the rest can be seen by appointment.'],
  outline: `
The County Museum | Four rooms hold whatever the county has dug up, caught or invented.
  galleries: Galleries | Begin on the ground floor with the rocks, and climb towards the present day.
    Amber | Resin caught these small lives in an instant. One piece holds a strand of web with its glue intact.
    Instruments | Sextants, microscopes and clocks fill the long case. Most were made within a mile of here.
    Beetles | Two hundred drawers are kept shut against the light. You are welcome to slide them open.
    Fossils | The quarry was once a warm sea. Its best reptile was found by a child on a school outing.
  visit: Your visit | We stand behind the market, and there is a lift to every floor.
    School parties | Classes may handle real specimens in the study room. Please book a term ahead.
`,
}
