// Runs the built program's commands one after another, for one worker of the journeys. A process
// for each portal would spend three seconds loading, and run all its code unoptimised.
import 'reflect-metadata';
import { runCommandLine } from '../../../backend/dist/cli/command-line.js';

const { PATH } = process.env;

process.on('message', async ({ args, settings }) => {
  process.env = { PATH, ...settings };
  await runCommandLine(args);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.removeAllListeners(signal);
  process.send({ code: process.exitCode ?? 0 });
  process.exitCode = undefined;
});
