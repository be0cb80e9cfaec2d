// The real window: how soon it draws, and whether it keeps answering.
import { existsSync, mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { commonWord, seedsOf } from '../test/support/generated-web.ts'
import { Window } from '../test/support/window.ts'
import { generatedCrawl, shapeOfSize } from './generated.ts'
import { forgetLayout, measure, median, orbweaver, printTable, SCRATCH } from './measure.ts'
import { requireTree, serve } from './servers.ts'
import {
  clickToPaint,
  framesWhilePanning,
  rescore,
  selectToPaint,
  untilDrawn,
  watchLongTasks,
} from './window-probes.ts'

const COLOURINGS = ['Depth', 'Visibility', 'Black holes', 'TEXTINFO', 'HYPERINFO', 'INFORMATION']
const ROUNDS = 3
const newHome = () => mkdtempSync(join(SCRATCH, 'home-'))

async function timeLaunch(file: string) {
  // Without a stored picture, as at the first opening.
  forgetLayout(file)
  const started = performance.now()
  const window = await Window.launch({ home: newHome(), args: [file], size: null })
  await window.page.evaluate(untilDrawn)
  return { window, seconds: (performance.now() - started) / 1000 }
}

async function explore(name: string, file: string, queries: string[]) {
  const launches: number[] = []
  while (launches.length < ROUNDS - 1) {
    const { window, seconds } = await timeLaunch(file)
    launches.push(seconds)
    await window.close()
  }
  const { window, seconds } = await timeLaunch(file)
  launches.push(seconds)
  try {
    const { page } = window
    const longest = await page.evaluateHandle(watchLongTasks)
    await page.evaluate(rescore, { query: 'warm' })
    await window.settled()

    const scorings = [...queries, ''].map((query) => ({ query }))
    const rescorings: Record<string, string | number>[] = []
    for (const change of [...scorings, { fIn: 0.3, fOut: 0.4 }]) {
      rescorings.push({ Change: JSON.stringify(change), Seconds: (await page.evaluate(rescore, change)) / 1000 })
      await window.settled()
    }
    await page.evaluate(rescore, { query: queries[0], fIn: 0.2, fOut: 0.3 })
    await window.settled()

    await window.step(name.replace(/\W+/g, '-'))

    const recolourings: number[] = []
    for (const colouring of COLOURINGS) {
      recolourings.push(await page.getByRole('radio', { name: colouring }).evaluate(clickToPaint))
      await page.waitForTimeout(400)
    }
    // Pages from the middle of the table lie inside groups, so the scene must change to show them.
    const table = page.getByRole('grid', { name: 'Nodes' })
    await table.evaluate((grid) => grid.scrollTo(0, grid.scrollHeight / 2))
    const selections: number[] = []
    for (let row = 6; row < 11; row++) {
      await page.waitForTimeout(1500)
      selections.push(await table.getByRole('row').nth(row).evaluate(selectToPaint))
    }
    await table.press('Escape')
    const fps = await page.evaluate(framesWhilePanning)
    printTable(`The window on ${name}`, [
      {
        'Things drawn': (await window.drawn()).nodes.length,
        'Launch, median s': median(launches),
        'Launch, worst s': Math.max(...launches),
        'Colouring, median ms': median(recolourings),
        'Colouring, worst ms': Math.max(...recolourings),
        'Selecting, median ms': median(selections),
        'Panning, frames/s': fps,
        'Longest task, ms': await longest.evaluate(({ ms }) => ms),
      },
    ])
    printTable(`Rescoring ${name} in the window`, rescorings)
  } finally {
    await window.close()
  }
}

async function widestIntervals(file: string, queries: string[]) {
  const rows = []
  for (const query of [...queries, '']) {
    const { nodes } = JSON.parse(
      (await measure(orbweaver('export', file, '--format', 'json', '-o', '-', '--query', query))).output,
    )
    const widths = nodes
      .filter(({ hyperinfo }) => hyperinfo !== null)
      .map(({ hyperinfo, hyperinfoMax }) => hyperinfoMax - hyperinfo)
    const exact = widths.filter((width) => width <= 1e-9).length
    rows.push({
      Query: JSON.stringify(query),
      'Widest interval': Math.max(...widths).toExponential(1),
      'Exact, %': (100 * exact) / widths.length,
    })
  }
  printTable('HYPERINFO intervals', rows)
}

async function watchCrawl(seeds: string, fetched: RegExp, restMs: number) {
  const window = await Window.launch({ home: newHome() })
  try {
    const { page } = window
    await window.start(seeds, {
      'Delay on a host, ms': 0,
      'At once on a host': 8,
      'Pages in all': 0,
    })
    const longest = await page.evaluateHandle(watchLongTasks)
    const pauses: number[] = []
    for (let i = 0; i < 5; i++) {
      await page.waitForTimeout(restMs)
      if (await window.button('Pause').isHidden()) break
      pauses.push(await window.button('Pause').evaluate(clickToPaint, 'Resume'))
      await window.button('Resume').click()
    }
    await window.finished(180_000)
    await expect(page.getByText(fetched)).toBeVisible()
    return {
      'Pause, median ms': median(pauses),
      'Pause, worst ms': Math.max(...pauses),
      'Longest task, ms': await longest.evaluate(({ ms }) => ms),
    }
  } finally {
    await window.close()
  }
}

async function watchCrawls(name: string, ...crawl: Parameters<typeof watchCrawl>) {
  const rows = []
  while (rows.length < ROUNDS) rows.push(await watchCrawl(...crawl))
  printTable(`The window during full-speed crawls of ${name}`, rows)
}

export async function liveWindow() {
  using server = await serve(requireTree('openjdk-17-doc'))
  await watchCrawls('openjdk-17-doc', `http://127.0.0.1:${server.port}/index.html`, /^10,1\d\d fetched$/, 2000)
}

export async function generatedLiveWindow() {
  const shape = shapeOfSize(100_000)
  using server = await serve(shape)
  await watchCrawls('100,000 generated pages', seedsOf(shape, server.port).join('\n'), /^100,000 fetched$/, 12_000)
}

export async function documentationWindow() {
  const file = join(SCRATCH, 'openjdk.orb')
  if (!existsSync(file)) {
    using server = await serve(requireTree('openjdk-17-doc'))
    await measure(
      orbweaver(
        'crawl',
        `http://127.0.0.1:${server.port}/index.html`,
        '-o',
        file,
        '--delay',
        0,
        '--per-host',
        8,
        '--max-pages',
        0,
      ),
    )
  }
  const queries = ['concurrent hash map', 'class method']
  await explore('openjdk-17-doc', file, queries)
  await widestIntervals(file, queries)
}

export async function generatedWindow(pages: number) {
  await explore(`${pages.toLocaleString('en')} generated pages`, await generatedCrawl(pages), [
    commonWord(200),
    `${commonWord(0)} ${commonWord(9)}`,
  ])
}
