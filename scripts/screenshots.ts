// Makes the pictures of the README and the docs from the real window. It needs Debian's postgresql-doc-15.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { requireTree } from '../bench/servers.ts'
import { folderRoute } from '../test/support/doc-trees.ts'
import { generatedWeb, seedsOf } from '../test/support/generated-web.ts'
import { startSite } from '../test/support/server.ts'
import { Window } from '../test/support/window.ts'

async function picture(name: string, theme: 'light' | 'dark', arrange: (window: Window) => Promise<void>) {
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
  await window.inspector.getByRole('button', { name: 'Reading list: crawling' }).click()
})

const manual = await startSite({ '*': folderRoute(requireTree('postgresql-doc-15')) }, { name: 'postgresql' })
await picture('manual', 'dark', async (window) => {
  await window.start(manual.url('/index.html'))
  await window.finished()
  await window.page.locator('#query').fill('vacuum')
  await window.page.getByRole('radio', { name: 'TEXTINFO' }).check()
})
await manual.close()

const shape = { sites: 50, pagesPerSite: 4, outsiders: 6 }
const web = await startSite({ '*': generatedWeb(shape) })
await picture('sites', 'light', async (window) => {
  await window.start(seedsOf(shape, web.port).join('\n'))
  await window.finished()
  for (const name of ['Sites', 'Visibility']) await window.page.getByRole('radio', { name }).check()
  await window.page.getByRole('tab', { name: 'Uncrawled sites' }).click()
})
await web.close()
