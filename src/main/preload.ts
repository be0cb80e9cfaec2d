import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { AppEvent, Bridge } from '../shared/api'
import { CHANNELS } from '../shared/api/channels'

type DroppedFile = Parameters<typeof webUtils.getPathForFile>[0]

const bridge: Bridge = {
  call: (name, args, job) => ipcRenderer.invoke(CHANNELS.call, name, args, job),
  listen: (listener) => void ipcRenderer.on(CHANNELS.event, (_, event: AppEvent) => listener(event)),
  // Only a real drop gives a File with a path, so page script cannot name files this way.
  drop: (files) =>
    ipcRenderer.send(CHANNELS.drop, (files as DroppedFile[]).map(webUtils.getPathForFile).filter(Boolean)),
}

contextBridge.exposeInMainWorld('orbweaver', bridge)
