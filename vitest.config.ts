import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    reporters: 'dot',
    maxWorkers: '100%',
    projects: [
      { test: { name: 'unit', include: ['tests/{shared,main,renderer}/**/*.test.js'], testTimeout: 60_000 } },
      { test: { name: 'soak', include: ['tests/soak/*.test.js'], testTimeout: 3_600_000 } },
    ],
  },
});
