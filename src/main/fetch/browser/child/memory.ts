// A limit on the script heap does not reach buffers, canvases or blobs, so the processes themselves are measured.
import { app } from 'electron'
import { MEMORY_MIB } from '../protocol'

const EVERY_MS = 100
let used = new Map<number, number>()

/** In MiB, as last measured. */
export const memoryOf = (pid: number): number => used.get(pid) ?? 0

export function watchMemory(): void {
  setInterval(() => {
    used = new Map(app.getAppMetrics().map(({ pid, memory }) => [pid, memory.workingSetSize / 1024]))
    // What pages store lies in this process, and cannot be traced to one. The robot starts a new browser.
    if (memoryOf(process.pid) > 2 * MEMORY_MIB) app.exit(1)
  }, EVERY_MS)
}
