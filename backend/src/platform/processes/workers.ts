import cluster, { type Worker } from 'node:cluster';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { StartupError } from '#platform/startup-error';
import type { Briefing, ToPrimary, Topic, ToWorker } from './messages.js';

/** A worker that cannot start, as when the database is away, is tried again after this long. */
const RETRY_MS = 2000;
/** A worker that has not caught up by then does so at its next periodic read. */
const REREAD_MS = 5000;
/** It is longer than a worker gives its requests and its jobs to end. */
const STOP_MS = 30_000;

type Heard<Kind> = Extract<ToPrimary, { kind: Kind }>;

function tell(worker: Worker, message: ToWorker): void {
  // A worker that has just died is dealt with when it exits.
  worker.send(message, () => undefined);
}

/** The worker's next message that passes the test, or nothing if the worker ends first. */
function hear<Message extends ToPrimary>(
  worker: Worker,
  isAwaited: (message: ToPrimary) => boolean,
): Promise<Message | undefined> {
  return new Promise((resolve) => {
    const settle = (message?: Message): void => {
      worker.off('message', listen).off('disconnect', settle);
      resolve(message);
    };
    const listen = (message: ToPrimary): unknown =>
      isAwaited(message) && settle(message as Message);
    if (worker.isConnected()) worker.on('message', listen).on('disconnect', settle);
    else resolve(undefined);
  });
}

/** The primary process's hold on the workers that answer requests. They end by themselves if it is killed. */
export class Workers {
  /** Each living worker, with the promise that it has loaded the program. */
  private readonly living = new Map<Worker, Promise<unknown>>();
  private readonly briefed = new WeakSet<Worker>();
  private stopping = false;

  /** They start loading at once, while the primary prepares the database. */
  constructor(program: URL, count: number) {
    // Each worker accepts its own connections, so that none waits in the primary, where no worker
    // could tell how long it had waited. Deadlines depend on that: see `StallWatch`.
    cluster.schedulingPolicy = cluster.SCHED_NONE;
    cluster.setupPrimary({ exec: fileURLToPath(program), args: [] });
    for (let made = 0; made < count; made += 1) this.fork();
  }

  /** Resolves when all are listening, to what the first has to tell the operator. */
  async serve(briefing: Omit<Briefing, 'opens'>): Promise<string[]> {
    const workers = [...this.living.keys()];
    const remarks = await Promise.all(
      workers.map((worker, index) => this.brief(worker, { ...briefing, opens: index === 0 })),
    );
    for (const worker of workers) void this.keepUp(worker, { ...briefing, opens: false });
    return remarks.flat();
  }

  async stop(): Promise<void> {
    this.stopping = true;
    const workers = [...this.living.keys()];
    const signal = (name: NodeJS.Signals): void =>
      workers.forEach((worker) => worker.process.kill(name));
    signal('SIGTERM');
    const impatient = setTimeout(signal, STOP_MS, 'SIGKILL');
    await Promise.all(workers.map(endOf));
    clearTimeout(impatient);
  }

  private fork(): Worker {
    const worker = cluster.fork();
    this.living.set(
      worker,
      hear(worker, ({ kind }) => kind === 'loaded'),
    );
    // Writing to a worker as it dies must not end the primary.
    worker.on('error', () => undefined);
    return worker.on('message', (message: ToPrimary) => {
      if (message.kind === 'changed') void this.spread(worker, message.topic, message.id);
    });
  }

  private async brief(worker: Worker, briefing: Briefing): Promise<string[]> {
    await this.living.get(worker);
    tell(worker, { kind: 'serve', briefing });
    this.briefed.add(worker);
    const outcome = await hear<Heard<'serving' | 'failed'>>(
      worker,
      ({ kind }) => kind === 'serving' || kind === 'failed',
    );
    if (outcome?.kind === 'serving') return outcome.remarks;
    throw new StartupError(outcome?.message ?? 'Un proceso del portal ha terminado al arrancar.');
  }

  /** Replaces the worker each time that it ends. */
  private async keepUp(first: Worker, briefing: Briefing): Promise<void> {
    for (let worker = first; ;) {
      await endOf(worker);
      this.living.delete(worker);
      // Ctrl-C reaches the workers too, and one may end before the primary has heard it.
      await sleep(this.briefed.has(worker) ? 100 : RETRY_MS, undefined, { ref: false });
      if (this.stopping) return;
      const { pid, exitCode, signalCode } = worker.process;
      console.error(`El proceso ${pid} ha terminado (${signalCode ?? exitCode}): se inicia otro.`);
      worker = this.fork();
      await this.brief(worker, briefing).catch((error: Error) => {
        this.briefed.delete(worker);
        if (!this.stopping) console.error(error.message);
      });
    }
  }

  /** A worker that is not briefed yet will read everything afresh. */
  private async spread(from: Worker, topic: Topic, id: string): Promise<void> {
    const others = [...this.living.keys()].filter((one) => one !== from && this.briefed.has(one));
    const answers: unknown[] = [];
    const caughtUp = others.map(async (worker) => {
      tell(worker, { kind: 'reread', topic, id });
      const reply = await hear<Heard<'reread'>>(
        worker,
        (message) => message.kind === 'reread' && message.id === id,
      );
      if (reply?.answer) answers.push(reply.answer);
    });
    await Promise.race([Promise.all(caughtUp), sleep(REREAD_MS, undefined, { ref: false })]);
    tell(from, { kind: 'spread', id, answers });
  }
}

function endOf(worker: Worker): Promise<unknown> {
  return new Promise((resolve) => (worker.isDead() ? resolve(null) : worker.once('exit', resolve)));
}
