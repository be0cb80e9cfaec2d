// How soon a new definition of a site shows in the window.
import { copyFileSync, mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { siteName } from '../test/support/generated-web.ts'
import { Window } from '../test/support/window.ts'
import { generatedCrawl } from './generated.ts'
import { printTable, SCRATCH } from './measure.ts'

/** Milliseconds from a click to the first frame in which the Sites view counts this many sites. */
async function clickToCount(button: HTMLElement, sites: number) {
  const start = performance.now()
  button.click()
  const heading = () => document.querySelector('.sites [role=columnheader]')!.textContent
  while (heading() !== `Site · ${sites}`) {
    if (performance.now() - start > 60_000) throw new Error(`The table says ${heading()}, not ${sites}.`)
    await new Promise(requestAnimationFrame)
  }
  return performance.now() - start
}

export async function redefining(pages = 100_000) {
  const home = mkdtempSync(join(SCRATCH, 'home-'))
  const file = join(home, 'redefined.orb')
  copyFileSync(await generatedCrawl(pages), file)
  const window = await Window.launch({ home, args: [file] })
  try {
    const { page } = window
    await window.settled()
    await page.getByRole('tab', { name: 'Sites', exact: true }).click()
    const view = page.getByRole('tabpanel', { name: 'Sites' })
    await view.getByRole('row').nth(1).waitFor()
    const sites = Number((await view.getByRole('columnheader').first().textContent())!.replace(/\D/g, ''))
    // The scores follow a new definition, and the next edit would wait for them.
    const idle = () =>
      expect(page.locator('[aria-label="Link graph"]')).toHaveAttribute('aria-busy', 'false', { timeout: 60_000 })
    const rows: Record<string, string | number>[] = []
    for (const site of [0, 1, 2].map(siteName)) {
      await view.getByRole('row', { name: site }).click()
      await window.button('Split…').click()
      await page.getByRole('radio', { name: 'By folder' }).check()
      const split = await window.button('Split off 8 sites').evaluate(clickToCount, sites + 8)
      await idle()
      const undo = await window.button('Undo last change').evaluate(clickToCount, sites)
      await idle()
      rows.push({ Site: site, 'Split, s': split / 1000, 'Undo, s': undo / 1000 })
    }
    printTable(`Redefining a site among ${pages.toLocaleString('en')} pages`, rows)
  } finally {
    await window.close()
  }
}
