import { readdirSync } from 'node:fs'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'
import { engineAssets } from './scripts/engine-assets.ts'
import { libraryEntry } from './scripts/library.ts'
import { notices } from './scripts/notices.ts'
import { readersMapScript } from './scripts/readers-map.ts'

const THREADS = 'src/main/runtime/threads'
const threads = readdirSync(THREADS).map((file) => [`thread-${file.replace(/\.ts$/, '')}`, `${THREADS}/${file}`])

const mainNotices = notices()
const windowNotices = notices()

export default defineConfig({
  main: {
    plugins: [mainNotices.collect, mainNotices.write, libraryEntry, engineAssets, readersMapScript],
    build: {
      target: 'node24',
      // Bundled libraries start faster in each thread. This one reads files that lie beside it.
      externalizeDeps: false,
      rolldownOptions: {
        preserveEntrySignatures: 'allow-extension',
        external: ['html-validate'],
        input: {
          index: 'src/main/index.ts',
          cli: 'src/main/cli/index.ts',
          library: 'src/main/api/index.ts',
          ...Object.fromEntries(threads),
        },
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
  renderer: {
    plugins: [react(), windowNotices.collect, windowNotices.write],
    worker: { plugins: () => [windowNotices.collect] },
    build: { target: 'chrome140', minify: true, chunkSizeWarningLimit: 1500 },
  },
})
