// The map for readers.
import { writeWhole } from '../../files/write-whole'
import type { Export } from '../export'
import { readersMap } from '../readers-map'

export default async function writeHtml(source: Export): Promise<void> {
  await writeWhole(source.request.output, [(await readersMap(source)).html], source.job.signal)
}
