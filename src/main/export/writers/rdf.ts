// The catalogue in Dublin Core, as Turtle, with each page's measures and codes.
import { DataFactory, Writer } from 'n3'
import type { FieldValue } from '../../../shared/fields'
import { plainLine } from '../../../shared/format'
import { writeWhole } from '../../files/write-whole'
import { catalogueEntry } from '../../reports/catalogue'
import { pagesOf, pageText } from '../../reports/selection'
import type { Export } from '../export'
import { graphTable, type GraphTable } from '../graph-table'
import { provenance } from '../provenance'
import { strictUri } from '../strict-uri'

const { blankNode, literal, namedNode } = DataFactory

const PREFIXES = {
  dc: 'http://purl.org/dc/elements/1.1/',
  dcterms: 'http://purl.org/dc/terms/',
  dcmitype: 'http://purl.org/dc/dcmitype/',
  field: 'urn:orbweaver:field:',
  rdf: 'http://www.w3.org/1999/02/22-rdf-syntax-ns#',
  schema: 'https://schema.org/',
  xsd: 'http://www.w3.org/2001/XMLSchema#',
}
const { dc, dcterms, dcmitype, field, rdf, schema, xsd } = PREFIXES

const XSD_TYPES = { string: 'string', int: 'integer', double: 'double', boolean: 'boolean' }
/** Dublin Core says these, or they are the same for every page. */
const SAID = ['title', 'state']

const dateType = (date: string | null): string => (date?.includes('T') ? 'dateTime' : 'date')

export default async function writeRdf(source: Export): Promise<void> {
  const table = await graphTable({ ...source, ids: pagesOf(source) })
  await writeWhole(source.request.output, chunks(source, table), source.job.signal)
}

function* chunks(source: Export, table: GraphTable): Generator<string> {
  const written: string[] = []
  const writer = new Writer({ write: (text: string) => written.push(text) }, { prefixes: PREFIXES, end: false })

  const crawl = blankNode('crawl')
  writer.addQuad(crawl, namedNode(`${rdf}type`), namedNode(`${dcmitype}Dataset`))
  writer.addQuad(
    crawl,
    namedNode(`${dcterms}provenance`),
    literal(JSON.stringify({ ...provenance(source), ...table.notes }), namedNode(`${rdf}JSON`)),
  )

  const columns = table.nodeColumns.filter(({ name }) => !SAID.includes(name))
  for (const { at, values } of table.nodes()) {
    const entry = catalogueEntry(source.analysis, at, pageText(source.analysis, at))
    const page = namedNode(strictUri(entry.url))
    const say = (property: string, value: FieldValue | undefined, type = 'string'): void => {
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
    say(`${dcterms}issued`, entry.published, dateType(entry.published))
    say(`${dcterms}modified`, entry.modified, dateType(entry.modified))
    // Dublin Core has no terms for these two, and the author's own subjects should stay apart from drawn ones.
    say(`${schema}wordCount`, entry.words, 'integer')
    for (const keyword of entry.textKeywords ?? []) say(`${schema}keywords`, keyword)
    for (const { name, type } of columns) say(field + encodeURIComponent(name), values[name], XSD_TYPES[type])
    yield* written.splice(0)
  }
  writer.end()
  yield* written
}
