// What a worker process runs.
import { Worker } from 'node:worker_threads';
import { ApiError } from '#platform/http/api-error';

export interface Errand {
  file: string;
  input: unknown;
}

/** An error loses its class between processes, so a refusal travels as its parts. */
type Outcome =
  { result: unknown } | { refusal: ConstructorParameters<typeof ApiError> } | { fault: string };

export type Reply = Outcome & { memoryBytes: number };

async function outcomeOf({ file, input }: Errand): Promise<Outcome> {
  try {
    const { default: run } = (await import(file)) as { default: (input: unknown) => unknown };
    return { result: await run(input) };
  } catch (error) {
    return error instanceof ApiError
      ? { refusal: [error.statusCode, error.code, error.message, error.fields] }
      : { fault: (error as Error | undefined)?.stack ?? String(error) };
  }
}

new Worker(new URL('./watchdog.js', import.meta.url), { workerData: process.ppid }).unref();

// Ctrl-C reaches every process of the terminal, and the portal finishes its requests before it ends.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);

process.on('message', (errand: Errand) => {
  void outcomeOf(errand).then((outcome) =>
    process.send?.({ ...outcome, memoryBytes: process.memoryUsage.rss() } satisfies Reply),
  );
});
