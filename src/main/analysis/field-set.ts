// The fields of one crawl, and their values.
import type { Codes } from '../../shared/corpus'
import { InputError } from '../../shared/errors'
import type { Category, FieldInfo, FieldState, FieldValue, FieldValues, Level } from '../../shared/fields'
import type { Analysis } from './analysis'
import { CommunityNames, type Namer } from './community-names'
import { CostlyColumns, measureHere, type Measurer } from './costly-columns'
import { FIELDS } from './fields'
import { codeFields, confidenceId } from './fields/codes'
import { community } from './fields/community'
import { isCostly, numbersOf, type Column, type Field, type LiveField } from './fields/field'
import type { SiteGraph } from './site-graph'

/** Works out costly fields elsewhere, and is told when one has begun or ended. */
export interface Background {
  measure: Measurer
  onChange(): void
}

const NO_VALUES: Column = () => null

/** It stands here, since it reads another field. */
const NAME: LiveField = {
  id: 'communityName',
  label: 'Community’s name',
  about: 'The name that the researcher has given to the site’s community.',
  type: 'category',
  valueType: 'string',
  // The window shows it as the community itself.
  applies: () => false,
  sites(analysis) {
    const fields = fieldsOf(analysis)
    const numbers = fields.column('sites', community.id)
    const names = fields.communityNames.own(numbers)
    return (site) => names.get(Number(numbers(site))) ?? null
  },
}

const sets = new WeakMap<Analysis, FieldSet>()

export function fieldsOf(analysis: Analysis): FieldSet {
  if (!sets.has(analysis)) sets.set(analysis, new FieldSet(analysis))
  return sets.get(analysis)!
}

export class FieldSet {
  /** With this, reading a costly field starts to work it out. Without it, call `compute` first. */
  background: Background | undefined
  readonly communityNames: CommunityNames
  private readonly costly: Record<Level, CostlyColumns>
  private known: { sources: unknown[]; fields: Field[]; columns: Map<string, Column> } | undefined
  private shownNames: { sites: SiteGraph; names: Record<string, string> } | undefined

  constructor(private readonly analysis: Analysis) {
    this.costly = { pages: new CostlyColumns(analysis, 'pages'), sites: new CostlyColumns(analysis, 'sites') }
    this.communityNames = new CommunityNames(analysis)
  }

  list(level: Level): FieldState[] {
    return this.at(level).map((field) => this.stateOf(level, field))
  }

  info(level: Level, id: string): FieldState | undefined {
    const field = this.find(level, id)
    return field && this.stateOf(level, field)
  }

  /** For a name that someone typed: an id in any letter case, or the name of a code. */
  named(level: Level, name: string): FieldState {
    const fields = this.list(level)
    const isNamed = (text: string): boolean => text.toLowerCase() === name.toLowerCase()
    const found =
      this.info(level, name) ?? fields.find(({ id }) => isNamed(id)) ?? fields.find(({ label }) => isNamed(label))
    if (found) return found
    const names = fields.map(({ id, code }) => (code && !code.predicted ? code.name : id))
    throw new InputError(`The ${level} of this crawl have no field "${name}". They have ${names.join(', ')}.`)
  }

  /** A field that does not exist at this level has no values. */
  column(level: Level, id: string): Column {
    const { columns } = this.current()
    const key = `${level} ${id}`
    if (!columns.has(key)) columns.set(key, this.read(level, this.find(level, id)))
    return columns.get(key)!
  }

  /** NaN where there is no number. */
  numbers(level: Level, id: string): (id: number) => number {
    return numbersOf(this.column(level, id))
  }

  values(level: Level, ids: readonly string[], at: number): FieldValues {
    return Object.fromEntries(ids.map((id) => [id, this.column(level, id)(at)]))
  }

  /** The codes of a page or a site. Suggestions that are not accepted yet stay apart, with their confidence. */
  codes(level: Level, at: number): { codes: Codes; predicted?: Record<string, FieldValues> } {
    const codes: [string, string][] = []
    const predicted: [string, FieldValues][] = []
    for (const { id, code } of this.current().fields) {
      const value = code ? this.column(level, id)(at) : null
      if (!code || value === null) continue
      if (!code.predicted) codes.push([code.name, String(value)])
      else predicted.push([code.name, { value, confidence: this.column(level, confidenceId(code.name))(at) }])
    }
    return {
      codes: Object.fromEntries(codes),
      ...(predicted.length > 0 && { predicted: Object.fromEntries(predicted) }),
    }
  }

  /** The ids of the costly fields that a large crawl has to wait for. */
  slow(level: Level): string[] {
    return this.at(level).flatMap((field) => (isCostly(field) && !field.quick ? field.id : []))
  }

  /** The values that occur among these pages or sites, the commonest first. */
  categories(level: Level, id: string, among: Iterable<number>): Category[] {
    const column = this.column(level, id)
    const counts = new Map<FieldValue, number>()
    for (const at of among) {
      const value = column(at)
      counts.set(value, (counts.get(value) ?? 0) + 1)
    }
    return Array.from(counts, ([value, count]) => ({ value, count })).sort(
      (a, b) => b.count - a.count || String(a.value).localeCompare(String(b.value), 'en', { numeric: true }),
    )
  }

  /** Resolves once the costly ones among these fields, or among all, have their values. */
  async compute(level: Level, ids?: readonly string[], onStart?: (field: FieldInfo) => void): Promise<void> {
    const costly = this.costly[level]
    for (const field of this.at(level).filter(isCostly)) {
      if ((ids && !ids.includes(field.id)) || costly.isCurrent(field)) continue
      onStart?.(field)
      await costly.compute(field, this.background?.measure ?? measureHere)
      this.known?.columns.delete(`${level} ${field.id}`)
      this.known?.columns.delete(`sites ${NAME.id}`)
      if (field === community) this.shownNames = undefined
      this.background?.onChange()
    }
  }

  /** Gives the communities of sites names from their words, if they have been worked out. */
  async nameKnownCommunities(namer: Namer): Promise<void> {
    if (!this.costly.sites.hasValues(community) || !this.costly.sites.isCurrent(community)) return
    if (await this.communityNames.suggest(this.column('sites', community.id), namer)) this.renewNames()
  }

  renewNames(): void {
    this.shownNames = undefined
    this.known?.columns.delete(`sites ${NAME.id}`)
    this.background?.onChange()
  }

  /** None until someone has asked for the communities. */
  private namesOfCommunities(): Record<string, string> | undefined {
    if (!this.costly.sites.hasValues(community)) return undefined
    const { sites } = this.analysis
    if (this.shownNames?.sites !== sites) {
      this.shownNames = { sites, names: this.communityNames.shown(this.costly.sites.column(community)) }
    }
    return this.shownNames.names
  }

  private read(level: Level, field: Field | undefined): Column {
    if (!field) return NO_VALUES
    if (!isCostly(field)) return field[level]!(this.analysis, field)
    const costly = this.costly[level]
    if (this.background && !costly.isPending(field) && !costly.isCurrent(field)) {
      void this.compute(level, [field.id])
      this.background.onChange()
    }
    return costly.column(field)
  }

  private stateOf(level: Level, field: Field): FieldState {
    const { id, label, about, type, valueType, scale, lowIsBest, code } = field
    const names = field === community && level === 'sites' ? this.namesOfCommunities() : field.names
    const costly = isCostly(field)
    const pending = costly && this.costly[level].isPending(field)
    const caveat = costly ? this.costly[level].caveat(field) : null
    const idle = !this.applies(level, field)
    return {
      id,
      label,
      about,
      type,
      valueType,
      scale,
      lowIsBest,
      names,
      code,
      costly,
      pending,
      caveat,
      ...(idle && { idle }),
    }
  }

  /** A site's field that comes from its pages is as empty as theirs in a study without any. */
  private applies(level: Level, field: Field): boolean {
    const hasNodes = this.analysis.graph.size > 0
    if (level === 'pages' && !hasNodes) return false
    if (isCostly(field) || field.code) return true
    return field.applies?.(this.analysis) ?? (hasNodes || !field.pages)
  }

  private find(level: Level, id: string): Field | undefined {
    return this.at(level).find((field) => field.id === id)
  }

  private at(level: Level): Field[] {
    return this.current().fields.filter((field) => (isCostly(field) ? (field.only ?? level) === level : field[level]))
  }

  private current(): NonNullable<FieldSet['known']> {
    const { measures, scores, graph, lens } = this.analysis
    const sources = [measures, scores, lens]
    if (this.known?.sources.every((source, i) => source === sources[i])) return this.known
    return (this.known = { sources, fields: [...FIELDS, NAME, ...codeFields(graph)], columns: new Map() })
  }
}
