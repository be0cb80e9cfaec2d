// The one door between the renderer and the main process. It checks who calls, and with what.
import { ipcMain, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron'
import { z } from 'zod'
import { calls, type Answer, type AppEvent } from '../../shared/api'
import { CHANNELS } from '../../shared/api/channels'
import { messageOf, validate } from '../../shared/errors'
import { callStudy, isStudyCall } from '../api/open-study'
import type { AppContext, Tracking } from './context'

type Handler = (app: AppContext, args: never, tracking: Tracking) => unknown

const HANDLERS: Record<string, Handler> = Object.assign(
  {},
  ...Object.values(import.meta.glob<Record<string, Handler>>('./calls/*.ts', { eager: true, import: 'default' })),
)

export class Gateway {
  /** Events that wait for the renderer to be ready; null once it is. */
  private held: AppEvent[] | null = []
  private readonly running = new Set<Promise<unknown>>()

  constructor(private readonly app: AppContext) {
    ipcMain.handle(CHANNELS.call, async (event, name: unknown, args: unknown, job: unknown): Promise<Answer> => {
      try {
        if (!this.isOurs(event)) throw new Error('The call did not come from the window.')
        return { result: await this.dispatch(String(name), args, Number(job)) }
      } catch (error) {
        return { error: messageOf(error) }
      }
    })
    ipcMain.on(CHANNELS.drop, (event, paths: unknown) => {
      if (this.isOurs(event)) app.offer(z.array(z.string()).catch([]).parse(paths))
    })
  }

  send(event: AppEvent): void {
    // The rest is in the state that the renderer asks for first.
    if (this.held && (event.type === 'message' || event.type === 'files')) this.held.push(event)
    if (!this.held && !this.app.window.isDestroyed()) this.app.window.webContents.send(CHANNELS.event, event)
  }

  hold(): void {
    this.held ??= []
    for (const job of this.app.jobs.values()) job.abort()
  }

  /** Resolves once no job is running. */
  async idle(): Promise<void> {
    await Promise.allSettled(this.running)
  }

  private isOurs({ senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean {
    return !this.app.window.isDestroyed() && senderFrame === this.app.window.webContents.mainFrame
  }

  private async dispatch(name: string, raw: unknown, job: number): Promise<unknown> {
    if (!Object.hasOwn(calls, name)) throw new Error(`There is no call ${name}.`)
    const args = validate(calls[name as keyof typeof calls].args, raw) as never
    this.requireGranted(args)
    const result = await this.track(job, (tracking) =>
      isStudyCall(name)
        ? callStudy(this.app.workspace.openCrawl, name, args, tracking)
        : HANDLERS[name]!(this.app, args, tracking),
    )
    if (name === 'app.state') setImmediate(() => this.release())
    return result
  }

  private release(): void {
    const events = this.held ?? []
    this.held = null
    for (const event of events) this.send(event)
  }

  private requireGranted(args: unknown): void {
    const { path, paths, output, script } = Object(args) as Record<string, unknown>
    const areAmong = (chosen: Set<string>, ...named: unknown[]): boolean =>
      named.flat().every((name) => name === undefined || chosen.has(String(name)))
    if (!areAmong(this.app.granted, path, paths, script) || !areAmong(this.app.outputs, output)) {
      throw new Error('That file was not chosen.')
    }
  }

  /** Only a call that came with a job's number can be cancelled, and is waited for at the end. */
  private async track(job: number, start: (tracking: Tracking) => unknown): Promise<unknown> {
    const { jobs } = this.app
    const controller = new AbortController()
    const onProgress: Tracking['onProgress'] = (progress) => this.send({ type: 'progress', job, progress })
    const work = Promise.resolve(start({ signal: controller.signal, onProgress }))
    if (Number.isNaN(job)) return work
    jobs.set(job, controller)
    this.running.add(work)
    try {
      return await work
    } finally {
      jobs.delete(job)
      this.running.delete(work)
    }
  }
}
