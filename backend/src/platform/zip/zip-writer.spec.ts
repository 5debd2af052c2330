import { randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { inflateRawSync } from 'node:zlib';
import { expect, it } from '@jest/globals';
import { ZipWriter } from './zip-writer.js';

const DEFLATED = 8;

it("can be read from its start with no index, as Java's ZipInputStream does", async () => {
  const files = {
    'a.pdf': randomBytes(70_000),
    'b.txt': Buffer.from('Año'),
    'c.png': Buffer.alloc(0),
  };
  const zip = new ZipWriter(new Date());
  const written = buffer(zip.output);
  for (const [name, bytes] of Object.entries(files)) await zip.add(name, [bytes]);
  zip.end();

  const found = {};
  let rest = await written;
  while (rest.toString('latin1', 0, 4) === 'PK\x03\x04') {
    expect(rest.readUInt16LE(8)).toBe(DEFLATED);
    const nameEnd = 30 + rest.readUInt16LE(26);
    const start = nameEnd + rest.readUInt16LE(28);
    const { buffer: bytes, engine } = inflateRawSync(rest.subarray(start), { info: true }) as any;
    found[rest.toString('utf8', 30, nameEnd)] = bytes;
    // The sizes follow the content, in sixteen bytes.
    rest = rest.subarray(start + engine.bytesWritten + 16);
  }
  expect(found).toEqual(files);
});
