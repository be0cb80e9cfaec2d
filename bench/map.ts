// The map of sites: how soon it is laid out, whether the window answers meanwhile, and how it pans.
// Usage: node scripts/run.js bench/map.ts [LINKS.csv [GROUPS.csv]]
// LINKS.csv has a header and then `source,target`; GROUPS.csv has `site,group`. Without them the networks are generated.
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { parse } from 'csv-parse/sync'
import { archiveOf, hostOf, neighbourAgreement, planted, type Link } from '../test/map/networks.ts'
import { Window } from '../test/support/window.ts'
import { measure, orbweaver, printTable, SCRATCH } from './measure.ts'
import { framesWhilePanning, untilDrawn, watchLongTasks } from './window-probes.ts'

interface Network {
  name: string
  links: Link[]
  groupOf: unknown[]
}

function fromFiles(linksFile: string, groupsFile?: string): Network {
  const rows = (file: string): string[][] => parse(readFileSync(file), { fromLine: 2, skipEmptyLines: true })
  const numbers = new Map<string, number>()
  const numberOf = (name: string) => numbers.get(name) ?? numbers.set(name, numbers.size).size - 1
  const links = rows(linksFile).map(([source, target]): Link => [numberOf(source), numberOf(target)])
  const groups = new Map(groupsFile ? rows(groupsFile).map(([site, group]) => [site, group]) : [])
  return { name: basename(linksFile), links, groupOf: groups.size ? [...numbers.keys()].map((n) => groups.get(n)) : [] }
}

/** Asks the view thread again and again until the map is drawn in its colours. */
async function longestAnswer() {
  let longest = 0
  const isDone = () => document.querySelector('.graph[aria-busy=false] .legend')?.textContent.includes('…') === false
  while (!isDone()) {
    const start = performance.now()
    await globalThis['orbweaver'].call('view.timeOf', 1)
    longest = Math.max(longest, performance.now() - start)
    await new Promise((later) => setTimeout(later, 50))
  }
  return longest
}

async function mapOf({ name, links, groupOf }: Network) {
  const home = mkdtempSync(join(SCRATCH, 'map-'))
  const [archive, file] = [join(home, 'network.warc'), join(home, 'network.orb')]
  writeFileSync(archive, archiveOf(links))
  await measure(orbweaver('import', archive, '-o', file))
  const exported = await measure(
    orbweaver('export', file, '--format', 'svg', '--sites', '--size', 'pagerank', '-o', '-'),
  )

  const started = performance.now()
  const window = await Window.launch({ home, args: [file] })
  try {
    const { page } = window
    await page.getByRole('radiogroup', { name: 'Level' }).getByRole('radio', { name: 'Sites' }).check()
    const longest = await page.evaluateHandle(watchLongTasks)
    const answer = await page.evaluate(longestAnswer)
    await page.evaluate(untilDrawn)
    const seconds = (performance.now() - started) / 1000
    await window.settled()
    const groups = new Map(groupOf.map((group, site) => [`s:${hostOf(site)}`, group]))
    const points = (await window.drawn()).nodes.map(({ id, at }) => ({ ...at, group: groups.get(id) }))
    return {
      Network: name,
      Sites: new Set(links.flat()).size,
      Links: links.length,
      'Launch to map, s': seconds,
      'Slowest answer, ms': answer,
      'Longest task, ms': await longest.evaluate(({ ms }) => ms),
      'Panning, frames/s': await page.evaluate(framesWhilePanning),
      'Neighbours of one group, %': groups.size ? 100 * neighbourAgreement(points) : '–',
      'Figure with communities and PageRank, s': exported.seconds,
      'Its processor time, s': exported.cpu,
    }
  } finally {
    await window.close()
  }
}

const [linksFile, groupsFile] = process.argv.slice(2)
const networks = linksFile
  ? [fromFiles(linksFile, groupsFile)]
  : [
      { name: 'two camps', ...planted({ sites: 1200, groups: 2, links: 19_000, mixing: 0.16 }) },
      { name: '20 groups', ...planted({ sites: 20_000, groups: 20, links: 200_000, mixing: 0.2 }) },
    ]
const rows = []
for (const network of networks) rows.push(await mapOf(network))
printTable('The map of sites', rows)
