// Writes everything that is derived from the backend's code.
import fs from 'node:fs';
import path from 'node:path';
import { stringify } from 'yaml';
import { referencePage } from './lib/reference-page.mjs';
import { ROOT, importBuilt, run } from './lib/run.mjs';
import { ensureBackendBuilt } from './lib/steps.mjs';

/**
 * Leaves an unchanged file alone, since tests may be reading it.
 * @type {(file: string, text: string) => void}
 */
const write = (file, text) => {
  const target = path.join(ROOT, file);
  if (!fs.existsSync(target) || fs.readFileSync(target, 'utf8') !== text)
    fs.writeFileSync(target, text);
};
/** @type {(file: string) => Record<string, unknown>} */
const readJson = (file) => JSON.parse(fs.readFileSync(path.join(ROOT, file), 'utf8'));

ensureBackendBuilt();

const { describeApi } = await importBuilt('cli/describe-api.js');
write('openapi.yaml', stringify(await describeApi(), { aliasDuplicateObjects: false }));
run('orval', [], { cwd: 'frontend' });

write('docs/roles-and-states.md', await referencePage());

// A workspace's dependencies do not travel with the packed root, so the root repeats the server's.
const { dependencies, optionalDependencies } = readJson('backend/package.json');
write(
  'package.json',
  JSON.stringify({ ...readJson('package.json'), dependencies, optionalDependencies }, null, 2) +
    '\n',
);

run('prettier', ['--write', '--log-level', 'warn', 'package.json', 'docs/roles-and-states.md']);
