import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../../../backend/dist/main.js', import.meta.url));

export interface Portal {
  url: string;
  dataDir: string;
  /** What it printed on starting. */
  output: string;
  stop: () => Promise<void>;
}

async function freePort() {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as net.AddressInfo;
  await once(server.close(), 'close');
  return port;
}

function scratchFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'red-fp-e2e-'));
  process.once('exit', () => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function launch(dataDir: string, flags: string[], settings = {}): Promise<Portal> {
  const port = await freePort();
  const child = spawn(process.execPath, [MAIN, 'start', ...flags], {
    env: { PATH: process.env.PATH, DATA_DIR: dataDir, PORT: String(port), ...settings },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const output = await new Promise<string>((resolve, reject) => {
    let printed = '';
    child.once('exit', () => reject(new Error(`The portal did not start: ${printed}`)));
    child.stdout.on('data', (chunk) => {
      if (printed.includes('Ctrl-C')) process.stderr.write(chunk);
      printed += chunk;
      if (printed.includes('Ctrl-C')) resolve(printed);
    });
  });
  const stop = async () => {
    if (child.kill('SIGINT')) await once(child, 'exit');
  };
  return { url: `http://127.0.0.1:${port}`, dataDir, output, stop };
}

let sampleFolder: string | undefined;

/** Making the sample data is slow, so each worker makes it once and copies it. */
async function copySampleData(dataDir: string) {
  if (!sampleFolder) {
    const folder = scratchFolder();
    await (await launch(folder, ['--demo'])).stop();
    sampleFolder = folder;
  }
  // Unlike fs.cp, it keeps the cluster's owner.
  execFileSync('cp', ['-a', `${sampleFolder}/.`, dataDir]);
}

/** The built portal, on a database of its own and with none of the caller's settings. */
export async function startPortal(flags: string[] = [], settings = {}): Promise<Portal> {
  const dataDir = scratchFolder();
  if (flags.includes('--demo')) await copySampleData(dataDir);
  return launch(dataDir, flags, settings);
}
