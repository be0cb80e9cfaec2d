// Starts the real application, for end-to-end tests, screenshots and benchmarks.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { _electron, expect, type ElectronApplication, type Page } from '@playwright/test'

const ROOT = join(import.meta.dirname, '../..')

export interface Launch {
  /** Holds the application's own settings, and the crawls that it makes. */
  home: string
  args?: string[]
  /** Null leaves the window as the application opens it. */
  size?: [number, number] | null
}

interface DrawnNode {
  id: string
  fill: string
  shape: string
  x: number
  y: number
  at: { x: number; y: number }
}

export class Window {
  app: ElectronApplication
  page: Page
  /** Uncaught errors of the renderer. */
  errors: string[] = []
  closed = false

  constructor(app: ElectronApplication, page: Page) {
    this.app = app
    this.page = page
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message))
  }

  static async launch({ home, args = [], size = [1440, 900] }: Launch) {
    const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env
    const own = Object.entries(env).filter(([name]) => !/_proxy$/i.test(name))
    const settings = join(home, 'profile/settings.json')
    mkdirSync(dirname(settings), { recursive: true })
    if (!existsSync(settings)) writeFileSync(settings, JSON.stringify({ folder: join(home, 'crawls') }))
    const app = await _electron.launch({
      executablePath: process.env.ELECTRON_EXEC_PATH,
      args: [ROOT, `--user-data-dir=${join(home, 'profile')}`, ...args],
      env: Object.fromEntries(own),
      colorScheme: null,
    })
    const window = new Window(app, await app.firstWindow())
    if (size) await window.resize(...size)
    return window
  }

  resize(width: number, height: number) {
    return this.app.evaluate(({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(...size), [
      width,
      height,
    ] as const)
  }

  async theme(theme: 'light' | 'dark') {
    await this.app.evaluate(({ nativeTheme }, source) => void (nativeTheme.themeSource = source), theme)
    await this.page.waitForFunction((scheme) => matchMedia(`(prefers-color-scheme: ${scheme})`).matches, theme)
  }

  /** The system draws its file dialogs, so they are the one thing that is answered from outside the window. */
  answerDialogs(...paths: string[]) {
    return this.app.evaluate(({ dialog }, filePaths) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: filePaths[0] })
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths })
    }, paths)
  }

  /** Clicks an item of the native menu by its command. */
  menu(command: string) {
    return this.app.evaluate(({ Menu }, id) => Menu.getApplicationMenu()!.getMenuItemById(id)!.click(), command)
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true })
  }

  get state() {
    return this.page.getByRole('status', { name: 'Crawl state' })
  }

  get inspector() {
    return this.page.getByRole('region', { name: 'Inspector' })
  }

  /** Starts a crawl from the first screen. `settings` go by the labels of their fields. */
  async start(seeds: string, settings: Record<string, string | number> = { 'Delay on a host, ms': 0 }) {
    await this.page.getByLabel('Seed addresses').fill(seeds)
    await this.page.locator('summary').click()
    for (const [label, value] of Object.entries(settings))
      await this.page.getByLabel(label, { exact: true }).fill(String(value))
    await this.button('Start').click()
  }

  async sample() {
    await this.button('Try the sample web').click()
    await this.finished()
  }

  async finished(timeout = 90_000) {
    await expect(this.state).toHaveText('Finished', { timeout })
    await this.settled()
  }

  /** Waits until the picture has been still for a moment. */
  async settled() {
    const graph = this.page.getByRole('region', { name: 'Link graph' })
    await expect(async () => {
      for (let look = 0; look < 4; look++) {
        expect(await graph.getAttribute('aria-busy')).toBe('false')
        await this.page.waitForTimeout(150)
      }
    }).toPass({ timeout: 90_000, intervals: [200] })
  }

  /** What Cytoscape has drawn, with each node's place in the window. */
  drawn(): Promise<{ nodes: DrawnNode[]; edges: { source: string; target: string; faint: boolean }[] }> {
    return this.page.locator('.graph .canvas').evaluate((container) => {
      const cy = container['_cyreg']?.cy
      if (!cy) return { nodes: [], edges: [] }
      const { x, y } = container.getBoundingClientRect()
      return {
        nodes: cy.nodes().map((node) => ({
          id: node.id(),
          fill: node.style('background-color'),
          shape: node.style('shape'),
          at: { ...node.position() },
          x: x + node.renderedPosition().x,
          y: y + node.renderedPosition().y,
        })),
        edges: cy
          .edges()
          .map((edge) => ({ source: edge.source().id(), target: edge.target().id(), faint: edge.data('faint') })),
      }
    })
  }

  /** The colour that Cytoscape has really painted at this place of the window, as `drawn` writes it. */
  paintedAt({ x, y }: { x: number; y: number }) {
    return this.page.locator('.graph canvas[data-id$="node"]').evaluate(
      (canvas: HTMLCanvasElement, at) => {
        const box = canvas.getBoundingClientRect()
        const [left, top] = [at.x - box.x, at.y - box.y].map((value) => value * devicePixelRatio)
        return `rgb(${canvas.getContext('2d')!.getImageData(left, top, 1, 1).data.slice(0, 3).join()})`
      },
      { x, y },
    )
  }

  async node(id: string) {
    return (await this.drawn()).nodes.find((node) => node.id === id)!
  }

  /** With STEP_SHOTS set to a folder, saves this step of a test there in both themes. */
  async step(name: string) {
    if (!process.env.STEP_SHOTS) return
    for (const theme of ['dark', 'light'] as const) {
      await this.theme(theme)
      await this.settled()
      await this.page.screenshot({ path: join(process.env.STEP_SHOTS, `${name}-${theme}.png`) })
    }
  }

  async exportAs(format: string | RegExp, path: string, ...options: string[]) {
    await this.answerDialogs(path)
    await this.page.getByRole('banner').getByRole('button', { name: 'Export…' }).click()
    await this.page.getByRole('radio', { name: format }).check()
    for (const option of options) await this.page.getByLabel(option).check()
    await this.button('Save as…').click()
    await expect(this.page.getByText(`Exported ${path.split(/[\\/]/).at(-1)}.`)).toBeVisible({ timeout: 60_000 })
  }

  async close() {
    // Electron has been seen to outlive a polite request.
    if (this.closed) return
    this.closed = true
    const child = this.app.process()
    const timer = setTimeout(() => child.kill('SIGKILL'), 15_000)
    await this.app.close().finally(() => clearTimeout(timer))
  }
}
