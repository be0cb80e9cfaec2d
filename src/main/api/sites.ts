import { z } from 'zod'
import type { CorpusRow, GroupMatrix } from '../../shared/api/corpus'
import type { CorpusEdit } from '../../shared/corpus'
import { plural } from '../../shared/format'
import type { StudyEntry } from '../../shared/study'
import { Crawl } from '../runtime/crawl'
import { checked, filePath, job, warn, type Control } from './control'

export interface SitesOptions extends Control {
  /** A corpus table, which is stored in the crawl file first. */
  corpus?: string
  /** First makes one site of each platform, shortener and archive, in the crawl file. */
  joinAccounts?: boolean
  /** Hears what was changed. */
  onStored?(text: string): void
}

export interface GroupsOptions extends Control {
  /** The code whose values are the groups. Without it they are the communities. */
  code?: string
  /** Leave out the undecided sites. */
  onlyIn?: boolean
}

interface Output {
  /** Where to write it as CSV too. `-` is standard output. */
  output?: string
}

const output = filePath.optional()

/** Every site with its definition, status, measures and codes, the most cited first. */
export async function sites(file: string, options: SitesOptions & Output = {}): Promise<CorpusRow[]> {
  const given = checked({ corpus: filePath.optional(), joinAccounts: z.boolean().optional(), output }, options)
  const edits: CorpusEdit[] = given.joinAccounts ? [{ kind: 'domains' }] : []
  if (given.corpus) {
    const { edit, notes } = await job('corpus.readTable', { path: given.corpus }, options)
    warn(options, ...notes)
    edits.push(edit)
  }
  if (edits.length) {
    const crawl = await Crawl.open(file)
    try {
      for (const edit of edits) {
        const { text } = await crawl.call('crawl.editCorpus', edit)
        options.onStored?.(text)
      }
    } finally {
      await crawl.close()
    }
  }
  const table = await job('sites.table', { output: given.output }, options, file)
  warn(options, ...table.warnings)
  return table.sites
}

/** The edges of the site graph between groups of sites, with the E-I index. */
export async function groups(file: string, options: GroupsOptions & Output = {}): Promise<GroupMatrix> {
  const given = checked(
    { code: z.string().nullable().default(null), onlyIn: z.boolean().default(false), output },
    options,
  )
  const matrix = await job('sites.groups', given, options, file)
  const { sites: without, edges } = matrix.leftOut
  if (without)
    warn(
      options,
      `Left out, having no ${given.code ?? 'community'}: ${plural(without, 'site')} with ${plural(edges, 'edge')}.`,
    )
  return matrix
}

/** The study record, and the paragraph for a paper that follows from it. */
export async function record(
  file: string,
  options: Control & Output = {},
): Promise<{ method: string; entries: StudyEntry[] }> {
  return job('sites.study', checked({ output }, options), options, file)
}
