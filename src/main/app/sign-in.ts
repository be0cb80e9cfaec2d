// A real browser window in which the researcher signs in to a site, or answers its consent wall. It keeps nothing on
// disk, and knows nothing of the app.
import { once } from 'node:events'
import { app, BrowserWindow, session, type BrowserWindowConstructorOptions, type Cookie } from 'electron'
import type { BrowserCookie } from '../../shared/api/sign-in'
import { siteOf } from '../api/desktop'

const SIZE = { width: 900, height: 720 }
/** The browser's words for a navigation that another one replaced. */
const ABORTED = 'ERR_ABORTED'
let sessions = 0

/** Resolves when the window is closed, with the cookies of that site alone: those of a sign-in service stay behind. */
export async function signIn(parent: BrowserWindow, url: string): Promise<BrowserCookie[]> {
  const own = session.fromPartition(`sign-in-${++sessions}`, { cache: false })
  own.setPermissionRequestHandler((_, __, decide) => decide(false))
  own.setPermissionCheckHandler(() => false)
  own.setSpellCheckerLanguages([])
  own.on('will-download', (event) => event.preventDefault())
  const window = new BrowserWindow({
    ...optionsUnder(parent),
    webPreferences: { session: own, sandbox: true, spellcheck: false },
  })
  guard(window)
  const closed = once(window, 'closed')
  try {
    await window.loadURL(url).catch((error: Error & { code?: string }) => {
      if (error.code === ABORTED || window.isDestroyed()) return
      window.destroy()
      throw new Error(`${new URL(url).host} could not be opened (${error.code}).`)
    })
    await closed
    const cookies = (await own.cookies.get({})).map(cookieOf)
    return cookies.filter(({ domain }) => siteOf(`http://${domain}/`) === siteOf(url))
  } finally {
    await own.clearStorageData()
  }
}

function optionsUnder(parent: BrowserWindow): BrowserWindowConstructorOptions {
  return { ...SIZE, parent, title: 'Sign in', autoHideMenuBar: true }
}

function guard(window: BrowserWindow): void {
  const { webContents } = window
  // The app's menu would act on the crawl.
  window.removeMenu()
  // There is no address bar, so the title says who is asking for the password. A page cannot change it.
  window.on('page-title-updated', (event) => event.preventDefault())
  webContents.on('did-navigate', (_, address) => {
    window.setTitle(`${URL.parse(address)?.origin} – Sign in or answer, then close this window – ${app.name}`)
  })
  webContents.on('will-prevent-unload', (event) => event.preventDefault())
  webContents.on('will-navigate', (event) => /^https?:/.test(event.url) || event.preventDefault())
  // Some sign-in services work in a pop-up.
  webContents.setWindowOpenHandler(({ url }) =>
    /^(?:https?:|about:blank$)/.test(url)
      ? { action: 'allow', overrideBrowserWindowOptions: optionsUnder(window) }
      : { action: 'deny' },
  )
  webContents.on('did-create-window', guard)
}

function cookieOf({
  name,
  value,
  domain = '',
  hostOnly,
  path,
  secure,
  httpOnly,
  expirationDate,
}: Cookie): BrowserCookie {
  return {
    name,
    value,
    domain: domain.replace(/^\./, ''),
    subdomains: !hostOnly,
    path: path ?? '/',
    secure: Boolean(secure),
    httpOnly: Boolean(httpOnly),
    expires: expirationDate ? expirationDate * 1000 : null,
  }
}
