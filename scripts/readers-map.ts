// Builds the script of the readers' map as one small file beside the engine, which copies it into each such export.
import { build, type Plugin, type Rolldown } from 'vite'

const BANNER = '/* Orbweaver (MIT), with d3-color, d3-interpolate and d3-scale-chromatic (ISC, © Mike Bostock). */\n'

export const readersMapScript: Plugin = {
  name: 'readers-map-script',
  async generateBundle() {
    const [{ output }] = (await build({
      configFile: false,
      logLevel: 'warn',
      build: {
        write: false,
        target: ['es2020', 'safari14'],
        lib: { entry: 'src/renderer/readers-map/main.ts', formats: ['iife'], name: 'readersMap' },
      },
    })) as [Rolldown.RolldownOutput]
    const source = BANNER + output[0].code
    if (/<\/script|<!--/i.test(source)) this.error('The script of the readers’ map would end its own element.')
    this.emitFile({ type: 'asset', fileName: 'readers-map-page.js', source })
  },
}
