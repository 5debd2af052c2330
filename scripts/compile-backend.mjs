// tsc with the Swagger plugin, which describes the DTOs from their types and comments.
import fs from 'node:fs';
import path from 'node:path';
import { before } from '@nestjs/swagger/plugin';
import ts from 'typescript';
import { ROOT } from './lib/run.mjs';

const backend = path.join(ROOT, 'backend');
const { config } = ts.readConfigFile(path.join(backend, 'tsconfig.json'), ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, backend);
const program = ts.createProgram(fileNames, options);
const swagger = before(
  {
    esmCompatible: true,
    introspectComments: true,
    classValidatorShim: false,
    dtoFileNameSuffix: ['.dto.ts'],
  },
  program,
);

const errors = ts.getPreEmitDiagnostics(program);
if (errors.length > 0) {
  const host = ts.createCompilerHost(options);
  console.error(ts.formatDiagnostics(errors, host));
  process.exit(1);
}

fs.rmSync(path.join(backend, 'dist'), { recursive: true, force: true });
program.emit(undefined, undefined, undefined, false, { before: [swagger] });
fs.chmodSync(path.join(backend, 'dist/main.js'), 0o755);
