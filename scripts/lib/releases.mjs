import path from 'node:path';
import { ROOT } from './run.mjs';

/** Each folder in it has one release's API, and a backup that it made. */
export const RELEASES = path.join(ROOT, 'backend/test/releases');
