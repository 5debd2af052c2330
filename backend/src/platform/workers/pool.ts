import PQueue from 'p-queue';
import { Piscina } from 'piscina';
import { ApiError } from '../http/api-error.js';
import { LIMITS } from '../limits.js';
import type { Errand, Outcome } from './errand.js';

const THREADS = 2;
const IDLE_MS = 60_000;

/** A thread can only run compiled files, and the tests run this one from src/. */
const compiled = (file: URL): string => file.href.replace(/\/src\/(?!.*\/(src|dist)\/)/, '/dist/');

const threads = new Piscina<Errand, Outcome>({
  filename: compiled(new URL('./errand.js', import.meta.url)),
  minThreads: 0,
  maxThreads: THREADS,
  idleTimeout: IDLE_MS,
  execArgv: [],
  // On a busy machine the thread that answers requests goes first.
  niceIncrement: 10,
  resourceLimits: { maxOldGenerationSizeMb: LIMITS.workerMegabytes },
});

/** Work waits here and not in the pool, so that its time counts from when it starts. */
const turns = new PQueue({ concurrency: THREADS });

export interface HeavyWork<Input> {
  /** A `*.worker.js` file whose default export does the work. It has no database and no Nest. */
  file: URL;
  /** What the user reads if the work runs out of time or memory. */
  tooHeavy: string;
  seconds?: number;
  /** In bytes or characters. The smallest of what is waiting goes first, so a receipt never queues behind books. */
  size: (input: Input) => number;
}

/**
 * Makes a function that runs in a worker thread, under caps on memory and time. Its input and
 * result are copied between threads, so they are plain data, and a Buffer arrives as a Uint8Array.
 * An `ApiError` that it throws reaches the caller as one.
 */
export function inWorker<Run extends (input: never) => unknown>({
  file,
  tooHeavy,
  seconds = LIMITS.workerSeconds,
  size,
}: HeavyWork<Parameters<Run>[0]>): (
  input: Parameters<Run>[0],
) => Promise<Awaited<ReturnType<Run>>> {
  const run = async (input: unknown): Promise<Outcome> => {
    const signal = AbortSignal.timeout(seconds * 1000);
    try {
      return await threads.run({ file: compiled(file), input }, { signal });
    } catch (error) {
      const isOverCap =
        signal.aborted || (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY';
      throw isOverCap ? new ApiError(422, 'too_heavy', tooHeavy) : error;
    }
  };

  return async (input): Promise<Awaited<ReturnType<Run>>> => {
    const outcome = await turns.add(() => run(input), { priority: -size(input) });
    if ('refusal' in outcome) throw new ApiError(...outcome.refusal);
    return outcome.result as Awaited<ReturnType<Run>>;
  };
}
