import fs from 'node:fs';
import os from 'node:os';

const MEMORY = '/dev/shm';
const NEEDED_BYTES = 6 * 2 ** 30;

/**
 * Where tests keep what they throw away. Each database is hundreds of files, which are far quicker
 * to make and delete in memory. The bundled PostgreSQL runs from there, so it must allow programs.
 */
export function scratchRoot() {
  if (process.env.TMPDIR || process.platform !== 'linux' || !fs.existsSync(MEMORY))
    return os.tmpdir();
  const { bavail, bsize } = fs.statfsSync(MEMORY);
  const hasRoom = Math.min(bavail * bsize, process.availableMemory()) > NEEDED_BYTES;
  const runsPrograms = !/ \/dev\/shm .*noexec/.test(fs.readFileSync('/proc/mounts', 'utf8'));
  return hasRoom && runsPrograms ? MEMORY : os.tmpdir();
}
