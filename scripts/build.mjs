// npm run build [-- backend|frontend]
import { runBeside } from './lib/run.mjs';
import { ensureBackendBuilt, ensureFrontendBuilt, ensureInstalled } from './lib/steps.mjs';

const [part] = process.argv.slice(2);

ensureInstalled();
if (part === 'backend') ensureBackendBuilt();
else if (part === 'frontend') ensureFrontendBuilt();
else
  await Promise.all(
    ['backend', 'frontend'].map((name) => runBeside(process.execPath, ['scripts/build.mjs', name])),
  );
