import type { ReactNode } from 'react'
import { archiveSchema, LIVE_WEB, NAMED_ARCHIVES, SAMPLE_ARCHIVE } from '../../shared/archive'
import { periodSchema } from '../../shared/period'
import type { Settings } from '../../shared/settings'
import './periods.css'

export type Source = Pick<Settings, 'archive' | 'at'>

/** What the field for another archive starts with. It is no archive yet, so a crawl cannot start live by mistake. */
const ANOTHER = 'https://'

interface Props {
  value: Source
  onChange(value: Source): void
  /** The sample's sites are in its own archive, and in no other. */
  isSample?: boolean
  /** Leaves out today's web. */
  onlyPast?: boolean
}

/** Chooses the web to crawl: today's, or that of a period in an archive. */
export function WebOf({ value: { archive, at }, onChange, isSample, onlyPast }: Props): ReactNode {
  const known: [string, string][] = isSample
    ? [[SAMPLE_ARCHIVE, 'the sample’s archive']]
    : Object.entries(NAMED_ARCHIVES).map(([setting, { name }]) => [setting, name])
  const choices = isSample ? known : [...known, [ANOTHER, 'another archive']]
  const isAnother = archive !== LIVE_WEB && !known.some(([setting]) => setting === archive)
  // Half a year is no mistake yet.
  const periodProblem = /^\d{0,3}$/.test(at) ? undefined : periodSchema.safeParse(at).error?.issues[0]?.message
  const prefixProblem = archive === ANOTHER ? undefined : archiveSchema.safeParse(archive).error?.issues[0]?.message
  return (
    <div className="web-of">
      <label className="field">
        <span className="muted">The web of</span>
        <select
          value={isAnother ? ANOTHER : archive}
          onChange={({ target }) => onChange({ archive: target.value, at: target.value === LIVE_WEB ? '' : at })}
        >
          {!onlyPast && <option value={LIVE_WEB}>Today</option>}
          {choices.map(([setting, name]) => (
            <option key={setting} value={setting}>
              A year, in {name}
            </option>
          ))}
        </select>
      </label>
      {archive !== LIVE_WEB && (
        <label className="field">
          <span className="muted">Year or period</span>
          <input
            value={at}
            placeholder={isSample ? '2012, 2016 or 2020' : '2009, or 2009-05..2009-08'}
            aria-invalid={periodProblem !== undefined}
            onChange={({ target }) => onChange({ archive, at: target.value.trim() })}
          />
          {periodProblem && <span className="bad">This {periodProblem}.</span>}
        </label>
      )}
      {isAnother && (
        <label className="field web-of-prefix">
          <span className="muted">The archive’s address, up to the time stamp</span>
          <input
            value={archive}
            aria-invalid={prefixProblem !== undefined}
            onChange={({ target }) => onChange({ archive: target.value || ANOTHER, at })}
          />
          {prefixProblem && <span className="bad">This {prefixProblem}.</span>}
        </label>
      )}
    </div>
  )
}
