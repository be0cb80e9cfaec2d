import { readdirSync } from 'node:fs'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'

const THREADS = 'src/main/engine/threads'
const threads = readdirSync(THREADS).map((file) => [`thread-${file.replace(/\.ts$/, '')}`, `${THREADS}/${file}`])

/** The notices of the libraries in a bundle go beside it, and so into every package. */
const license = { fileName: 'LICENSES.md' }

export default defineConfig({
  main: {
    build: {
      target: 'node24',
      license,
      // Bundled libraries start faster in each thread. These two read files that lie beside them.
      externalizeDeps: false,
      rolldownOptions: {
        external: ['multilingual-stemmer', 'html-validate'],
        input: { index: 'src/main/index.ts', cli: 'src/main/cli/index.ts', ...Object.fromEntries(threads) },
        // One flat folder lets any chunk find the threads beside itself.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    build: {
      externalizeDeps: false,
      // A sandboxed preload cannot be an ES module.
      rolldownOptions: { input: { index: 'src/main/preload.ts' }, output: { format: 'cjs' } },
    },
  },
  renderer: { plugins: [react()], build: { target: 'chrome140', minify: true, license, chunkSizeWarningLimit: 1500 } },
})
