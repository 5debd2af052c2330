// node scripts/e2e.mjs journeys|tours [arguments for Playwright]
import { scratchFolder } from './lib/portal-process.mjs';
import { run } from './lib/run.mjs';
import { scratchRoot } from './lib/scratch-root.mjs';
import { ensureBuilt } from './lib/steps.mjs';

const [project, ...args] = process.argv.slice(2);

ensureBuilt();
// The portals' data folders and the browsers' profiles are all made there.
process.env.TMPDIR = scratchRoot();
run('playwright', ['test', `--project=${project}`, ...args], {
  cwd: 'frontend',
  env: { RUN_FOLDER: scratchFolder() },
});
