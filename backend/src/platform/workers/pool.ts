import PQueue from 'p-queue';
import { ApiError, isTooHeavy, tooHeavy } from '#platform/http/api-error';
import { LIMITS } from '#platform/limits';
import { WorkerProcess } from './worker-process.js';

/** An input with more bytes or characters than this takes the lane for long jobs. */
const LONG_WORK = 300_000;

interface Lane {
  worker: WorkerProcess;
  turns: PQueue;
  /** What waits keeps its input in memory. */
  mostWaiting: number;
}

function openLane(mostWaiting: number): Lane {
  return { worker: new WorkerProcess(), turns: new PQueue({ concurrency: 1 }), mostWaiting };
}

/** A receipt never waits behind a book. */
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
 * Makes a function that runs in a worker process, under caps on memory and time. Its input and
 * result are copied, so they are plain data. An `ApiError` that it throws reaches the caller as one.
 */
export function inWorker<Run extends (input: never) => unknown>({
  file,
  tooHeavy: refusal,
  seconds = LIMITS.workerSeconds,
  size,
}: HeavyWork<Parameters<Run>[0]>): (
  input: Parameters<Run>[0],
) => Promise<Awaited<ReturnType<Run>>> {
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
    const reply = await lane.turns.add(() => lane.worker.run(file, input, seconds), {
      priority: -amount,
    });
    if (!reply) throw tooHeavy(refusal);
    if ('refusal' in reply) throw new ApiError(...reply.refusal);
    if ('fault' in reply) throw new Error(`A worker failed. ${reply.fault}`);
    return reply.result as Awaited<ReturnType<Run>>;
  };
}

/** Wraps work that the caller can do without, so that passing a cap is no error. */
export async function unlessTooHeavy<Result>(work: Promise<Result>): Promise<Result | undefined> {
  try {
    return await work;
  } catch (error) {
    if (!isTooHeavy(error)) throw error;
    return undefined;
  }
}
