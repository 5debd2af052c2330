import { createHash } from 'node:crypto';

export interface Measure {
  size: number;
  sha256: string;
}

/** Works out the size and digest of what passes through it. */
export class Meter {
  private readonly hash = createHash('sha256');
  private size = 0;

  async *pass(
    content: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  ): AsyncIterable<Uint8Array> {
    for await (const chunk of content) {
      this.add(chunk);
      yield chunk;
    }
  }

  add(chunk: Uint8Array): void {
    this.size += chunk.length;
    this.hash.update(chunk);
  }

  get reading(): Measure {
    return { size: this.size, sha256: this.hash.copy().digest('hex') };
  }
}

export async function measure(content: AsyncIterable<Uint8Array>): Promise<Measure> {
  const meter = new Meter();
  for await (const chunk of content) meter.add(chunk);
  return meter.reading;
}
