import { jest } from '@jest/globals';
import { runCommandLine } from '#cli/command-line';
import type { Settings } from './portal-process.js';

/**
 * Runs a command that ends by itself, such as `backup`, in the test's own process, which saves the
 * three seconds that a new one takes to load. A test of what needs a process of its own, such as a
 * signal or a second portal, uses `Command`.
 */
export async function runHere(settings: Settings, ...args: string[]) {
  const outcome = { code: 0, stdout: '', stderr: '' };
  const signals = ['SIGINT', 'SIGTERM'] as const;
  const listening = signals.flatMap((signal) => process.listeners(signal));
  const replaced = [
    jest.spyOn(console, 'log').mockImplementation((line) => (outcome.stdout += `${line}\n`)),
    jest.spyOn(console, 'error').mockImplementation((line) => (outcome.stderr += `${line}\n`)),
  ];
  const { env } = process;
  process.env = { PATH: env.PATH, ...settings };
  try {
    await runCommandLine(args);
    return { ...outcome, code: Number(process.exitCode ?? 0) };
  } finally {
    Object.assign(process, { env, exitCode: undefined });
    for (const spy of replaced) spy.mockRestore();
    // Otherwise the test's process would no longer end on a signal.
    for (const signal of signals)
      for (const listener of process.listeners(signal))
        if (!listening.includes(listener)) process.off(signal, listener);
  }
}
