// Usage: npm test [-- unit|e2e [ARGUMENTS OF THAT RUNNER]]
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { exitWith, run } from '../bin/runtime/run.js'
import { runWithDisplay, setUp } from './setup.js'

exitWith(async () => {
  const [only, ...args] = process.argv.slice(2)
  if (only && only !== 'unit' && only !== 'e2e') throw new Error('Usage: npm test [-- unit|e2e [FILTER]]')
  const electron = await setUp({ window: only !== 'unit', programs: ['openssl', 'redis-server'] })
  // The tests start the same build hundreds of times.
  const cache = (process.env.NODE_COMPILE_CACHE = mkdtempSync(join(tmpdir(), 'orbweaver-compiled-')))
  process.on('exit', () => rmSync(cache, { recursive: true, force: true }))
  // Unit tests run on Electron's own Node, which is the runtime that ships.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' }
  const unit = only === 'e2e' ? 0 : await run(electron, ['node_modules/vitest/vitest.mjs', 'run', ...args], { env })
  const e2e =
    only === 'unit'
      ? 0
      : await runWithDisplay(process.execPath, ['node_modules/@playwright/test/cli.js', 'test', ...args])
  return unit || e2e
})
