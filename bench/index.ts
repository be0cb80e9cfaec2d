// Usage: npm run bench [-- PART...]. Every server is on loopback. docs/performance.md has the method.
import { cpus, totalmem } from 'node:os'
import { redefining } from './corpus.ts'
import { fields } from './fields.ts'
import { exportOf, hosts, scale } from './generated.ts'
import { isInstalled } from './measure.ts'
import { lens, network } from './network.ts'
import { peers } from './peers.ts'
import { periodImports, periods } from './periods.ts'
import { release } from './release.ts'
import { render } from './render.ts'
import { documentationWindow, generatedLiveWindow, generatedWindow, liveWindow } from './window.ts'
import { workers } from './workers.ts'

const USUAL = {
  peers,
  hosts,
  live: liveWindow,
  window: documentationWindow,
  scale: () => scale(100_000),
  'scale-window': () => generatedWindow(100_000),
}
const PARTS = {
  ...USUAL,
  release,
  fields,
  redefining,
  lens,
  network,
  periods,
  'periods-large': () => periodImports(100_000),
  render,
  'render-long': () => render(2000),
  workers,
  'scale-live': generatedLiveWindow,
  million: () => scale(1_000_000),
  'million-window': () => generatedWindow(1_000_000),
  'million-export': () => exportOf(1_000_000),
}

const asked = process.argv.slice(2)
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name))
if (unknown || !isInstalled('/usr/bin/time', '--version')) {
  console.error(
    unknown
      ? `There is no part "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}.`
      : 'The benchmarks need GNU time.',
  )
  process.exit(2)
}
console.log(
  `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Electron ${process.versions.electron}`,
)
for (const name of asked.length ? asked : Object.keys(USUAL)) await PARTS[name]()
