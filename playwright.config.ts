import { defineConfig } from '@playwright/test';

export default defineConfig({
  projects: [
    { name: 'e2e', testDir: 'tests/e2e' },
    { name: 'soak', testDir: 'tests/soak/windows', timeout: 1_800_000 },
  ],
  testMatch: '*.test.js',
  timeout: 240_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'list',
});
