import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    testTimeout: 60_000,
    // Most tests wait for a server or a process, so two cores carry two files at once.
    maxWorkers: '100%',
    // Worker threads run built files, so tests of the source borrow them from the build.
    env: { ORBWEAVER_THREADS: new URL('out/main/', import.meta.url).href },
    execArgv: ['--disable-warning=ExperimentalWarning'],
  },
})
