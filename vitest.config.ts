import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    testTimeout: 60_000,
    pool: 'threads',
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: '100%',
  },
});
