import type { ReactNode } from 'react'
import { isQuantity, offered } from '../../shared/fields'
import { setLook, useApp } from '../app/store'
import { useFields } from '../table/fields'
import { Segmented } from '../ui/Segmented'

const BUTTONS = [
  ['textinfo', 'TEXTINFO'],
  ['hyperinfo', 'HYPERINFO'],
  ['information', 'INFORMATION'],
  ['depth', 'Depth'],
  ['holes', 'Black holes'],
  ['visibility', 'Visibility'],
] as const

const hasButton = (field: string): boolean => BUTTONS.some(([id]) => id === field)

/** Six colourings have a button, and every other field is in one menu. A network without pages has only visibility. */
export function ColourBar(): ReactNode {
  const { level, colouring } = useApp((state) => state.look)
  const drawn = useApp((state) => state.summary?.colour.id ?? '')
  const fields = offered(useFields()[level]).filter(({ id, type }) => type !== 'text' && !hasButton(id))
  const isNetwork = useApp((state) => state.overview?.isNetwork)
  const isOffered = (field: string): boolean => hasButton(field) || fields.some(({ id }) => id === field)
  const current = colouring !== null && isOffered(colouring) ? colouring : drawn
  const inMenu = isOffered(current) && !hasButton(current)
  const groups = Map.groupBy(fields, (field): string =>
    field.id === 'community'
      ? 'Groups'
      : field.code
        ? 'Codes'
        : isQuantity(field)
          ? 'Measures and dates'
          : 'Categories',
  )
  return (
    <div className="colour-bar">
      <Segmented<string>
        label="Colour by"
        options={isNetwork ? BUTTONS.filter(([id]) => id === 'visibility') : BUTTONS}
        value={current}
        onChange={(id) => setLook({ colouring: id })}
      />
      <select
        aria-label="Colour by another field"
        className={inMenu ? 'chosen' : undefined}
        value={inMenu ? current : ''}
        onChange={({ target }) => setLook({ colouring: target.value })}
      >
        <option value="" hidden>
          More
        </option>
        {['Groups', 'Codes', 'Categories', 'Measures and dates'].map(
          (title) =>
            groups.has(title) && (
              <optgroup key={title} label={title}>
                {groups.get(title)!.map(({ id, label, about }) => (
                  <option key={id} value={id} title={about}>
                    {label}
                  </option>
                ))}
              </optgroup>
            ),
        )}
      </select>
    </div>
  )
}
