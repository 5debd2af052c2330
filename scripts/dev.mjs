// Watch mode: Vite serves the SPA and proxies /api to a portal that is rebuilt on each change.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT, toolsPath } from './lib/run.mjs';
import { ensureBackendBuilt } from './lib/steps.mjs';

const SPA_PORT = '5173';

ensureBackendBuilt();

const startPortal = () =>
  spawn(process.execPath, ['backend/dist/main.js', 'start', ...process.argv.slice(2)], {
    cwd: ROOT,
    env: { PUBLIC_URL: `http://localhost:${SPA_PORT}`, ...process.env },
    stdio: 'inherit',
  });

let portal = startPortal();
const vite = spawn('vite', ['--port', SPA_PORT, '--strictPort', '--clearScreen', 'false'], {
  cwd: path.join(ROOT, 'frontend'),
  env: { ...process.env, PATH: toolsPath('frontend') },
  stdio: ['ignore', 'inherit', 'inherit'],
});

async function rebuild() {
  const build = spawnSync(process.execPath, ['scripts/compile-backend.mjs'], {
    cwd: ROOT,
    stdio: 'inherit',
  });
  if (build.status !== 0) return;
  if (portal.kill()) await once(portal, 'exit');
  portal = startPortal();
}

let queue = Promise.resolve();
/** @type {NodeJS.Timeout | undefined} */
let timer;
const watcher = fs.watch(path.join(ROOT, 'backend/src'), { recursive: true }, () => {
  clearTimeout(timer);
  timer = setTimeout(() => (queue = queue.then(rebuild)), 300);
});

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => {
    clearTimeout(timer);
    watcher.close();
    vite.kill();
    portal.kill();
  });
}
