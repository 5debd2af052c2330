// Format, lint, types, drift of the generated files, and the API against the releases'.
// The tests check the schema's drift.
import { phase } from './lib/phases.mjs';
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
await phase('Generated files', () => run(process.execPath, ['scripts/generate.mjs']));
const stale = GENERATED.filter((target, index) => digestOf([target]) !== before[index]);
if (stale.length > 0) {
  console.error(`Out of date, and now regenerated: ${stale.join(', ')}`);
  process.exit(1);
}

/** @type {(name: string, ...args: string[]) => Promise<boolean>} */
const script = (name, ...args) => phase(name, () => runBeside(process.execPath, args));

// Two lines of work that take about as long as each other.
const results = await Promise.all([
  (async () => [
    await script('Types and lint: frontend', 'scripts/lint.mjs', 'frontend'),
    await script('Types and lint: scripts', 'scripts/lint.mjs', 'scripts'),
  ])(),
  (async () => [
    await script('Types and lint: backend', 'scripts/lint.mjs', 'backend'),
    await phase('Format', () => runBeside('prettier', ['--check', '.'])),
    await script('OpenAPI lint', 'scripts/lint-openapi.mjs'),
    await script('Released API', 'scripts/compare-api.mjs'),
  ])(),
]);
if (results.flat().every(Boolean))
  console.log('Format, lint, types, generated files and the API are in order.');
