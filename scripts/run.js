// Usage: node scripts/run.js FILE.ts [ARGUMENTS]
// Runs a script of the project on Electron's Node, which reads TypeScript, with a display at hand.
import { exitWith } from '../bin/runtime/run.js'
import { runWithDisplay, setUp } from './setup.js'

exitWith(async () => {
  const electron = await setUp({ window: true })
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' }
  return runWithDisplay(electron, ['--disable-warning=ExperimentalWarning', ...process.argv.slice(2)], { env })
})
