import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import axe from 'axe-core'
import { test as base, expect } from '@playwright/test'
import { startSite, type Site } from '../support/server'
import { Window, type Launch } from '../support/window'

interface Fixtures {
  /** A scratch folder. New crawls go into its `crawls`. */
  home: string
  launch: (options?: Omit<Launch, 'home'>) => Promise<Window>
  site: typeof startSite
}

export const test = base.extend<Fixtures>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  home: async ({}, provide) => {
    const home = mkdtempSync(join(tmpdir(), 'orbweaver-e2e-'))
    await provide(home)
    rmSync(home, { recursive: true, force: true, maxRetries: 5 })
  },
  launch: async ({ home }, provide) => {
    const windows: Window[] = []
    await provide(async (options) => windows[windows.push(await Window.launch({ home, ...options })) - 1])
    await Promise.allSettled(windows.map((window) => window.close()))
    expect(windows.flatMap((window) => window.errors)).toEqual([])
  },
  // oxlint-disable-next-line no-empty-pattern
  site: async ({}, provide) => {
    const sites: Site[] = []
    await provide(async (...args) => sites[sites.push(await startSite(...args)) - 1])
    await Promise.all(sites.map((site) => site.close()))
  },
})

export { expect }

/** The serious and critical findings of axe in the window as it is, in both themes. */
export async function axeFindings(window: Window) {
  const findings: string[] = []
  await window.page.evaluate(axe.source)
  for (const theme of ['dark', 'light'] as const) {
    await window.theme(theme)
    const { violations } = await window.page.evaluate(() => (globalThis['axe'] as typeof axe).run())
    for (const { id, impact, nodes } of violations) {
      if (impact === 'serious' || impact === 'critical')
        findings.push(`${theme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)
    }
  }
  return findings
}
