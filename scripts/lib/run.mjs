import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** The tools make a great many short-lived objects, and with more room collect them less often. */
const NODE_OPTIONS = `--max-semi-space-size=64 ${process.env.NODE_OPTIONS ?? ''}`;

/** @typedef {{ cwd?: string, env?: Record<string, string>, quiet?: boolean }} RunOptions */

/**
 * Runs a command with the project's tools on PATH, and ends this process if it fails.
 * `quiet` keeps standard output free for the command that the user asked for.
 * @param {string} command
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function run(command, args, { cwd = '.', env = {}, quiet = false } = {}) {
  const result = spawnSync(command, args, {
    cwd: path.join(ROOT, cwd),
    env: { ...process.env, NODE_OPTIONS, PATH: toolsPath(cwd), ...env },
    stdio: ['inherit', quiet ? process.stderr : 'inherit', 'inherit'],
  });
  if (result.error) console.error(`Could not run ${command}: ${result.error.message}`);
  if (result.status !== 0) process.exit(result.status ?? 1);
}

/**
 * Starts a command at the root, to run beside others. This process fails if it does.
 * @param {string} command
 * @param {string[]} args
 * @returns {Promise<boolean>} whether it succeeded
 */
export async function runBeside(command, args) {
  const child = spawn(command, args, {
    cwd: ROOT,
    env: { ...process.env, NODE_OPTIONS, PATH: toolsPath('.') },
    stdio: 'inherit',
  });
  const [status] = await once(child, 'exit');
  if (status !== 0) process.exitCode = 1;
  return status === 0;
}

/** @param {string} workspace */
export function toolsPath(workspace) {
  const folders = [workspace, '.'].map((folder) => path.join(ROOT, folder, 'node_modules/.bin'));
  return [...folders, process.env.PATH].join(path.delimiter);
}

/** @param {string} file a path under backend/dist */
export function importBuilt(file) {
  return import(pathToFileURL(path.join(ROOT, 'backend/dist', file)).href);
}
