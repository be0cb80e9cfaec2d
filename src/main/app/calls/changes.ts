import { existsSync } from 'node:fs'
import { Notification } from 'electron'
import type { changesAppCalls } from '../../../shared/api/changes'
import type { Handlers } from '../../../shared/api/call'
import { filesOf, type Repeat } from '../../../shared/repeats'
import { earlierVisit } from '../../api/changes'
import type { AppContext, Tracking } from '../context'

/** A notification that is garbage-collected no longer answers a click. */
let shown: Notification | undefined

const pathsOf = (repeat: Repeat): string[] => filesOf(repeat).concat(repeat.script ?? [])

export default {
  async 'changes.findEarlier'({ workspace, granted }) {
    const path = await earlierVisit(workspace.current.path)
    if (path) granted.add(path)
    return path
  },

  async 'changes.visit'(_, { paths, ...given }, control) {
    if (!paths.some((path) => existsSync(path))) return { isLost: true }
    const { continueSeries } = await import('../../api/recrawl')
    // The new crawl shows the robot's warnings when it is opened.
    const options = { ...control, ...given, onWarning() {} }
    const { changes, notice, remarks } = await continueSeries(paths, options)
    if (!changes) throw new Error(notice?.text ?? 'The visit could not be finished.')
    return { summary: changes, remarks }
  },

  'changes.repeats'({ preferences, granted }) {
    const { repeats } = preferences.values
    for (const path of repeats.flatMap(pathsOf)) granted.add(path)
    return repeats
  },

  'changes.saveRepeats'({ preferences, granted }, repeats) {
    // These are granted again at the next start.
    if (!repeats.flatMap(pathsOf).every((path) => granted.has(path))) throw new Error('That file was not chosen.')
    preferences.update({ repeats })
  },

  'changes.notify'({ window }, { title, body }) {
    const callAttention = (): void => void (window.isDestroyed() || window.isFocused() || window.flashFrame(true))
    if (!Notification.isSupported()) return callAttention()
    // Some Linux desktops read markup in it.
    shown = new Notification({ title, body: body.replace(/[<>&]/g, ' ') })
    shown.on('click', () => window.isDestroyed() || window.show())
    // macOS refuses the notifications of an unsigned application.
    shown.on('failed', callAttention)
    shown.show()
  },
} satisfies Handlers<typeof changesAppCalls, AppContext, [Tracking]>
