// The studies of docs/scores.md and docs/text.md, on judged collections that are not part of this project.
import { join } from 'node:path'
import { runnerImport } from 'vite'

const USAGE = `Usage: npm run bench:relevance -- FOLDER [LINK_TYPE]              a collection in SMART format
       npm run bench:relevance -- weights FILE.orb TOPICS.tsv ...  the weights of Relevance`

/** The studies run the product's own source, which Node cannot load without help. */
const load = async <Module>(name: string): Promise<Module> =>
  (await runnerImport<Module>(join(import.meta.dirname, name))).module

const [first, ...rest] = process.argv.slice(2)
if (!first) {
  console.error(USAGE)
  process.exit(2)
} else if (first === 'weights') {
  await (await load<typeof import('./relevance-weights.ts')>('relevance-weights.ts')).studyWeights(rest)
} else {
  await (
    await load<typeof import('./relevance-study.ts')>('relevance-study.ts')
  ).study(first, rest.length ? Number(rest[0]) : null)
}
