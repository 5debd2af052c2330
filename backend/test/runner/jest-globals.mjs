// Stands for @jest/globals, which loads only under Jest's own runner.
export const { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, jest } =
  globalThis;

// The runner has no time-out. This one is only there to end a file that hangs.
const HANG_MS = 600_000;
let watchdog;
const watch = () => {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    throw new Error(`Hung at «${expect.getState().currentTestName}»`);
  }, HANG_MS).unref();
};
beforeAll(watch);
beforeEach(watch);
afterAll(() => clearTimeout(watchdog));
