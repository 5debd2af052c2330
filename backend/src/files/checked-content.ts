import { Meter } from '#platform/storage/measure';

/** A file up to this size is checked whole before any of it is sent. */
const CHECKED_FIRST_BYTES = 4 * 1024 * 1024;

export class AlteredContent extends Error {}

/**
 * Passes a content on, but always keeps its last chunk until the digest has matched. So an altered
 * one ends in `AlteredContent` before it is whole, and a small one before it has begun.
 */
export async function* checkedContent(
  content: AsyncIterable<Uint8Array>,
  expected: { size: number; sha256: string | null },
): AsyncGenerator<Uint8Array, void> {
  const meter = new Meter();
  let held: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of content) {
    size += chunk.length;
    if (size > expected.size) throw new AlteredContent();
    meter.add(chunk);
    if (size > CHECKED_FIRST_BYTES && chunk.length > 0) {
      yield* held;
      held = [];
    }
    held.push(chunk);
  }
  if (size !== expected.size || (expected.sha256 && meter.reading.sha256 !== expected.sha256))
    throw new AlteredContent();
  yield* held;
}

/** From `start` to `end`, both included. It reads all the rest too, and keeps its last piece until that has passed the check. */
export async function* partOf(
  checked: AsyncIterable<Uint8Array>,
  { start, end }: { start: number; end: number },
): AsyncGenerator<Uint8Array, void> {
  let held: Uint8Array | undefined;
  let offset = 0;
  for await (const chunk of checked) {
    const piece = chunk.subarray(Math.max(0, start - offset), Math.max(0, end + 1 - offset));
    offset += chunk.length;
    if (piece.length === 0) continue;
    if (held) yield held;
    held = piece;
  }
  if (held) yield held;
}
