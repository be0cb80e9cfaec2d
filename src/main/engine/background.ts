import { getPriority, setPriority } from 'node:os'

const NICENESS = 7

/** Lets the window go first when every core is busy. Only on Linux is a priority that of one thread. */
export function yieldToWindow(): void {
  try {
    if (process.platform === 'linux') setPriority(Math.min(19, getPriority() + NICENESS))
  } catch {
    // Then it runs as it is.
  }
}
