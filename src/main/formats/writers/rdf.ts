// The catalogue in Dublin Core, as Turtle.
import { DataFactory, Writer } from 'n3'
import { plainLine } from '../../../shared/format'
import { writeWhole } from '../../files/write-whole'
import { catalogueEntries } from '../../reports/catalogue'
import type { Export } from '../export'
import { provenance } from '../provenance'
import { strictUri } from '../strict-uri'

const { blankNode, literal, namedNode } = DataFactory

const PREFIXES = {
  dc: 'http://purl.org/dc/elements/1.1/',
  dcterms: 'http://purl.org/dc/terms/',
  dcmitype: 'http://purl.org/dc/dcmitype/',
  rdf: 'http://www.w3.org/1999/02/22-rdf-syntax-ns#',
  schema: 'https://schema.org/',
  xsd: 'http://www.w3.org/2001/XMLSchema#',
}
const { dc, dcterms, dcmitype, rdf, schema, xsd } = PREFIXES

export default function writeRdf(source: Export): Promise<void> {
  return writeWhole(source.request.output, chunks(source), source.job.signal)
}

function* chunks(source: Export): Generator<string> {
  const written: string[] = []
  const writer = new Writer({ write: (text: string) => written.push(text) }, { prefixes: PREFIXES, end: false })

  const crawl = blankNode('crawl')
  writer.addQuad(crawl, namedNode(`${rdf}type`), namedNode(`${dcmitype}Dataset`))
  writer.addQuad(
    crawl,
    namedNode(`${dcterms}provenance`),
    literal(JSON.stringify(provenance(source)), namedNode(`${rdf}JSON`)),
  )

  for (const entry of catalogueEntries(source)) {
    const page = namedNode(strictUri(entry.url))
    const say = (property: string, value: string | number | null, type = 'string'): void => {
      const text = plainLine(String(value ?? ''))
      if (text) writer.addQuad(page, namedNode(property), literal(text, namedNode(xsd + type)))
    }
    writer.addQuad(page, namedNode(`${rdf}type`), namedNode(`${dcmitype}Text`))
    say(`${dc}identifier`, entry.url)
    say(`${dc}title`, entry.title)
    say(`${dc}description`, entry.description)
    for (const keyword of entry.keywords ?? []) say(`${dc}subject`, keyword)
    say(`${dc}creator`, entry.author)
    say(`${dc}publisher`, entry.owner)
    say(`${dc}language`, entry.language)
    say(`${dc}format`, entry.format)
    say(`${dcterms}modified`, entry.modified, 'dateTime')
    // Dublin Core has no terms for these two, and the author's own subjects should stay apart from drawn ones.
    say(`${schema}wordCount`, entry.words, 'integer')
    for (const keyword of entry.textKeywords ?? []) say(`${schema}keywords`, keyword)
    yield* written.splice(0)
  }
  writer.end()
  yield* written
}
