// How soon a large network is opened and measured, and how soon other links count in a large crawl.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { planted } from '../test/map/networks.ts'
import { importedWeb, inWindow } from './fields.ts'
import { measure, orbweaver, printTable, SCRATCH } from './measure.ts'
import { clickToNewMap } from './window-probes.ts'

export async function network() {
  const { links, groupOf } = planted({ sites: 20_000, groups: 20, links: 200_000, mixing: 0.2 })
  const nodes = groupOf.map(
    (group, site) =>
      `<node id="${site}" label="http://s${site}.test/"><attvalues><attvalue for="0" value="g${group}"/></attvalues></node>`,
  )
  const edges = links.map(
    ([source, target], i) => `<edge source="${source}" target="${target}" weight="${1 + (i % 3)}"/>`,
  )
  const [gexf, file] = [join(SCRATCH, 'network.gexf'), join(SCRATCH, 'network.orb')]
  writeFileSync(
    gexf,
    `<gexf><graph defaultedgetype="directed"><attributes class="node"><attribute id="0" title="camp"/></attributes>
    <nodes>${nodes.join('\n')}</nodes><edges>${edges.join('\n')}</edges></graph></gexf>`,
  )
  const rows = []
  for (const command of [
    ['import', gexf, '-o', file, '--force'],
    ['sites', file],
    ['network', file, '--code', 'camp'],
  ]) {
    const { seconds, cpu, mib } = await measure(orbweaver(...command))
    rows.push({ Command: command[0], Seconds: seconds, 'Processor, s': cpu, MiB: mib })
  }
  printTable('A GEXF of 20,000 sites and 200,000 edges', rows)
}

export async function lens() {
  const file = await importedWeb('lens', 100_000, 20, (page) => `http://s${page % 2000}.test/${page}`)
  await inWindow(file, async (window) => {
    await window.settled()
    await window.button(/^Links/).click()
    const rows = []
    for (const choice of ['Third parties only', 'The usual links', 'Third parties only', 'The usual links']) {
      rows.push({ Choice: choice, ...(await window.button(choice).evaluate(clickToNewMap)) })
      await window.settled()
    }
    printTable('Counting other links at 100,000 pages', rows)
  })
}
