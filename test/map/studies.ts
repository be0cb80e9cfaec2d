// Studies opened in this thread, for the tests of scenes.
import { onTestFinished } from 'vitest'
import { Analysis } from '../../src/main/analysis/analysis'
import { CrawlReader } from '../../src/main/store/reader'
import { Scene } from '../../src/main/view/scene'
import { lookSchema } from '../../src/shared/map/layout'
import type { MapMemory } from '../../src/shared/map/memory'
import { sceneRequestSchema } from '../../src/shared/scene'
import { cli, scratch } from '../support/lab'

export const asking = (change = {}) =>
  sceneRequestSchema.parse({ ...lookSchema.parse({}), shown: [], until: null, motion: 'still', ...change })

/** `memory` is what an earlier session saved. */
export function opened(file: string, memory?: MapMemory) {
  const reader = CrawlReader.open(file)
  onTestFinished(() => reader.close())
  const analysis = new Analysis(reader)
  analysis.score(reader.scoring())
  return { file, analysis, scene: new Scene(analysis, undefined, memory && JSON.parse(JSON.stringify(memory))) }
}

export async function importedFrom(content: string, name = 'network.warc') {
  const file = scratch('network.orb')
  await cli('import', scratch(name, content), '-o', file)
  return opened(file)
}
