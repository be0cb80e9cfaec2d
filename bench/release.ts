// Processor time of a crawl beside that of another build, whose folder is in BENCH_RELEASE.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { measure, median, orbweaver, pagesIn, printTable, SCRATCH } from './measure.ts'
import { requireTree, serve } from './servers.ts'

const ROUNDS = { 'postgresql-doc-15': 5, 'openjdk-17-doc': 2 }

export async function release() {
  const other = process.env.BENCH_RELEASE
  if (!other) throw new Error('Set BENCH_RELEASE to the folder of the build to compare with.')
  const builds = [orbweaver(), ['node', join(other, 'bin/orbweaver.js')]]
  const file = join(SCRATCH, 'release.orb')
  const rows: Record<string, string | number>[] = []
  for (const tree of Object.keys(ROUNDS) as (keyof typeof ROUNDS)[]) {
    using server = await serve(requireTree(tree))
    const call = `crawl http://127.0.0.1:${server.port}/index.html --delay 0 --per-host 8 --max-pages 0 -o`.split(' ')
    const times = builds.map((): number[] => [])
    const pages = new Set<number>()
    // Taking turns spreads any drift of the machine over both.
    for (let round = 0; round < ROUNDS[tree]; round++) {
      for (const [i, build] of builds.entries()) {
        times[i].push((await measure([...build, ...call, file])).cpu)
        pages.add(pagesIn(file))
        rmSync(file)
      }
    }
    if (pages.size > 1) throw new Error(`The crawls of ${tree} differ: ${[...pages].join(' and ')} pages.`)
    const [ours, theirs] = times.map(median)
    rows.push({ Tree: tree, Pages: [...pages][0], 'CPU s': ours, 'Other build, CPU s': theirs, Ratio: ours / theirs })
  }
  printTable('Processor time beside another build, medians', rows)
}
