// Usage: node scripts/run.js bench/subjects.ts ARCHIVE LABELS.csv
// How well the subject directory of an imported archive agrees with classes that people gave its pages. The table has
// the columns `url` and `label`. docs/evaluation.md has the figures for WebKB.
import { execFileSync } from 'node:child_process'
import { hash } from 'node:crypto'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parse } from 'csv-parse/sync'
import type { Directory, Subject } from '../src/shared/reports/subjects.ts'

const [archive, table] = process.argv.slice(2)
if (!archive || !table) {
  console.error('Usage: node scripts/run.js bench/subjects.ts ARCHIVE LABELS.csv')
  process.exit(2)
}

const CLI = join(import.meta.dirname, '../out/main/cli.js')
const run = (...args: string[]): string =>
  execFileSync(process.execPath, ['--disable-warning=ExperimentalWarning', CLI, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  })

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0)
const sizes = (labels: string[]): number[] => Array.from(Map.groupBy(labels, String).values(), ({ length }) => length)
const entropy = (counts: number[]): number => -sum(counts.map((n) => (n / sum(counts)) * Math.log(n / sum(counts))))

/** Purity is the share of pages in their group's commonest class. NMI takes the mean of the two entropies. */
function agreement(groups: string[][]): { groups: number; purity: string; nmi: string } {
  const all = groups.flat()
  const classes = entropy(sizes(all))
  const information = classes - sum(groups.map((group) => (group.length / all.length) * entropy(sizes(group))))
  return {
    groups: groups.length,
    purity: (sum(groups.map((group) => Math.max(...sizes(group)))) / all.length).toFixed(3),
    nmi: ((2 * information) / (classes + entropy(groups.map(({ length }) => length)))).toFixed(3),
  }
}

const folder = mkdtempSync(join(tmpdir(), 'orbweaver-subjects-'))
try {
  const file = join(folder, 'crawl.orb')
  run('import', archive, '-o', file)
  const started = performance.now()
  const { subjects } = JSON.parse(run('catalogue', file, '--subjects', '--json')) as Directory
  const seconds = (performance.now() - started) / 1000

  const rows = parse<{ url: string; label: string }>(readFileSync(table), { columns: true, bom: true })
  const labels = new Map(rows.map(({ url, label }) => [url, label]))
  const leaves = (tree: Subject[]): Subject[] =>
    tree.flatMap((one) => (one.children.length ? leaves(one.children) : one))
  const labelled = (tree: Subject[]): string[][] =>
    tree.map(({ pages }) => pages.flatMap(({ url }) => labels.get(url) ?? [])).filter(({ length }) => length)
  // Many small groups are pure by chance, so each figure stands beside that of the same sizes dealt out by a hash.
  const dealt = (groups: string[][]): string[][] => {
    const shuffled = [...labels]
      .map(([url, label]) => [hash('sha1', url), label])
      .sort()
      .map(([, label]) => label!)
    return groups.map(({ length }) => shuffled.splice(0, length))
  }
  const [top, bottom] = [labelled(subjects), labelled(leaves(subjects))]
  console.table({
    'top level': agreement(top),
    'top level, by chance': agreement(dealt(top)),
    leaves: agreement(bottom),
    'leaves, by chance': agreement(dealt(bottom)),
  })
  console.log(`${top.flat().length} labelled pages. The directory took ${seconds.toFixed(1)} s.`)
  for (const { name, pages } of subjects) console.log(`${String(pages.length).padStart(6)}  ${name}`)
} finally {
  rmSync(folder, { recursive: true, force: true })
}
