// The export formats. Each has a writer of the same name in src/main/export/writers.
import { z } from 'zod'
import { filterSchema } from './filter'
import { oneOf } from './settings'

export interface FormatInfo {
  label: string
  /** Null for a folder. */
  extension: string | null
  /** It can be limited to the nodes that a filter lets through. */
  filters: boolean
  /** It can hold the graph of sites. */
  sites?: boolean
}

export const FORMATS = {
  json: { label: 'JSON (NetworkX, d3)', extension: 'json', filters: true, sites: true },
  csv: { label: 'CSV folder (Excel, Gephi)', extension: null, filters: true, sites: true },
  gexf: { label: 'GEXF (Gephi)', extension: 'gexf', filters: true, sites: true },
  graphml: { label: 'GraphML', extension: 'graphml', filters: true, sites: true },
  svg: { label: 'Picture (SVG)', extension: 'svg', filters: true, sites: true },
  html: { label: 'Map for readers (HTML)', extension: 'html', filters: true, sites: true },
  text: { label: 'Main text (JSON Lines)', extension: 'jsonl', filters: true },
  report: { label: 'Report (HTML)', extension: 'html', filters: true },
  rdf: { label: 'Catalogue (RDF)', extension: 'ttl', filters: true },
  sitemap: { label: 'Sitemap (XML)', extension: 'xml', filters: true },
  warc: { label: 'Web archive (WARC)', extension: 'warc.gz', filters: true },
  mirror: { label: 'Mirror folder', extension: null, filters: true },
} as const satisfies Record<string, FormatInfo>

export type Format = keyof typeof FORMATS

export const SITE_FORMATS = Object.entries(FORMATS).flatMap(([name, info]) => ('sites' in info ? name : []))

export const exportSchema = z.object({
  format: oneOf(Object.keys(FORMATS) as [Format, ...Format[]]),
  output: z.string().min(1),
  filter: filterSchema.optional(),
  /** Only the pages whose text fits this expression. */
  match: filterSchema.shape.match,
  /** Only what passes these conditions, such as `camp=left` or `visibility>=3`. */
  where: z.array(z.string()).optional(),
  /** Costly fields to work out however large the crawl is. */
  fields: z.array(z.string()).optional(),
  /** A node for each site instead of each page. */
  sites: z.boolean().optional(),
  /** Also the measures that are slow, or need every stored page to be read again. */
  full: z.boolean().optional(),
  /** The fields that colour and size the nodes of a drawing, in place of those that the window showed last. */
  colour: z.string().optional(),
  size: z.string().optional(),
  /** The figure draws every line, however many there are. */
  everyLine: z.boolean().optional(),
  /** The codes that the readers' map shows. */
  codes: z.array(z.string()).optional(),
  /** The periods that a figure shows side by side. */
  periods: z.array(z.string()).optional(),
  /** Also fetch images and style sheets. */
  assets: z.boolean().optional(),
  /** Further columns of the text export, each as NAME=CSS. */
  select: z.array(z.string().max(2000)).max(100).optional(),
})
export type ExportRequest = z.infer<typeof exportSchema>
