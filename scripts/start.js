import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { root } from '../bin/runtime/host.js'
import { exitWith, run } from '../bin/runtime/run.js'
import { hasDisplay } from '../bin/runtime/system.js'
import { setUp } from './setup.js'

/** @type {(...args: string[]) => Promise<number>} */
const orbweaver = (...args) =>
  run(process.execPath, [join(root, 'bin/orbweaver.js'), ...args], { cwd: process.env.INIT_CWD })

exitWith(async () => {
  await setUp()
  const args = process.argv.slice(2)
  if (hasDisplay() || args.length) return orbweaver(...args)

  console.error('There is no display, so the window cannot open. Crawling the sample web here instead.\n')
  const folder = mkdtempSync(join(tmpdir(), 'orbweaver-'))
  try {
    return await orbweaver('sample', '-o', join(folder, 'sample.orb'))
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
})
