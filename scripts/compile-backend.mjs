// tsc with the Swagger plugin, which describes the DTOs from their types and comments.
// With --no-check it takes under half the time, and leaves the types to `npm run check`.
import fs from 'node:fs';
import path from 'node:path';
import { before } from '@nestjs/swagger/plugin';
import { ROOT } from './lib/run.mjs';
import { programOf, reportErrors } from './lib/typescript-program.mjs';

const dist = path.join(ROOT, 'backend/dist');
const program = programOf('backend', { noCheck: process.argv.includes('--no-check') });
const swagger = before(
  {
    esmCompatible: true,
    introspectComments: true,
    classValidatorShim: false,
    dtoFileNameSuffix: ['.dto.ts'],
  },
  program,
);

if (reportErrors(program)) process.exit(1);

fs.rmSync(dist, { recursive: true, force: true });
program.emit(undefined, undefined, undefined, false, { before: [swagger] });
const styles = 'public/pages/styles';
fs.cpSync(path.join(ROOT, 'backend/src', styles), path.join(dist, styles), { recursive: true });
fs.chmodSync(path.join(dist, 'main.js'), 0o755);
