/** @type {import('jest').Config} */
export default {
  roots: ['<rootDir>/src', '<rootDir>/test'],
  testMatch: ['**/*.spec.ts'],
  // Jest's own runner would load Nest, TypeORM and the portal again for each file.
  runner: '<rootDir>/test/runner/runner.mjs',
  transform: {},
  setupFiles: ['<rootDir>/test/runner/register.mjs'],
  testSequencer: '<rootDir>/test/runner/sequencer.mjs',
  globalSetup: '<rootDir>/test/runner/global-setup.mjs',
  globalTeardown: '<rootDir>/test/runner/global-teardown.mjs',
  // Much of the time goes in waiting for other processes, so two cores keep three workers busy.
  maxWorkers: 3,
};
