// npm runs this before it packs and when it installs from git. It builds, which needs no Electron binary.
import { existsSync } from 'node:fs'
import { exitWith } from '../bin/runtime/run.js'
import { buildSources, ELECTRON_VITE, installPackages } from './setup.js'

exitWith(async () => {
  if (!existsSync(ELECTRON_VITE)) await installPackages()
  await buildSources()
  return 0
})
