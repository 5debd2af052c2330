// npm runs this to pack the portal and to install it from a git URL, which both need it built.
// It also runs it after installing a checkout's own dependencies, which does not.
import path from 'node:path';
import { ROOT } from './lib/run.mjs';
import { ensureBuilt } from './lib/steps.mjs';

const { npm_command: command = '', INIT_CWD: calledFrom = ROOT } = process.env;
const inCheckout = !path.relative(ROOT, calledFrom).startsWith('..');

if (!inCheckout || ['pack', 'publish'].includes(command)) ensureBuilt();
