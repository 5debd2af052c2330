// npm test [-- backend|frontend [arguments for jest or vitest]]
import { phase } from './lib/phases.mjs';
import { run } from './lib/run.mjs';
import { ensureBackendBuilt } from './lib/steps.mjs';

const [only, ...args] = process.argv.slice(2);
if (only && !['backend', 'frontend'].includes(only)) {
  console.error('Usage: npm test [-- backend|frontend [FILTER]]');
  process.exit(2);
}

// Some tests start the compiled portal as a process of its own.
await phase('Build', ensureBackendBuilt);

const env = { NODE_ENV: 'test' };
if (only !== 'frontend')
  await phase('Backend tests', () => run('jest', args, { cwd: 'backend', env }));
if (only !== 'backend')
  await phase('Frontend tests', () => run('vitest', ['run', ...args], { cwd: 'frontend', env }));
