// The export formats. Each has a writer of the same name in src/main/formats/writers.
import { z } from 'zod'
import { filterSchema } from './filter'
import { oneOf } from './settings'

export interface FormatInfo {
  label: string
  /** Null for a folder. */
  extension: string | null
  /** It can be limited to the nodes that a filter lets through. */
  filters: boolean
}

export const FORMATS = {
  json: { label: 'JSON (NetworkX, d3)', extension: 'json', filters: true },
  csv: { label: 'CSV folder (Excel, Gephi)', extension: null, filters: true },
  gexf: { label: 'GEXF (Gephi)', extension: 'gexf', filters: true },
  graphml: { label: 'GraphML', extension: 'graphml', filters: true },
  report: { label: 'Report (HTML)', extension: 'html', filters: true },
  rdf: { label: 'Catalogue (RDF)', extension: 'ttl', filters: true },
  sitemap: { label: 'Sitemap (XML)', extension: 'xml', filters: true },
  warc: { label: 'Web archive (WARC)', extension: 'warc.gz', filters: true },
  mirror: { label: 'Mirror folder', extension: null, filters: true },
} as const satisfies Record<string, FormatInfo>

export type Format = keyof typeof FORMATS

export const exportSchema = z.object({
  format: oneOf(Object.keys(FORMATS) as [Format, ...Format[]]),
  output: z.string().min(1),
  filter: filterSchema.optional(),
  /** A node for each site instead of each page. */
  sites: z.boolean().optional(),
  /** Also the measures that need every stored page to be read again. */
  full: z.boolean().optional(),
  /** Also fetch images and style sheets. */
  assets: z.boolean().optional(),
})
export type ExportRequest = z.infer<typeof exportSchema>
