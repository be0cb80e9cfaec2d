// Builds the door by which `import 'orbweaver'` enters.
import type { Plugin } from 'vite'

/** Node links a module's imports before it runs any of it, so the check of its version must stand in a file before. */
export const libraryEntry: Plugin = {
  name: 'library-entry',
  generateBundle(_, bundle) {
    const library = bundle['library.js']
    if (library?.type !== 'chunk') throw new Error('The build has no library.js.')
    const source = `import { createRequire } from 'node:module'
if (parseInt(process.versions.node) < 24) {
  throw new Error(\`Orbweaver as a library needs Node 24 or later, and this is \${process.version}; its commands need only Node 20.19.\`)
}
export const { ${library.exports.join(', ')} } = createRequire(import.meta.url)('./library.js')
`
    this.emitFile({ type: 'asset', fileName: 'orbweaver.js', source })
  },
}
