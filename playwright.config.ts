import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '*.spec.ts',
  timeout: 180_000,
  expect: { timeout: 20_000 },
  // A window mostly waits, so two cores carry two at once.
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
})
