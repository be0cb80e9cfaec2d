// The browser process. It opens the pages that the robot hands it, and asks the robot for all that they need.
import { rmSync } from 'node:fs'
import { createBirpc } from 'birpc'
import { app } from 'electron'
import type { BrowserCalls, RobotCalls } from '../protocol'
import { watchMemory } from './memory'
import { Tab } from './tab'
import { PageVisit } from './visit'

const SWITCHES = {
  // Requests are answered before they reach the network. Whatever slips past that finds no address to go to.
  'host-resolver-rules': 'MAP * ~NOTFOUND',
  'js-flags': '--max-old-space-size=512',
  'disable-features': 'BackForwardCache,SpareRendererForSitePerProcess,RenderDocument',
  'disable-gpu': '',
  'disable-dev-shm-usage': '',
  'mute-audio': '',
}

export function serveAsBrowser(): void {
  if (!process.send) return app.exit(2)
  for (const [name, value] of Object.entries(SWITCHES)) app.commandLine.appendSwitch(name, value)
  app.disableHardwareAcceleration()
  if (process.platform === 'darwin') app.setActivationPolicy('prohibited')
  app.on('window-all-closed', () => {})
  // Electron would show a dialog, and wait. The robot starts a new browser instead.
  process.on('uncaughtException', (error) => (console.error(error), app.exit(1)))
  process.on('disconnect', () => {
    try {
      rmSync(app.commandLine.getSwitchValue('user-data-dir'), { recursive: true, force: true })
    } finally {
      process.kill(process.pid, 'SIGKILL')
    }
  })

  const idle: Tab[] = []
  const calls: BrowserCalls = {
    ready: () => app.whenReady().then(watchMemory),
    async visit(visit) {
      const tab = idle.pop() ?? (await Tab.open())
      const outcome = await new PageVisit(tab, visit, (request) => robot.load(visit.id, request)).run()
      if (['hung', 'crashed', 'out-of-memory'].includes(outcome.kind)) tab.close()
      else if (await tab.reset()) idle.push(tab)
      return outcome
    },
  }
  const robot = createBirpc<RobotCalls, BrowserCalls>(calls, {
    timeout: -1,
    post: (message) => void process.send!(message, () => {}),
    on: (receive) => void process.on('message', receive),
  })
}
