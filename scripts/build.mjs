import { ensureBuilt } from './lib/steps.mjs';

ensureBuilt();
