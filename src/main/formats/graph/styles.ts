import { readSavedLayout } from '../../../shared/layout'
import { fieldsOf } from '../../analysis/field-set'
import type { Export } from '../export'
import { colourer } from './colours'
import type { DrawnNode } from './drawing'
import { packDiscs, pagePositions } from './positions'

type Styles = (at: number) => Pick<DrawnNode, 'position' | 'size' | 'colour'>

const SIZE = { least: 4, most: 16 }

/** By node id, or for a graph of sites by the site's place in `graph.siteNames`. */
export async function stylesOf(source: Export): Promise<Styles> {
  return source.siteIds ? siteStyles(source, source.siteIds) : pageStyles(source)
}

function pageStyles({ analysis, ids }: Export): Styles {
  const { positions, colouring } = readSavedLayout(analysis.reader.meta('note:layout'))
  const measure = colouring === 'holes' ? 'information' : colouring
  const positionOf = pagePositions(analysis, ids, positions)
  const colourOf = colourer(
    measure,
    ids.values().map((id) => analysis.row(id)[measure]),
  )
  const { visibility } = analysis.measures
  const mostVisible = ids.reduce((most, id) => Math.max(most, visibility[id]!), 1)
  return (id) => ({
    position: positionOf(id),
    size: SIZE.least + (SIZE.most - SIZE.least) * Math.sqrt(visibility[id]! / mostVisible),
    colour: colourOf(analysis.row(id)[measure]),
  })
}

function siteStyles({ analysis }: Export, siteIds: number[]): Styles {
  const sizeOf = (site: number): number => 4 + 4 * Math.log2(1 + analysis.sites.pages[site]!)
  const positions = new Map(packDiscs(siteIds.map((site) => 3 * sizeOf(site))).map((point, i) => [siteIds[i], point]))
  const valueOf = fieldsOf(analysis).column('sites', 'information') as (site: number) => number | null
  const colourOf = colourer('information', siteIds.map(valueOf))
  return (site) => ({ position: positions.get(site)!, size: sizeOf(site), colour: colourOf(valueOf(site)) })
}
