// A process and not a thread, because a thread that asks for too much memory at once takes the
// whole portal down with it, and nothing caps what it unpacks outside its heap.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { getPriority, setPriority } from 'node:os';
import { LIMITS, MB } from '#platform/limits';
import type { Errand, Reply } from './errand.js';

const IDLE_MS = 60_000;
/** A process gives little of its memory back, so one that has grown past this is replaced. */
const GROWN_BYTES = 200 * MB;
/** The lowest priority of all would get a seventieth of a busy core, and a long job would never end. */
const LOW_PRIORITY = 5;

/** On a busy machine the process that answers requests goes first. */
export function lowerPriorityOf({ pid }: ChildProcess): void {
  if (pid) setPriority(pid, Math.max(LOW_PRIORITY, getPriority()));
}

/** A worker can only run compiled files, and the tests run this one from src/. */
export const compiled = (file: URL): URL =>
  new URL(file.href.replace(/\/src\/(?!.*\/(src|dist)\/)/, '/dist/'));

/** Runs one errand at a time, in a process that it starts when it needs one. */
export class WorkerProcess {
  private child: ChildProcess | undefined;
  private timer: NodeJS.Timeout | undefined;

  /** Resolves to undefined if the errand was stopped for its time or its memory. */
  async run(file: URL, input: unknown, seconds: number): Promise<Reply | undefined> {
    const child = (this.child ??= this.start());
    this.stopIn(seconds * 1000);
    child.ref();
    const listeners = new AbortController();
    try {
      child.send({ file: compiled(file).href, input } satisfies Errand, () => undefined);
      const reply = await Promise.race([
        once(child, 'message', listeners).then(([message]) => message as Reply),
        once(child, 'exit', listeners).then(([code]) => {
          // Both caps end it with a signal. This code is Node's for an error that nothing caught.
          if (code === 1) throw new Error(`The worker of ${file.href} crashed`);
          return undefined;
        }),
      ]);
      if (reply && reply.memoryBytes > GROWN_BYTES) this.stop();
      return reply;
    } finally {
      listeners.abort();
      this.stopIn(IDLE_MS);
      // An idle worker must not keep the portal from ending.
      child.unref();
      child.channel?.unref();
    }
  }

  private start(): ChildProcess {
    const child = fork(compiled(new URL('./errand.js', import.meta.url)), {
      execArgv: [`--max-old-space-size=${LIMITS.workerHeapMegabytes}`],
      env: { ...process.env, NODE_OPTIONS: '' },
      serialization: 'advanced',
      stdio: 'ignore',
    });
    const forget = (): void => {
      if (this.child === child) this.child = undefined;
    };
    lowerPriorityOf(child);
    return child.on('exit', forget).on('error', forget);
  }

  private stopIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.stop(), ms).unref();
  }

  private stop(): void {
    this.child?.kill('SIGKILL');
    this.child = undefined;
  }
}
