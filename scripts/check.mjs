// Format, lint, types, and drift of the generated files. The tests check the schema's drift.
import { run } from './lib/run.mjs';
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

run('prettier', ['--check', '.']);
run('eslint', ['--max-warnings', '0', '.']);
for (const project of ['backend', 'frontend', 'scripts']) run('tsc', ['--noEmit', '-p', project]);
console.log('Format, lint, types and generated files are in order.');
