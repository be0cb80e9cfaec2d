// The map as a figure.
import { toSvg } from '../../../shared/map/figure/svg'
import { writeWhole } from '../../files/write-whole'
import { mapFigure } from '../../view/map-figure'
import { Scene } from '../../view/scene'
import type { Export } from '../export'
import { lookOf } from '../figure-look'

export default async function writeSvg(source: Export): Promise<void> {
  const { analysis, request, job } = source
  const look = lookOf(source)
  job.progress(0, 0, 'Laying out')
  const figure = await mapFigure(analysis, new Scene(analysis), { ...look, markings: null, periods: request.periods })
  await writeWhole(request.output, [toSvg(figure)], job.signal)
}
