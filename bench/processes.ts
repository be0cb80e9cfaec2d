// What a process and all that it started have used, as Linux reports it.
import { readdirSync, readFileSync } from 'node:fs'

const TICKS_A_SECOND = 100

function read(pid: number, file: string) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8')
  } catch {
    // It has just ended.
    return ''
  }
}

const statOf = (pid: number) =>
  read(pid, 'stat')
    .replace(/^.*\) /s, '')
    .split(' ')
    .map(Number)

function treeOf(root: number) {
  const parents = readdirSync('/proc').flatMap((name) =>
    Number(name) ? [[Number(name), statOf(Number(name))[1]]] : [],
  )
  const tree = [root]
  for (const member of tree) for (const [pid, parent] of parents) if (parent === member) tree.push(pid)
  return tree
}

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0)

/** Proportional set size, in which a page of memory that several processes share counts once. */
export const mibOf = (root: number) =>
  sum(treeOf(root).map((pid) => Number(/^Pss: +(\d+)/m.exec(read(pid, 'smaps_rollup'))?.[1] ?? 0))) / 1024

/** With the time of children that have ended. */
export const cpuOf = (root: number) => sum(treeOf(root).flatMap((pid) => statOf(pid).slice(11, 15))) / TICKS_A_SECOND
