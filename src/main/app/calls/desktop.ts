import { basename, dirname, join } from 'node:path'
import { clipboard, dialog, shell } from 'electron'
import type { desktopAppCalls } from '../../../shared/api/app'
import type { Handlers } from '../../../shared/api/call'
import { protectCrawl, writeWhole } from '../../api/desktop'
import type { AppContext } from '../context'

let lastOutputFolder: string | undefined

export default {
  async 'app.pickFiles'({ window, granted, workspace }, { title, filters, many }) {
    const { filePaths } = await dialog.showOpenDialog(window, {
      title,
      filters,
      defaultPath: workspace.folder,
      properties: many ? ['openFile', 'multiSelections'] : ['openFile'],
    })
    for (const path of filePaths) granted.add(path)
    return filePaths
  },
  async 'app.pickOutput'({ window, granted, outputs, workspace }, { title, filters, name }) {
    const folder = lastOutputFolder ?? (workspace.openCrawl ? dirname(workspace.openCrawl.path) : workspace.folder)
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      title,
      filters,
      defaultPath: join(folder, basename(name)),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    })
    if (canceled || !filePath) return null
    lastOutputFolder = dirname(filePath)
    granted.add(filePath)
    outputs.add(filePath)
    return filePath
  },
  async 'app.pickFolder'({ window, preferences, workspace }) {
    const { filePaths } = await dialog.showOpenDialog(window, {
      title: 'Save new crawls in',
      defaultPath: workspace.folder,
      properties: ['openDirectory', 'createDirectory'],
    })
    if (filePaths[0]) preferences.update({ folder: filePaths[0] })
    return filePaths[0] ?? null
  },
  'app.newCrawlPath'({ workspace, granted, outputs }, name) {
    const path = workspace.freePath(name)
    granted.add(path)
    outputs.add(path)
    return path
  },
  async 'app.writeFile'({ workspace }, { output, content }) {
    protectCrawl(workspace.openCrawl?.path ?? '', output)
    await writeWhole(output, [content])
  },
  'app.reveal': (_, { path }) => shell.showItemInFolder(path),
  'app.browse': (_, url) => shell.openExternal(new URL(url).href),
  'app.copy': (_, text) => clipboard.writeText(text),
  'app.cancelJob': ({ jobs }, job) => jobs.get(job)?.abort(),
} satisfies Handlers<typeof desktopAppCalls, AppContext>
