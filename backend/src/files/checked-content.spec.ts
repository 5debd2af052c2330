import { createHash, randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { expect, it } from '@jest/globals';
import { AlteredContent, checkedContent } from './checked-content.js';

const MB = 1024 * 1024;

async function deliver(original: Buffer[], stored: Buffer[]) {
  const whole = Buffer.concat(original);
  const expected = { size: whole.length, sha256: createHash('sha256').update(whole).digest('hex') };
  let delivered = 0;
  try {
    for await (const chunk of checkedContent(Readable.from(stored), expected))
      delivered += chunk.length;
    return { missing: whole.length - delivered, refused: false };
  } catch (error) {
    return { missing: whole.length - delivered, refused: error instanceof AlteredContent };
  }
}

it.each([1, 6])('never gives all of %i MB that have changed, shrunk or grown', async (count) => {
  const chunks = Array.from({ length: count }, () => randomBytes(MB));
  expect(await deliver(chunks, chunks)).toEqual({ missing: 0, refused: false });
  for (const stored of [
    [randomBytes(MB), ...chunks.slice(1)],
    chunks.slice(1),
    [...chunks, Buffer.from(' ')],
  ]) {
    const { missing, refused } = await deliver(chunks, stored);
    expect([refused, missing >= MB]).toEqual([true, true]);
  }
});
