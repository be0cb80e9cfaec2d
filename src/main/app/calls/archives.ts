import { Notification } from 'electron'
import type { archivesAppCalls } from '../../../shared/api/archives'
import type { Handlers } from '../../../shared/api/call'
import { runJob } from '../../api/desktop'
import type { AppContext } from '../context'

/** A notification that is garbage-collected no longer answers a click. */
let shown: Notification | undefined

export default {
  async 'changes.findEarlier'({ workspace, granted }) {
    const options = { file: workspace.current.path, scoring: {}, signal: new AbortController().signal, onProgress() {} }
    const path = await runJob('changes.earlier', undefined, options)
    if (path) granted.add(path)
    return path
  },
  'changes.notify'({ window }, { title, body }) {
    if (!Notification.isSupported()) return
    // Some Linux desktops read markup in it.
    shown = new Notification({ title, body: body.replace(/[<>&]/g, ' ') })
    shown.on('click', () => window.isDestroyed() || window.show())
    shown.show()
  },
} satisfies Handlers<typeof archivesAppCalls, AppContext>
