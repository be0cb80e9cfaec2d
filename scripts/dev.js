import { sandboxFlags } from '../bin/runtime/electron.js'
import { exitWith, run } from '../bin/runtime/run.js'
import { hasDisplay } from '../bin/runtime/system.js'
import { ELECTRON_VITE, setUp } from './setup.js'

exitWith(async () => {
  if (!hasDisplay()) throw new Error('There is no display for the window.')
  await setUp({ build: false })
  return run(process.execPath, [ELECTRON_VITE, 'dev', '--watch', '--', ...sandboxFlags(), ...process.argv.slice(2)])
})
