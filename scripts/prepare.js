// npm runs this before it packs and when it installs from git. It builds, which needs no Electron binary.
import { existsSync } from 'node:fs'
import { exitWith } from '../bin/runtime/run.js'
import { buildSources, ELECTRON_VITE, installPackages } from './setup.js'

exitWith(async () => {
  const { npm_config_global: global, npm_config_install_links: copies, _PACOTE_NO_PREPARE_: gitUrl } = process.env
  // Here npm would link its temporary clone in place of the install, and fail minutes later with a missing file.
  if (gitUrl && global === 'true' && copies !== 'true') {
    throw new Error('npm needs --install-links to install globally from git. Run the same command again with it.')
  }
  if (!existsSync(ELECTRON_VITE)) await installPackages()
  await buildSources()
  await import('./types.js')
  return 0
})
