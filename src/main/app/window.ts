import { join } from 'node:path'
import { app, BrowserWindow, dialog, nativeTheme, screen } from 'electron'
import type { Preferences } from './preferences'

const SIZE = { width: 1440, height: 900 }
const LEAST = { minWidth: 960, minHeight: 620 }
/** A window that crashes again this soon would only do so once more. */
const CRASH_LOOP_MS = 3000

/** `onCrash` gets a sentence to show once the window is back. */
export function createWindow(preferences: Preferences, onCrash: (text: string) => void): BrowserWindow {
  const { theme, window: last } = preferences.values
  nativeTheme.themeSource = theme
  const { workArea } = last ? screen.getDisplayMatching(last) : screen.getPrimaryDisplay()
  const width = Math.min((last ?? SIZE).width, workArea.width)
  const height = Math.min((last ?? SIZE).height, workArea.height)
  const within = (value: number, from: number, room: number): number => Math.max(from, Math.min(value, from + room))
  const window = new BrowserWindow({
    ...LEAST,
    width,
    height,
    // The screen that it was on may be gone.
    ...(last && {
      x: within(last.x, workArea.x, workArea.width - width),
      y: within(last.y, workArea.y, workArea.height - height),
    }),
    title: 'Orbweaver',
    icon: join(import.meta.dirname, '../../assets/icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#14171c' : '#ffffff',
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      // The spelling checker would download dictionaries.
      spellcheck: false,
    },
  })
  if (last?.maximised) window.maximize()
  window.on('close', () =>
    preferences.update({ window: { ...window.getNormalBounds(), maximised: window.isMaximized() } }),
  )

  const { webContents } = window
  webContents.session.setSpellCheckerLanguages([])
  webContents.session.setPermissionRequestHandler((_, __, decide) => decide(false))
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }))
  webContents.on('will-navigate', (event) => event.url === webContents.getURL() || event.preventDefault())

  const load = (): void => {
    const development = !app.isPackaged && process.env['ELECTRON_RENDERER_URL']
    void (development
      ? window.loadURL(development)
      : window.loadFile(join(import.meta.dirname, '../renderer/index.html')))
  }
  let lastCrash = -Infinity
  webContents.on('render-process-gone', (_, { reason }) => {
    if (reason === 'clean-exit') return
    if (performance.now() - lastCrash < CRASH_LOOP_MS) {
      dialog.showErrorBox('Orbweaver must close', `The window keeps crashing (${reason}). Your crawl is saved.`)
      return app.quit()
    }
    lastCrash = performance.now()
    onCrash(`The window crashed (${reason}) and was reloaded. The crawl went on, and nothing was lost.`)
    // Loading from inside this event would crash the main process too.
    setTimeout(load, 100)
  })
  load()
  return window
}
