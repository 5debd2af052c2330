import { run } from './lib/run.mjs';
import { ensureBuilt } from './lib/steps.mjs';

ensureBuilt();
run('playwright', ['test', ...process.argv.slice(2)], { cwd: 'frontend' });
