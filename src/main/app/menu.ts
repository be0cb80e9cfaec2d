import { app as electron, dialog, Menu, nativeTheme, type MenuItemConstructorOptions } from 'electron'
import type { MenuCommand } from '../../shared/api'
import { FORMATS, type Format } from '../../shared/formats'
import { VERSION } from '../../shared/version'
import { appliesTo, VIEW_LABELS, type ViewId } from '../../shared/views'
import type { AppContext } from './context'

const THEMES = { system: 'Follow the System', light: 'Light', dark: 'Dark' } as const
const separator: MenuItemConstructorOptions = { type: 'separator' }

/** The menu is built again whenever another crawl is opened, or an imported one is crawled on. */
export function installMenu(app: AppContext): void {
  let origin: string | undefined
  function build(): void {
    origin = app.workspace.openCrawl?.status.origin
    Menu.setApplicationMenu(Menu.buildFromTemplate(template(app)))
  }
  build()
  app.workspace.listen((event) => {
    if (event.type === 'state' || (event.type === 'status' && event.status.origin !== origin)) build()
  })
  app.window.webContents.on('context-menu', (_, { isEditable, selectionText }) => {
    const roles = isEditable ? (['cut', 'copy', 'paste', 'selectAll'] as const) : (['copy'] as const)
    if (isEditable || selectionText) Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup()
  })
}

function template(app: AppContext): MenuItemConstructorOptions[] {
  const { crawl, recents } = app.workspace.state()
  const item = (label: string, command: MenuCommand, accelerator?: string): MenuItemConstructorOptions => ({
    id: command,
    label,
    accelerator,
    enabled: crawl !== null || command === 'new' || command === 'open',
    click() {
      if (!app.window.isVisible()) app.window.show()
      app.send({ type: 'command', command })
    },
  })
  const exports = Object.entries(FORMATS).map(([format, { label }]) =>
    item(`${label}…`, `export:${format as Format}`, format === 'json' ? 'CmdOrCtrl+E' : undefined),
  )
  const themes = (Object.keys(THEMES) as (keyof typeof THEMES)[]).map((theme): MenuItemConstructorOptions => ({
    label: THEMES[theme],
    type: 'radio',
    checked: app.preferences.values.theme === theme,
    click: () => app.preferences.update({ theme: (nativeTheme.themeSource = theme) }),
  }))
  const about = (): void =>
    void dialog.showMessageBox(app.window, {
      message: `Orbweaver ${VERSION}`,
      detail: `A desktop crawl-graph explorer, under the MIT licence.\nElectron ${process.versions.electron}`,
    })
  return [
    ...(process.platform === 'darwin' ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&File',
      submenu: [
        item('&New Crawl', 'new', 'CmdOrCtrl+N'),
        item('&Open…', 'open', 'CmdOrCtrl+O'),
        {
          label: 'Open &Recent',
          enabled: recents.length > 0,
          submenu: recents.map(({ name, path }) => ({
            label: name.replaceAll('&', '&&'),
            click: () => app.offer([path]),
          })),
        },
        separator,
        {
          label: '&Export',
          submenu: [...exports, item('Picture (PNG)…', 'export:png')],
        },
        separator,
        { role: process.platform === 'darwin' ? 'close' : 'quit' },
      ],
    },
    { role: 'editMenu' },
    {
      label: '&Crawl',
      submenu: [
        item('&Pause or Resume', 'toggle-pause', 'CmdOrCtrl+P'),
        item('&Stop', 'stop', 'CmdOrCtrl+.'),
        separator,
        item('&Add Seeds', 'add-seeds', 'CmdOrCtrl+L'),
        item('&Retry Failures', 'retry'),
        item('Se&ttings…', 'settings', 'CmdOrCtrl+,'),
      ],
    },
    {
      label: '&View',
      submenu: [
        ...Object.entries(VIEW_LABELS).map(([id, label], i) => ({
          ...item(label, `view:${i}`, `CmdOrCtrl+${i + 1}`),
          enabled: crawl !== null && appliesTo(id as ViewId, crawl.status.origin),
        })),
        separator,
        item('Go to the &Query', 'query', 'CmdOrCtrl+K'),
        item('&Find a Page', 'find', 'CmdOrCtrl+F'),
        item('Fit the Graph', 'fit', 'CmdOrCtrl+Shift+F'),
        separator,
        { label: '&Appearance', submenu: themes },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'resetZoom' },
        { role: 'togglefullscreen' },
        ...(electron.isPackaged ? [] : [{ role: 'toggleDevTools' } as const]),
      ],
    },
    ...(process.platform === 'darwin' ? [{ role: 'windowMenu' } as const] : []),
    { role: 'help', submenu: [{ label: '&About Orbweaver', click: about }] },
  ]
}
