// Makes the pictures of the README and the docs from the real window. It needs Debian's postgresql-doc-15.
// Usage: npm run screenshots [-- NAME...]
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { requireTree } from '../bench/servers.ts'
import { folderRoute } from '../test/support/doc-trees.ts'
import { startSite } from '../test/support/server.ts'
import { Window } from '../test/support/window.ts'

const wanted = process.argv.slice(2)

async function picture(name: string, theme: 'light' | 'dark', arrange: (window: Window) => Promise<void>) {
  if (wanted.length && !wanted.includes(name)) return
  const home = mkdtempSync(join(tmpdir(), 'orbweaver-pictures-'))
  const window = await Window.launch({ home })
  try {
    await window.theme(theme)
    await arrange(window)
    await window.page.mouse.move(0, 0)
    await window.settled()
    await window.page.screenshot({ path: join(import.meta.dirname, `../docs/images/${name}.png`) })
  } finally {
    await window.close()
    rmSync(home, { recursive: true })
  }
}

await picture('sample', 'light', async (window) => {
  await window.sample()
  await window.page.getByRole('radio', { name: 'HYPERINFO' }).check()
  await window.inspector.getByRole('button', { name: 'Reading list: crawling' }).first().click()
})

const manual = await startSite({ '*': folderRoute(requireTree('postgresql-doc-15')) }, { name: 'postgresql' })
await picture('manual', 'dark', async (window) => {
  await window.start(manual.url('/index.html'))
  await window.finished()
  await window.page.locator('#query').fill('vacuum')
  await window.page.getByRole('radio', { name: 'TEXTINFO' }).check()
})
await manual.close()

await picture('camps', 'light', async (window) => {
  const { page } = window
  const inDialog = (name: RegExp) => page.getByRole('dialog').getByRole('button', { name }).click()
  await page.getByRole('button', { name: 'Try a study of two camps' }).click()
  await window.finished()
  await window.button('Split it…').click()
  await inDialog(/^Split off/)
  for (let round = 0; round < 3; round++) {
    await page.getByRole('tab', { name: 'Sites', exact: true }).click()
    await window.button('Snowball…').click()
    await inDialog(/^Take in [1-9]/)
    await page.getByRole('tab', { name: 'Graph' }).click()
    await window.settled()
    await window.finished()
  }
  await page.getByRole('button', { name: 'Undo' }).last().waitFor({ state: 'hidden', timeout: 60_000 })
})
