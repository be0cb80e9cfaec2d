// The readers' map in a browser: its size, how soon it is drawn, and how it pans.
// Usage: node scripts/run.js bench/readers-map.ts [NETWORK]. Without a file of a network, two camps are generated.
import { statSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { planted } from '../test/map/networks.ts'
import { openInBrowser } from '../test/support/browser.ts'
import { measure, orbweaver, printTable, SCRATCH } from './measure.ts'

/** Notes when the canvas of lines was last painted. */
function watchPainting() {
  const { stroke } = CanvasRenderingContext2D.prototype
  CanvasRenderingContext2D.prototype.stroke = function () {
    if (!this.canvas.previousSibling) globalThis['linesAt'] = performance.now()
    stroke.call(this)
  }
}

/** Counts the frames in which the map moved, while a held pointer goes round for two seconds. */
async function framesWhilePanning() {
  const surface = document.querySelector('.surface')!
  const nodes = surface.lastElementChild as HTMLElement
  let frames = 0
  const start = performance.now()
  for (let turn = 0; performance.now() - start < 2000; turn += 0.1) {
    const before = nodes.style.transform
    const at = { clientX: 620 + 80 * Math.cos(turn), clientY: 450 + 60 * Math.sin(turn) }
    surface.dispatchEvent(new PointerEvent('pointermove', { pointerId: 1, ...at }))
    await new Promise(requestAnimationFrame)
    if (nodes.style.transform !== before) frames++
  }
  return frames / ((performance.now() - start) / 1000)
}

const [network, file, output] = [join(SCRATCH, 'links.csv'), join(SCRATCH, 'readers.orb'), join(SCRATCH, 'map.html')]
const { links } = planted({ sites: 1200, groups: 2, links: 19_000, mixing: 0.16 })
writeFileSync(network, ['source,target', ...links].join('\n'))
await measure(orbweaver('import', resolve(process.argv[2] ?? network), '-o', file, '--force'))
const { cpu } = await measure(orbweaver('export', file, '--format', 'html', '--sites', '-o', output))

await using browser = await openInBrowser(output, { width: 1440, height: 900 })
const { page } = browser
await page.addInitScript(watchPainting)
await page.reload()
await page.waitForFunction(() => performance.now() - globalThis['linesAt'] > 2000)
const drawn = await page.evaluate(() => globalThis['linesAt'] / 1000)
await page.mouse.move(700, 450)
await page.mouse.down()
printTable(`The readers’ map in ${browser.name}`, [
  {
    'File, MB': statSync(output).size / 1e6,
    'Export, CPU s': cpu,
    'Drawn with every line, s': drawn,
    'Panning, frames/s': await page.evaluate(framesWhilePanning),
  },
])
