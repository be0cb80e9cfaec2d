import type { ReactNode } from 'react'
import type { CorpusSummary, ListedSite } from '../../shared/api/corpus'
import { codeValue, STATUS_NAMES } from '../../shared/corpus'
import { isUnknown } from '../../shared/coverage'
import { codeFieldId, showValue, type FieldState } from '../../shared/fields'

export interface Column {
  key: string
  label: string
  meaning?: string
  /** The least width in pixels. Text takes what is left over. */
  width: number
  isNumber?: boolean
  cell(row: ListedSite): ReactNode
}

const SITE: Column = {
  key: 'site',
  label: 'Site',
  width: 190,
  cell: ({ site, prefixes, isPlatform }) => (
    <span className="row" title={prefixes.join(' ')}>
      <span className="clip">{site}</span>
      {isPlatform && <span className="tag">platform?</span>}
    </span>
  ),
}

const STATUS: Column = {
  key: 'status',
  label: 'Status',
  width: 84,
  cell: ({ status }) => <span className={`status ${status}`}>{STATUS_NAMES[status]}</span>,
}

export const ANCHORS: Column = {
  key: 'anchors',
  label: 'Links to it say',
  width: 170,
  cell: ({ anchors }) => (
    <span className="muted" title={anchors.join('\n')}>
      {anchors.join(' · ')}
    </span>
  ),
}

/** These stand before the codes. */
const LEADING = ['pages', 'citedByIn', 'community', 'coverage']
/** Further codes stand after the last measure. */
const CODES_AHEAD = 3

function measureColumn(field: FieldState): Column {
  const isNumber = field.valueType !== 'string' && !field.names
  const longest = Math.max(0, ...Object.values(field.names ?? {}).map((name) => name.length))
  return {
    key: field.id,
    label: field.caveat ? `≈ ${field.label}` : field.label,
    meaning: `${field.about} ${field.caveat ?? ''}`,
    width: Math.max(
      field.valueType === 'double' ? 58 : 44,
      (isNumber ? 12 : 26) + 6 * field.label.length,
      Math.min(130, 26 + 6.2 * longest),
    ),
    isNumber,
    cell({ measures }) {
      // Whom a site cites is not known until it is read.
      const text = field.id === 'cites' && isUnknown(measures['coverage']) ? '?' : showValue(field, measures[field.id])
      return (
        <span className={field.pending ? 'muted' : undefined} title={isNumber ? undefined : text}>
          {text}
        </span>
      )
    },
  }
}

export function corpusColumns(measures: FieldState[], codes: CorpusSummary['codes'], isUndecided: boolean): Column[] {
  const coded = codes.map(([name, values]) => codeColumn(name, values))
  const leading = measures.filter(({ id }) => LEADING.includes(id))
  const others = measures.filter(({ id }) =>
    isUndecided ? ['pages', 'visibility', 'community'].includes(id) : !LEADING.includes(id),
  )
  return [
    ...(isUndecided ? undecidedColumns(measures) : [SITE, STATUS, ...leading.map(measureColumn)]),
    ...coded.slice(0, CODES_AHEAD),
    ...others.map(measureColumn),
    ...coded.slice(CODES_AHEAD),
  ]
}

/** For deciding: who cites a site, and in what words. */
export function undecidedColumns(measures: FieldState[]): Column[] {
  return [SITE, ...measures.filter(({ id }) => id === 'citedByIn').map(measureColumn), ANCHORS]
}

function codeColumn(name: string, values: string[]): Column {
  const letters = Math.max(name.length, ...values.map((value) => value.length))
  return {
    key: codeFieldId(name),
    label: name,
    meaning: name,
    width: Math.min(130, 24 + 6.2 * letters),
    cell: ({ codes }) => <span title={codeValue(codes, name)}>{codeValue(codes, name)}</span>,
  }
}
