// Usage: node scripts/run.js bench/reading-time.ts OTHER_BUILD [postgresql-doc-15] [--quick]
// Processor time of a manual's crawl, a phrase and the text export, and the size of the file, beside another build's.
// `--quick` leaves out the text export, which takes minutes in release 0.2.
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { measure, orbweaver, printTable, SCRATCH } from './measure.ts'
import { requireTree, serve } from './servers.ts'

const isQuick = process.argv.includes('--quick')
const [other, tree = 'openjdk-17-doc'] = process.argv.slice(2).filter((word) => word !== '--quick')
if (!other) {
  console.error('Usage: node scripts/run.js bench/reading-time.ts OTHER_BUILD [postgresql-doc-15] [--quick]')
  process.exit(2)
}

const builds = [orbweaver(), ['node', join(other, 'bin/orbweaver.js')]]
const files = ['ours.orb', 'theirs.orb'].map((name) => join(SCRATCH, name))
const rows: Record<string, string | number>[] = []
const addRow = (What: string, [ours, theirs]: number[]) =>
  rows.push({ What, Ours: ours, 'Other build': theirs, Ratio: ours / theirs })

async function time(what: string, argumentsFor: (file: string) => string[]) {
  const seconds: number[] = []
  for (const [i, build] of builds.entries()) seconds.push((await measure([...build, ...argumentsFor(files[i])])).cpu)
  addRow(`${what}, CPU s`, seconds)
}

{
  using server = await serve(requireTree(tree))
  const options = '--delay 0 --per-host 8 --max-pages 0 --force -o'.split(' ')
  await time('Crawl', (file) => ['crawl', `http://127.0.0.1:${server.port}/index.html`, ...options, file])
}
addRow(
  'File, MiB',
  files.map((file) => statSync(file).size / 2 ** 20),
)
await time('Phrase', (file) => ['search', file, '--match', '"class method"'])
if (!isQuick)
  await time('Text export', (file) => ['export', file, '--format', 'text', '-o', join(SCRATCH, 'text.jsonl')])
printTable(`Reading ${tree}`, rows)
