import { setImmediate } from 'node:timers/promises';

const TURN_MS = 10;

/** For a long loop that has to stay on the main thread: other requests are served every few milliseconds. */
export async function* inTurns<Item>(
  items: Iterable<Item> | AsyncIterable<Item>,
): AsyncGenerator<Item> {
  let since = performance.now();
  for await (const item of items) {
    yield item;
    if (performance.now() - since < TURN_MS) continue;
    await setImmediate();
    since = performance.now();
  }
}

export async function mapInTurns<Item, Result>(
  items: Iterable<Item>,
  change: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  // It does not use `inTurns`, whose promise for each item costs more than most changes.
  let since = performance.now();
  for (const item of items) {
    results.push(change(item));
    if (performance.now() - since < TURN_MS) continue;
    await setImmediate();
    since = performance.now();
  }
  return results;
}

export async function flatMapInTurns<Item, Result>(
  items: Iterable<Item>,
  change: (item: Item) => Result | readonly Result[],
): Promise<Result[]> {
  const results: Result[] = [];
  await mapInTurns(items, (item) => {
    const result = change(item);
    // V8's `flatMap` takes several times as long as this.
    if (Array.isArray(result)) for (const one of result as Result[]) results.push(one);
    else results.push(result as Result);
  });
  return results;
}
