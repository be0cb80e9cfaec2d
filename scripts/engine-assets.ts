// Two libraries read files that lie beside them in their package. The build has to bring those along.
import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import type { Plugin } from 'vite'

const STEMMER_LOADER = /multilingual-stemmer[\\/]dist[\\/]wasm\.js$/

export const engineAssets: Plugin = {
  name: 'engine-assets',

  // The package's own loader has a top-level await, and V8 ends the whole process if a thread is stopped during one.
  load(id) {
    if (!STEMMER_LOADER.test(id)) return null
    const wasm = readFileSync(join(dirname(id), 'browser/index_bg.wasm'), 'base64')
    return `import { initSync } from './browser/index.js'
      initSync({ module: Buffer.from('${wasm}', 'base64') })
      export { Stemmer, Languages } from './browser/index.js'`
  },

  // Adobe's character maps, with their licence. Without them most Chinese, Japanese and Korean PDFs have no text.
  generateBundle() {
    const folder = join(dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json')), 'cmaps')
    for (const name of readdirSync(folder)) {
      this.emitFile({ type: 'asset', fileName: `cmaps/${name}`, source: readFileSync(join(folder, name)) })
    }
  },
}
