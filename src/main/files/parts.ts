// A file is written under a passing name, and takes its own only once it is complete.
import { readdir, rm } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import stubborn from 'stubborn-fs'
import { codeOf } from '../../shared/errors'

/** On Windows a virus scanner holds a new file for a moment. */
const RENAME_MS = process.platform === 'win32' ? 10_000 : 1000
const PART = /^(.*)\.(orbweaver-)?(\d+)\.part(?:-wal|-shm|-journal|-lock)?$/

const swept = new Set<string>()

/** Also removes what killed jobs left in that folder. */
export async function partFor(target: string): Promise<string> {
  const folder = dirname(target)
  // A mirror writes thousands of files into one folder.
  if (!swept.has(folder)) await sweep(folder, basename(target))
  swept.add(folder)
  return `${target}.orbweaver-${process.pid}.part`
}

export function putInPlace(part: string, target: string): Promise<void> {
  return stubborn.retry.rename({ timeout: RENAME_MS })(part, target)
}

async function sweep(folder: string, wanted: string): Promise<void> {
  const leftovers = (await readdir(folder).catch(() => [])).filter((name) => {
    const [, target, isOurs, pid] = PART.exec(name) ?? []
    // Version 0.1 left its name out, and other programs have parts too.
    return (isOurs || target === wanted) && hasEnded(Number(pid))
  })
  await Promise.allSettled(leftovers.map((name) => rm(join(folder, name))))
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0)
  } catch (error) {
    return codeOf(error) === 'ESRCH'
  }
}
