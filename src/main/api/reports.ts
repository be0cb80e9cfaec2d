import { z } from 'zod'
import type { Catalogue } from '../../shared/reports/catalogue'
import type { LinkHealth } from '../../shared/reports/link-health'
import type { Statistics } from '../../shared/reports/statistics'
import type { Directory } from '../../shared/reports/subjects'
import { checked, job, type Control } from './control'

export interface ReportOptions extends Control {
  /** Only this site. */
  site?: string
}

export interface LinksOptions extends ReportOptions {
  /** Leave out what reads every page again. */
  quick?: boolean
}

export interface StatsOptions extends LinksOptions {
  /** False leaves out the markup errors, which are by far the slowest measure. */
  checker?: boolean
  /** Check every page for markup errors, not a sample. */
  checkAll?: boolean
}

const flag = z.boolean().optional()
const site = z.string().nullable().default(null)

export async function stats(file: string, options: StatsOptions = {}): Promise<Statistics> {
  const given = checked({ site, quick: flag, checker: flag, checkAll: flag }, options)
  const { quick = false, checker = true, checkAll: all = false } = given
  const { statistics } = await job('reports.statistics', { site: given.site, bodies: !quick }, options, file)
  if (checker && !quick)
    statistics.markupErrors = (await job('reports.markup', { site: given.site, all }, options, file)).errors
  return statistics
}

export async function links(file: string, options: LinksOptions = {}): Promise<LinkHealth> {
  const given = checked({ site, quick: flag }, options)
  return job('reports.links', { site: given.site, bodies: !given.quick }, options, file)
}

export async function catalogue(file: string, options: ReportOptions = {}): Promise<Catalogue> {
  return job('reports.catalogue', { ...checked({ site }, options), limit: Number.MAX_SAFE_INTEGER }, options, file)
}

export interface SubjectsOptions extends ReportOptions {
  /** The code whose values are subjects; null for words alone. By default it is the most used one. */
  code?: string | null
}

/** The pages in a tree of subjects. */
export async function subjects(file: string, options: SubjectsOptions = {}): Promise<Directory> {
  return job('reports.subjects', checked({ site, code: z.string().nullish() }, options), options, file)
}

/** Streams the catalogue to standard output, as it may not fit in memory. */
export async function printCatalogue(file: string, options: ReportOptions & { json?: boolean }): Promise<void> {
  const given = checked({ site, json: z.boolean().default(false) }, options)
  await job('reports.writeCatalogue', { ...given, output: '-' }, options, file)
}
