import { importBuilt } from './lib/run.mjs';
import { ensureBuilt } from './lib/steps.mjs';

ensureBuilt();
// In this same process, so that signals reach the portal itself.
await importBuilt('main.js');
