import { setPriority } from 'node:os'

/** Lets the window go first when every core is busy. Only on Linux is a priority that of one thread. */
export function yieldToWindow(niceness: number): void {
  try {
    if (process.platform === 'linux') setPriority(niceness)
  } catch {
    // It runs at a lower priority already.
  }
}
