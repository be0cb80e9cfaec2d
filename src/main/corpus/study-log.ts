// Writes the study record, with a sentence for each entry.
import { count, plural, shortAddress } from '../../shared/format'
import type { StudyEvent } from '../../shared/study'
import { addEntry, type Replaced } from '../store/study-log'
import type { CrawlWriter } from '../store/writer'

const NAMED = 3

export function logStudy(
  writer: CrawlWriter,
  now: number,
  event: StudyEvent,
  replaced?: Replaced,
): { entry: number; text: string } {
  const text = describe(event)
  return { entry: addEntry(writer, now, event, text, replaced), text }
}

function some(names: readonly string[], noun: string): string {
  return names.length && names.length <= NAMED ? names.map(shortAddress).join(', ') : plural(names.length, noun)
}

function describe(event: StudyEvent): string {
  const reason = 'note' in event && event.note ? ` Reason: ${event.note}` : ''
  switch (event.kind) {
    case 'run':
      return `The crawl is ${event.phase}, with ${plural(event.pages, 'page')}.`
    case 'settings': {
      const changes = Object.entries(event.change).map(([name, value]) => `${name} to ${JSON.stringify(value)}`)
      return `Set ${changes.join(', ')}.`
    }
    case 'exclusions':
      return event.exclusions.length
        ? `The exclusions are now ${some(event.exclusions, 'address pattern')}.`
        : 'Nothing is excluded any more.'
    case 'steering':
      return event.text
    case 'seeds':
      return `Added ${plural(event.seeds.length, 'seed')}${event.codes.length ? `, coded by ${event.codes.join(', ')}` : ''}.`
    case 'decide':
      return `Marked ${some(event.sites, 'site')} as ${event.status}.${reason}`
    case 'snowball': {
      const { sites, least, platforms = [] } = event
      const lumped = platforms.length
        ? ` Platforms of many authors came in as one site each: ${some(platforms, 'site')}.`
        : ''
      return `Snowball round: took in ${plural(sites.length, 'site')} cited by ${count(least)} or more of the corpus.${lumped}`
    }
    case 'code': {
      const targets = some(
        event.values.map(([target]) => target),
        event.on,
      )
      const [value, ...others] = new Set(event.values.map((pair) => pair[1]))
      if (others.length) return `Coded ${targets} by ${event.name}.${reason}`
      return value
        ? `Set ${event.name} to “${value}” on ${targets}.${reason}`
        : `Cleared ${event.name} on ${targets}.${reason}`
    }
    case 'define':
      return event.name === event.site
        ? `Defined ${event.site} as ${event.prefixes.join(' ')}.`
        : `Renamed ${event.site} to ${event.name}, which covers ${event.prefixes.join(' ')}.`
    case 'split':
      return `Split ${some(
        event.parts.map(({ name }) => name),
        'site',
      )} from ${event.site}${event.rest ? `, and left the rest ${event.rest}` : ''}.${event.later ? ' Those found later are split off too.' : ''}`
    case 'merge':
      return `Merged ${some(event.sites, 'site')} as ${event.name}.`
    case 'table': {
      const cleared = event.cleared ? `, and its empty cells cleared ${plural(event.cleared, 'code')}` : ''
      const grown = event.takenIn ? ` It took ${plural(event.takenIn, 'site')} into the corpus.` : ''
      return `Read ${plural(event.rows, 'row')} of ${event.source}. It changed ${plural(event.sites.length, 'site')}${cleared}.${grown}${secondOpinion(event)}`
    }
    case 'domains':
      return `Joined the accounts and other parts of ${some(event.sites, 'domain')}, so that each is one site.`
    case 'undo':
      return `Undone: ${event.text}`
  }
}

/** The entry itself holds both values of every disagreement. */
function secondOpinion({ agreement = [], disagreements = [] }: StudyEvent & { kind: 'table' }): string {
  const agreed = agreement.map(
    ({ code, alpha, sites, agreed: same }) =>
      ` On ${code} it agrees with the earlier values for ${count(same)} of ${plural(sites, 'site')}${alpha === null ? '' : ` (Krippendorff’s alpha ${alpha.toFixed(2)})`}.`,
  )
  const settled = disagreements.slice(0, NAMED).map(({ site, code, study, table, settled: winner }) => {
    const outcome = winner === 'table' ? `“${table}” replaced “${study}”` : `“${study}” was kept against “${table}”`
    return ` For ${code} of ${site}, ${outcome}.`
  })
  const more = disagreements.length - settled.length
  return [
    ...agreed,
    ...settled,
    more ? ` The details of the study record list ${count(more)} more, with both values.` : '',
  ].join('')
}
