import type { FigureRequest } from '../../shared/api/map'
import { InputError } from '../../shared/errors'
import { DEFAULT_FILTER } from '../../shared/filter'
import { pictureName, readSavedLayout } from '../../shared/map/layout'
import { sceneRequestSchema } from '../../shared/scene'
import { fieldsOf } from '../analysis/field-set'
import type { Export } from './export'

/** How an export draws the crawl: as the window was left, but with the export's own filter and options. */
export function lookOf({ analysis, request: asked }: Export): Pick<FigureRequest, 'request' | 'picture'> {
  const saved = readSavedLayout(analysis.reader.meta('note:layout'))
  const level = asked.sites ? 'sites' : 'pages'
  const named = (name: string | undefined, special: string, types: string[], use: string): string | undefined => {
    if (name === undefined || name === special) return name
    const { id, label, type } = fieldsOf(analysis).named(level, name)
    if (!types.includes(type)) throw new InputError(`${label} is a ${type}, so it cannot ${use} the map.`)
    return id
  }
  const request = sceneRequestSchema.parse({
    ...saved,
    level,
    filter: asked.filter ?? DEFAULT_FILTER,
    colouring: named(asked.colour, 'holes', ['number', 'date', 'category'], 'colour') ?? saved.colouring,
    size: named(asked.size, 'none', ['number', 'date'], 'size') ?? saved.size,
    everyLine: asked.everyLine ?? saved.everyLine,
    shown: [],
    motion: 'still',
    until: null,
  })
  return { request, picture: saved.pictures[pictureName(request, analysis.lens)] }
}
