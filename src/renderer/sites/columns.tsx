import type { ReactNode } from 'react'
import type { ListedSite } from '../../shared/api/corpus'
import { codeValue, STATUS_NAMES } from '../../shared/corpus'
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

export const SITE: Column = {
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

export const STATUS: Column = {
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

/** With `ids`, only those measures. */
export function measureColumns(measures: FieldState[], ids?: string[]): Column[] {
  return measures
    .filter(({ id }) => ids?.includes(id) ?? true)
    .map((field) => ({
      key: field.id,
      label: field.caveat ? `≈ ${field.label}` : field.label,
      meaning: `${field.about} ${field.caveat ?? ''}`,
      width: Math.max(field.valueType === 'double' ? 58 : 44, 12 + 5.8 * field.label.length),
      isNumber: true,
      cell: (row) => (
        <span className={field.pending ? 'muted' : undefined}>{showValue(field, row.measures[field.id])}</span>
      ),
    }))
}

/** For deciding: who cites a site, and in what words. */
export function undecidedColumns(measures: FieldState[]): Column[] {
  return [SITE, ...measureColumns(measures, ['citedByIn']), ANCHORS]
}

export function codeColumn(name: string, values: string[]): Column {
  const letters = Math.max(name.length, ...values.map((value) => value.length))
  return {
    key: codeFieldId(name),
    label: name,
    width: Math.min(130, 16 + 6.2 * letters),
    cell: ({ codes }) => <span title={codeValue(codes, name)}>{codeValue(codes, name)}</span>,
  }
}
