// The filters on fields: a range, a choice of values or words, according to the field's type.
import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { dayOf, momentOf, offered, showValue, type FieldState, type FieldValue, type Level } from '../../shared/fields'
import { SCORES, type Condition, type Range } from '../../shared/filter'
import { count } from '../../shared/format'
import { LINK_CONTEXTS } from '../../shared/model'
import { useAnswer } from '../app/answers'
import { setFilter, useApp } from '../app/store'
import { explain, useFields } from '../table/fields'
import { NumberInput } from '../ui/NumberInput'
import { SearchInput } from '../ui/SearchInput'

/** These have controls of their own. */
const BUILT_IN = ['site', 'state', 'url', 'title', 'depth', ...SCORES]

export const isLeastCitations = ({ level, field }: Condition): boolean => level === 'sites' && field === 'visibility'

/** Replaces the condition on this field, or with null removes it. */
export function setCondition(level: Level, field: string, test: Partial<Condition> | null): void {
  const { conditions = [] } = useApp.getState().look.filter
  const at = conditions.findIndex((other) => other.level === level && other.field === field)
  const next = test ? [{ ...test, level, field }] : []
  setFilter({ conditions: conditions.toSpliced(at < 0 ? conditions.length : at, 1, ...next) })
}

export function Conditions(): ReactNode {
  const { level, filter } = useApp((state) => state.look)
  const fields = useFields()
  const { conditions = [] } = filter
  const isFree = (at: Level, id: string): boolean =>
    !BUILT_IN.includes(id) &&
    !(level === 'sites' && isLeastCitations({ level: at, field: id })) &&
    !conditions.some((condition) => condition.level === at && condition.field === id)
  const options = (label: string, at: Level, isWanted: (field: FieldState) => unknown): ReactNode => {
    const free = offered(fields[at]).filter((field) => isWanted(field) && isFree(at, field.id))
    return (
      free.length > 0 && (
        <optgroup label={label}>
          {free.map((field) => (
            <option key={field.id} value={`${at} ${field.id}`} title={field.about}>
              {field.label}
            </option>
          ))}
        </optgroup>
      )
    )
  }
  const other = level === 'pages' ? 'sites' : 'pages'
  // A measure that both levels have is offered once, for the level that is shown.
  const isOwn = ({ id, label }: FieldState): boolean =>
    fields[level].some((own) => own.id === id && own.label === label)
  return (
    <>
      {conditions
        .filter((condition) => !(level === 'sites' && isLeastCitations(condition)))
        .map((condition) => (
          <Test
            key={`${condition.level} ${condition.field}`}
            condition={condition}
            field={fields[condition.level].find(({ id }) => id === condition.field)}
            owner={condition.level === level ? '' : level === 'pages' ? 'Its site’s ' : 'A page’s '}
          />
        ))}
      {level === 'pages' && filter.links && <LinkContexts chosen={filter.links[0]?.values ?? []} />}
      <select
        aria-label="Filter by"
        value=""
        onChange={({ target: { value } }) =>
          value === 'links' ? setContexts(['text']) : setCondition(value.slice(0, 5) as Level, value.slice(6), {})
        }
      >
        <option value="" hidden>
          Filter by…
        </option>
        {options(level === 'pages' ? 'Of the page' : 'Of the site', level, ({ code }) => !code)}
        {options('Codes', level, ({ code }) => code)}
        {options(level === 'pages' ? 'Of its site' : 'Of any of its pages', other, (field) => !isOwn(field))}
        {level === 'pages' && !filter.links && (
          <optgroup label="Of the link">
            <option value="links">Context</option>
          </optgroup>
        )}
      </select>
    </>
  )
}

const setContexts = (values?: FieldValue[]): void => setFilter({ links: values && [{ field: 'context', values }] })

/** Between sites, the links that count do this. */
function LinkContexts({ chosen }: { chosen: FieldValue[] }): ReactNode {
  return (
    <div className="stack condition" role="group" aria-label="A link’s context">
      <div className="row">
        <span className="grow">A link’s context</span>
        <button className="quiet" aria-label="Remove the filter by a link’s context" onClick={() => setContexts()}>
          <X size={13} />
        </button>
      </div>
      {[...LINK_CONTEXTS, null].map((context) => (
        <label key={context} className="row">
          <input
            type="checkbox"
            checked={chosen.includes(context)}
            onChange={({ target }) =>
              setContexts(target.checked ? [...chosen, context] : chosen.filter((other) => other !== context))
            }
          />
          {context ?? 'redirects, frames and embeds'}
        </label>
      ))}
    </div>
  )
}

/** `field` is missing where a code has gone. The condition can then still be removed. */
function Test({ condition, field, owner }: { condition: Condition; field?: FieldState; owner: string }): ReactNode {
  const { level, min = null, max = null, words = '' } = condition
  const label = owner + (field?.label ?? condition.field)
  const set = (test: Partial<Condition> | null): void => setCondition(level, condition.field, test)
  return (
    <div className="stack condition" role="group" aria-label={label}>
      <div className="row">
        <span className="clip grow" title={field && explain(field)}>
          {label}
          {field?.pending && <span className="muted"> · measuring…</span>}
        </span>
        <button className="quiet" aria-label={`Remove the filter by ${label}`} onClick={() => set(null)}>
          <X size={13} />
        </button>
      </div>
      {field?.type === 'category' && (
        <Choices condition={condition} field={field} onChange={(values) => set({ values })} />
      )}
      {field?.type === 'text' && (
        <SearchInput
          aria-label={`Words in ${label}`}
          placeholder="has the words"
          maxLength={500}
          value={words}
          onChange={(typed) => set({ words: typed })}
        />
      )}
      {field?.type === 'number' && (
        <RangeInput
          name={label}
          step={field.valueType === 'int' ? 1 : 'any'}
          signed={Boolean(field.code)}
          value={{ min, max }}
          onChange={(range) => set({ min: range.min ?? undefined, max: range.max ?? undefined })}
        />
      )}
      {field?.type === 'date' && <DateRange name={label} condition={condition} onChange={set} />}
      {field?.caveat && <p className="muted">{field.caveat}</p>}
    </div>
  )
}

interface ChoicesProps {
  condition: Condition
  field: FieldState
  onChange(values: FieldValue[] | undefined): void
}

/** With nothing ticked, everything is shown. */
function Choices({ condition: { level, values = [] }, field, onChange }: ChoicesProps): ReactNode {
  const { first = [], total = 0 } = useAnswer('view.categories', { level, field: field.id }) ?? {}
  const gone = values.filter((value) => !first.some((category) => category.value === value))
  function toggle(value: FieldValue, isOn: boolean): void {
    const next = isOn ? [...values, value] : values.filter((other) => other !== value)
    onChange(next.length ? next : undefined)
  }
  return (
    <ul className="lines choices">
      {[...first, ...gone.map((value) => ({ value, count: null }))].map((category) => (
        <li key={JSON.stringify(category.value)} className="row">
          <label className="row grow">
            <input
              type="checkbox"
              checked={values.includes(category.value)}
              onChange={({ target }) => toggle(category.value, target.checked)}
            />
            <span className="clip">{category.value === null ? 'No value' : showValue(field, category.value)}</span>
          </label>
          {category.count !== null && <span className="muted number">{count(category.count)}</span>}
        </li>
      ))}
      {total > first.length && <li className="muted">and {count(total - first.length)} rarer values</li>}
    </ul>
  )
}

interface DateRangeProps {
  name: string
  condition: Condition
  onChange(range: Partial<Condition>): void
}

/** Both days belong to the range. */
function DateRange({ name, condition: { min, max }, onChange }: DateRangeProps): ReactNode {
  const ends = [
    { end: 'min', label: 'From', value: min, timeOfDay: 0 },
    { end: 'max', label: 'Until', value: max, timeOfDay: 86_399_999 },
  ]
  return ends.map(({ end, label, value, timeOfDay }) => (
    <label key={end} className="row">
      <span className="muted grow">{label}</span>
      <input
        type="date"
        aria-label={`${name} ${label.toLowerCase()}`}
        max="9999-12-31"
        defaultValue={value === undefined ? '' : dayOf(value)}
        onChange={({ target }) =>
          onChange({ min, max, [end]: target.value ? momentOf(target.value) + timeOfDay : undefined })
        }
      />
    </label>
  ))
}

interface RangeProps {
  name: string
  step: number | 'any'
  /** It takes numbers below 0. */
  signed?: boolean
  value: Range
  onChange(range: Range): void
}

export function RangeInput({ name, step, signed, value, onChange }: RangeProps): ReactNode {
  return (
    <div className="row">
      {(['min', 'max'] as const).map((end) => (
        <NumberInput
          key={end}
          className="grow"
          aria-label={`${end === 'min' ? 'Least' : 'Greatest'} ${name}`}
          placeholder={end === 'min' ? 'from' : 'to'}
          min={signed ? undefined : 0}
          step={step}
          value={value[end]}
          accepts={(typed) => signed || (typed ?? 0) >= 0}
          onChange={(typed) => onChange({ ...value, [end]: typed })}
        />
      ))}
    </div>
  )
}
