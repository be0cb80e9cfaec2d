// The ranking figures of docs/evaluation.md, on judged collections that are not part of this project.
import { join } from 'node:path'
import { runnerImport } from 'vite'

const [first, second] = process.argv.slice(2)
if (!first || (first.endsWith('.orb') && !second)) {
  console.error(`Usage: npm run bench:relevance -- FILE.orb TOPICS.tsv
       npm run bench:relevance -- FOLDER [LINK_TYPE]    a collection in SMART format`)
  process.exit(2)
}
// The product's own source, which Node cannot load without help.
const { module } = await runnerImport<typeof import('./relevance-figures.ts')>(
  join(import.meta.dirname, 'relevance-figures.ts'),
)
if (first.endsWith('.orb')) await module.judgeCrawl(first, second!)
else await module.judgeCollection(first, second ? Number(second) : null)
