#!/usr/bin/env node
// Opens the window, or runs a command on Electron's own Node, so that the host needs only Node 20.
import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { ensureElectron, sandboxFlags } from './runtime/electron.js'
import { requireNode, root } from './runtime/host.js'
import { exitWith, run, runCommand } from './runtime/run.js'
import { ensureSystemPackages, explainSandbox, hasDisplay } from './runtime/system.js'

const cli = join(root, 'out/main/cli.js')
const args = process.argv.slice(2)

exitWith(async () => {
  requireNode()
  if (!existsSync(cli))
    throw new Error(
      existsSync(join(root, 'src'))
        ? `Orbweaver is not built yet. Run "npm start" in ${root}.`
        : 'Orbweaver was installed from git without being built. Install it again without --ignore-scripts.',
    )
  const electron = ensureElectron()
  // Name look-ups share this pool, and with Node's four threads a slow name server would hold other hosts back.
  const { ELECTRON_RUN_AS_NODE: _, ...env } = /** @type {NodeJS.ProcessEnv} */ ({
    UV_THREADPOOL_SIZE: '32',
    ...process.env,
  })

  if (args.length === 0 || (args.length === 1 && /\.orb$/i.test(args[0] ?? ''))) {
    if (args[0] && !existsSync(args[0])) {
      console.error(`${args[0]} does not exist.`)
      return 2
    }
    if (!hasDisplay()) throw new Error('There is no display for the window. "orbweaver --help" lists the commands.')
    ensureSystemPackages(electron, { install: false })
    const status = await run(electron, [...sandboxFlags(), root, ...args.map((file) => resolve(file))], { env })
    if (status) explainSandbox(electron)
    return status
  }

  const status = await runCommand(electron, ['--disable-warning=ExperimentalWarning', cli, ...args], env)
  // 127 is the loader's status for a missing library; looking only now keeps every other start quick.
  if (status === 127) ensureSystemPackages(electron, { install: false })
  return status
})
