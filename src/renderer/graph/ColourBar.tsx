import type { ReactNode } from 'react'
import { useAnswer } from '../app/answers'
import { setLook, useApp } from '../app/store'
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

/** Six colourings have a button, and every other field is in one menu. */
export function ColourBar(): ReactNode {
  const { level, colouring } = useApp((state) => state.look)
  const drawn = useApp((state) => state.summary?.colour.id ?? '')
  const fields = useAnswer('view.fields', undefined)?.[level].filter(
    ({ id, type }) => type !== 'text' && !hasButton(id),
  )
  const isOffered = (field: string): boolean => hasButton(field) || Boolean(fields?.some(({ id }) => id === field))
  const current = colouring !== null && isOffered(colouring) ? colouring : drawn
  const inMenu = isOffered(current) && !hasButton(current)
  const groups = Map.groupBy(fields ?? [], ({ code, type }): string =>
    code ? 'Codes' : type === 'number' ? 'Measures' : 'Categories',
  )
  return (
    <div className="colour-bar">
      <Segmented<string>
        label="Colour by"
        options={BUTTONS}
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
        {['Codes', 'Categories', 'Measures'].map(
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
