import PQueue from 'p-queue';
import { Piscina } from 'piscina';
import { ApiError, isTooHeavy, tooHeavy } from '../http/api-error.js';
import { LIMITS } from '../limits.js';
import type { Errand, Outcome } from './errand.js';

/** In bytes or characters. Above it, work takes the lane for long jobs. */
const LONG_WORK = 300_000;
const IDLE_MS = 60_000;

/** A thread can only run compiled files, and the tests run this one from src/. */
const compiled = (file: URL): string => file.href.replace(/\/src\/(?!.*\/(src|dist)\/)/, '/dist/');

interface Lane {
  thread: Piscina<Errand, Outcome>;
  /** Work waits here and not in the pool, so that its time counts from when it starts. */
  turns: PQueue;
  /** What waits keeps its input in memory. */
  mostWaiting: number;
}

function openLane(mostWaiting: number): Lane {
  const thread = new Piscina<Errand, Outcome>({
    filename: compiled(new URL('./errand.js', import.meta.url)),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
    execArgv: [],
    // On a busy machine the thread that answers requests goes first.
    niceIncrement: 10,
    resourceLimits: { maxOldGenerationSizeMb: LIMITS.workerMegabytes },
  });
  return { thread, turns: new PQueue({ concurrency: 1 }), mostWaiting };
}

/** A receipt never waits behind a book, and only one thread at a time can grow large. */
const LANES = { short: openLane(1000), long: openLane(30) };

export interface HeavyWork<Input> {
  /** A `*.worker.js` file whose default export does the work. It has no database and no Nest. */
  file: URL;
  /** What the user reads if the work runs out of time or memory. */
  tooHeavy: string;
  seconds?: number;
  /** In bytes or characters. It picks the lane, where the smallest of what is waiting goes first. */
  size: (input: Input) => number;
}

/**
 * Makes a function that runs in a worker thread, under caps on memory and time. Its input and
 * result are copied between threads, so they are plain data, and a Buffer arrives as a Uint8Array.
 * An `ApiError` that it throws reaches the caller as one.
 */
export function inWorker<Run extends (input: never) => unknown>({
  file,
  tooHeavy: refusal,
  seconds = LIMITS.workerSeconds,
  size,
}: HeavyWork<Parameters<Run>[0]>): (
  input: Parameters<Run>[0],
) => Promise<Awaited<ReturnType<Run>>> {
  const run = async ({ thread }: Lane, input: unknown): Promise<Outcome> => {
    const signal = AbortSignal.timeout(seconds * 1000);
    try {
      return await thread.run({ file: compiled(file), input }, { signal });
    } catch (error) {
      const isOverCap =
        signal.aborted || (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY';
      throw isOverCap ? tooHeavy(refusal) : error;
    }
  };

  return async (input): Promise<Awaited<ReturnType<Run>>> => {
    const amount = size(input);
    const lane = amount > LONG_WORK ? LANES.long : LANES.short;
    if (lane.turns.size >= lane.mostWaiting) {
      throw new ApiError(
        429,
        'too_busy',
        'El portal está preparando muchos archivos. Inténtalo de nuevo en un minuto.',
      );
    }
    const outcome = await lane.turns.add(() => run(lane, input), { priority: -amount });
    if ('refusal' in outcome) throw new ApiError(...outcome.refusal);
    return outcome.result as Awaited<ReturnType<Run>>;
  };
}

/** For work that the caller can do without. */
export async function unlessTooHeavy<Result>(work: Promise<Result>): Promise<Result | undefined> {
  try {
    return await work;
  } catch (error) {
    if (!isTooHeavy(error)) throw error;
    return undefined;
  }
}
