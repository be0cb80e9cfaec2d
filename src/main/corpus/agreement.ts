// How far coders agree.
import { NOTE, type Agreement, type CorpusTable } from '../../shared/corpus'
import { foldCode } from './spelling'
import { toPrefix, usualPrefix } from './prefixes'

/**
 * Krippendorff's alpha for nominal data. Each unit holds the values that the coders gave to one site, and a unit with
 * fewer than two is passed over.
 */
export function agreementOf(code: string, given: readonly (readonly string[])[]): Agreement {
  const units = given.filter((values) => values.length > 1).map((values) => values.map(foldCode))
  /** The ordered pairs among these values that differ. */
  const unlike = (values: string[]): number =>
    Map.groupBy(values, String)
      .values()
      .reduce((pairs, same) => pairs - same.length ** 2, values.length ** 2)
  const all = units.flat()
  const observed = units.reduce((sum, values) => sum + unlike(values) / (values.length - 1), 0)
  const expected = unlike(all) / (all.length - 1)
  return {
    code,
    alpha: expected > 0 ? 1 - observed / expected : null,
    sites: units.length,
    agreed: units.filter((values) => !unlike(values)).length,
  }
}

/** For each code that two or more of the tables have. Rows are of one site if they share a prefix or a name. */
export function agreementOfTables(tables: readonly CorpusTable[]): Agreement[] {
  const sites = new Map<string, number>()
  const codes = new Map<string, { name: string; coders: Set<number>; units: Map<number, Map<number, string>> }>()
  for (const [coder, { edit }] of tables.entries()) {
    for (const row of edit.rows) {
      const keys = [...row.prefixes, row.name].map((text) => foldCode(usualPrefix(toPrefix(text) ?? text)))
      const site = keys.map((key) => sites.get(key)).find((known) => known !== undefined) ?? sites.size
      for (const key of keys) sites.set(key, site)
      for (const [name, value] of row.codes) {
        if (foldCode(name) === NOTE) continue
        if (!codes.has(foldCode(name))) codes.set(foldCode(name), { name, coders: new Set(), units: new Map() })
        const { coders, units } = codes.get(foldCode(name))!
        coders.add(coder)
        if (value) units.set(site, (units.get(site) ?? new Map<number, string>()).set(coder, value))
      }
    }
  }
  return [...codes.values()]
    .filter(({ coders }) => coders.size > 1)
    .map(({ name, units }) =>
      agreementOf(
        name,
        Array.from(units.values(), (values) => [...values.values()]),
      ),
    )
}
