import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'

/** Crawl files stay in BENCH_KEEP if that is set, so that later parts can use them without crawling again. */
export const SCRATCH = process.env.BENCH_KEEP ?? mkdtempSync(join(tmpdir(), 'orbweaver-bench-'))
mkdirSync(SCRATCH, { recursive: true })
if (!process.env.BENCH_KEEP) process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }))

export interface Usage {
  seconds: number
  cpu: number
  mib: number
  output: string
}

export const isInstalled = (program: string, ...args: string[]) => spawnSync(program, args).status === 0

/** Our command line, started as a user would, through its launcher. */
export const orbweaver = (...args: unknown[]) => [
  'node',
  join(import.meta.dirname, '../bin/orbweaver.js'),
  ...args.map(String),
]

/** Runs a command under GNU time. Memory is the peak of its largest process. */
export async function measure(command: string[], { cwd = SCRATCH, allowed = [0] } = {}): Promise<Usage> {
  const report = join(SCRATCH, 'time.txt')
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/_proxy$/i.test(name)))
  const child = spawn('/usr/bin/time', ['-o', report, '-f', '%e %U %S %M', ...command], { cwd, env })
  const [[status], output, errors] = await Promise.all([
    once(child, 'close'),
    child.stdout.toArray(),
    child.stderr.toArray(),
  ])
  if (!allowed.includes(status))
    throw new Error(`${command.join(' ')} ended with ${status}: ${errors.join('').slice(-500)}`)
  const [seconds, user, system, kib] = readFileSync(report, 'utf8').trim().split('\n').at(-1)!.split(' ').map(Number)
  return { seconds, cpu: user + system, mib: kib / 1024, output: output.join('') }
}

export function median(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2
}

/** The first row of a query on a crawl file. */
export function ask(file: string, sql: string) {
  using db = new DatabaseSync(file, { readOnly: true })
  return db.prepare(sql).get() as Record<string, number>
}

export const pagesIn = (file: string) => ask(file, "SELECT count(*) AS pages FROM nodes WHERE state = 'fetched'").pages

export function printTable(title: string, rows: Record<string, string | number>[]) {
  const cell = (value: string | number) =>
    typeof value === 'number'
      ? value.toLocaleString('en', value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 })
      : value
  const columns = Object.keys(rows[0])
  const lines = [columns, columns.map(() => '---'), ...rows.map((row) => columns.map((column) => cell(row[column])))]
  console.log(`\n${title}\n\n${lines.map((line) => `| ${line.join(' | ')} |`).join('\n')}`)
}

export function forgetLayout(file: string) {
  using db = new DatabaseSync(file)
  db.exec("DELETE FROM meta WHERE key = 'note:layout'")
}
