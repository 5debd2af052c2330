// Format, lint, types, drift of the generated files, and the API against the releases'.
// The tests check the schema's drift.
import { run, runBeside } from './lib/run.mjs';
import { digestOf, ensureInstalled } from './lib/steps.mjs';

const GENERATED = [
  'openapi.yaml',
  'frontend/src/api/generated',
  'docs/roles-and-states.md',
  'package.json',
];

ensureInstalled();

const before = GENERATED.map((target) => digestOf([target]));
run(process.execPath, ['scripts/generate.mjs']);
const stale = GENERATED.filter((target, index) => digestOf([target]) !== before[index]);
if (stale.length > 0) {
  console.error(`Out of date, and now regenerated: ${stale.join(', ')}`);
  process.exit(1);
}

// ESLint takes as long as all the rest.
const linting = runBeside('eslint', ['--max-warnings', '0', '.']);
const results = [await runBeside('prettier', ['--check', '.'])];
results.push(await runBeside(process.execPath, ['scripts/lint-openapi.mjs']));
results.push(await runBeside(process.execPath, ['scripts/compare-api.mjs']));
// Generating has compiled the backend, which checks its types.
for (const project of ['frontend', 'scripts'])
  results.push(await runBeside('tsc', ['--noEmit', '-p', project]));
if ((await linting) && results.every(Boolean))
  console.log('Format, lint, types, generated files and the API are in order.');
