// Usage: npm run bench:relevance -- FOLDER [LINK_TYPE]
// FOLDER holds a judged collection in SMART format. docs/scores.md describes the procedure.
import { join } from 'node:path'
import { runnerImport } from 'vite'

const [folder, linkType] = process.argv.slice(2)
if (!folder) {
  console.error('Usage: npm run bench:relevance -- FOLDER [LINK_TYPE]')
  process.exit(2)
}
// The study runs the product's own source, which Node cannot load without help.
const { module } = await runnerImport<typeof import('./relevance-study.ts')>(
  join(import.meta.dirname, 'relevance-study.ts'),
)
await module.study(folder, linkType === undefined ? null : Number(linkType))
