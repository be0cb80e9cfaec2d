import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    testTimeout: 60_000,
    // Worker threads run built files, so tests of the source borrow them from the build.
    env: { ORBWEAVER_THREADS: new URL('out/main/', import.meta.url).href },
    execArgv: ['--disable-warning=ExperimentalWarning'],
  },
})
