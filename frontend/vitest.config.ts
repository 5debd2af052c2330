import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    environment: 'happy-dom',
    include: ['src/**/*.test.{ts,tsx}'],
    setupFiles: ['test/setup.ts'],
    // Loading Ant Design takes longer than a file's tests, so the files of a worker share it.
    // The set-up file resets what they share after each test.
    isolate: false,
    testTimeout: 30_000,
  },
});
