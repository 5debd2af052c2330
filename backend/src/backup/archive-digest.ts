// An archive is a ZIP whose comment, its last 64 bytes, is the SHA-256 of all that comes before.
import { createHash } from 'node:crypto';

export const DIGEST_BYTES = 64;

/** Passes on all but the comment, and ends with that comment and with what it should be. */
async function* beforeComment(
  zip: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array, { comment: string; digest: string }> {
  const hash = createHash('sha256');
  let tail = Buffer.alloc(0);
  for await (const chunk of zip) {
    const bytes = Buffer.concat([tail, chunk]);
    const body = bytes.subarray(0, -DIGEST_BYTES);
    tail = bytes.subarray(-DIGEST_BYTES);
    hash.update(body);
    if (body.length > 0) yield body;
  }
  return { comment: tail.toString('latin1'), digest: hash.digest('hex') };
}

/** Puts the digest in the place of a ZIP's comment, which must be of that length. */
export async function* withDigest(zip: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  const { digest } = yield* beforeComment(zip);
  yield Buffer.from(digest);
}

export async function isIntact(archive: AsyncIterable<Uint8Array>): Promise<boolean> {
  const reading = beforeComment(archive);
  for (;;) {
    const { done, value } = await reading.next();
    if (done) return value.comment === value.digest;
  }
}
