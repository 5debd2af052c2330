// Set-up steps that repeat only when their inputs have changed. They use nothing but Node,
// because they run before anything is installed.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT, run } from './run.mjs';

// Inside `npm install -g` of a git URL, npm would inherit where that one installs.
const HERE = ['--global=false', '--prefix', ROOT];

export function ensureInstalled() {
  step('Instalando dependencias', ['package-lock.json'], 'node_modules', () =>
    run('npm', ['ci', '--include=dev', '--no-audit', '--no-fund', ...HERE], { quiet: true }),
  );
}

export function ensureBackendBuilt() {
  ensureInstalled();
  const inputs = [
    'backend/src',
    'backend/tsconfig.json',
    'tsconfig.base.json',
    'scripts/compile-backend.mjs',
    'scripts/lib/typescript-program.mjs',
  ];
  step('Compilando el servidor', [...inputs, 'package-lock.json'], 'backend/dist', () =>
    // The compiler ends before V8's optimiser would repay its own cost.
    run(process.execPath, ['--no-opt', 'scripts/compile-backend.mjs', '--no-check'], {
      quiet: true,
    }),
  );
}

export function ensureBuilt() {
  ensureBackendBuilt();
  ensureFrontendBuilt();
}

export function ensureFrontendBuilt() {
  ensureInstalled();
  const inputs = ['src', 'public', 'index.html', 'vite.config.ts'].map((f) => `frontend/${f}`);
  const shared = [
    'backend/src/platform/text',
    'backend/src/platform/limits.ts',
    'backend/src/platform/palette.ts',
    'backend/src/platform/public-paths.ts',
    'backend/src/files/file-formats.ts',
    'package-lock.json',
  ];
  step('Compilando la interfaz', [...inputs, ...shared], 'frontend/dist', () =>
    run('vite', ['build', '--logLevel', 'warn'], {
      cwd: 'frontend',
      env: { NODE_ENV: 'production' },
      quiet: true,
    }),
  );
}

/**
 * @param {string} label
 * @param {string[]} inputs
 * @param {string} output the folder that the step makes; it keeps the stamp
 * @param {() => void} work
 */
function step(label, inputs, output, work) {
  const stamp = path.join(ROOT, output, '.stamp');
  const digest = digestOf(inputs);
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === digest) return;
  console.error(`${label}…`);
  fs.rmSync(stamp, { force: true });
  work();
  fs.writeFileSync(stamp, digest);
}

/** @param {string[]} inputs files and folders, relative to the repository */
export function digestOf(inputs) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesOf)) {
    hash.update(file).update(fs.readFileSync(path.join(ROOT, file)));
  }
  return hash.digest('hex');
}

/**
 * @param {string} input
 * @returns {string[]}
 */
function filesOf(input) {
  const absolute = path.join(ROOT, input);
  if (!fs.existsSync(absolute) || /\.(spec|test)\.tsx?$/.test(input)) return [];
  if (!fs.statSync(absolute).isDirectory()) return [input];
  const entries = fs.readdirSync(absolute).sort();
  return entries.flatMap((entry) => filesOf(`${input}/${entry}`));
}
