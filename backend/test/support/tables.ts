import fs from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import type { Agent } from './http.js';

/** A small file as another program saves it, with invented people. */
export function inputFile(name: string): Buffer {
  return fs.readFileSync(new URL(`../inputs/${name}`, import.meta.url));
}

export function importFile(
  by: Agent,
  path: string,
  file: string | Buffer,
  options: Record<string, string | number | boolean> = {},
) {
  return by.post(`/api/${path}/import`).field(options).attach('file', Buffer.from(file), 'datos');
}

export async function exportFile(by: Agent, path: string, format: string): Promise<Buffer> {
  return (await by.get(`/api/${path}/export?format=${format}`).responseType('blob').expect(200))
    .body;
}

export function zipOf(files: Record<string, string | Buffer>): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [path, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), path);
  zip.end();
  return buffer(zip.outputStream);
}
