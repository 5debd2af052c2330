import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ROOT } from '../lib/run.mjs';

const FIRST_RELEASE = '0dd2962';

/** Builds the first release in the user's cache folder, once, and returns its program. */
export function releasedProgram() {
  const cache = process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache');
  const folder = path.join(cache, 'red-fp', `release-${FIRST_RELEASE}`);
  const built = path.join(folder, '.built');
  if (!fs.existsSync(built)) {
    console.error(`Building the first release in ${folder}…`);
    fs.mkdirSync(folder, { recursive: true });
    const input = execFileSync('git', ['archive', FIRST_RELEASE], {
      cwd: ROOT,
      maxBuffer: 2 ** 30,
    });
    execFileSync('tar', ['-x'], { cwd: folder, input });
    // Its own script installs its own dependencies.
    execFileSync(process.execPath, ['scripts/build.mjs', 'backend'], {
      cwd: folder,
      env: { ...process.env, INIT_CWD: folder },
      stdio: ['ignore', process.stderr, process.stderr],
    });
    fs.writeFileSync(built, '');
  }
  return path.join(folder, 'backend/dist/main.js');
}
