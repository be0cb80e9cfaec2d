import { getPriority, setPriority } from 'node:os'

let hasYielded = false

/** Lets the window go first when every core is busy. Only on Linux is a priority that of one thread. */
export function yieldToWindow(niceness = 7): void {
  if (hasYielded || process.platform !== 'linux') return
  hasYielded = true
  try {
    setPriority(Math.min(19, getPriority() + niceness))
  } catch {
    // Then it runs as it is.
  }
}
