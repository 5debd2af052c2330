import path from 'node:path';
import ts from 'typescript';
import { ROOT } from './run.mjs';

/**
 * Loads the files of a folder's tsconfig.json.
 * @param {string} folder relative to the repository
 * @param {ts.CompilerOptions} [changes]
 */
export function programOf(folder, changes = {}) {
  const base = path.join(ROOT, folder);
  const configFilePath = path.join(base, 'tsconfig.json');
  const { config } = ts.readConfigFile(configFilePath, ts.sys.readFile);
  const { fileNames, options, errors } = ts.parseJsonConfigFileContent(
    config,
    ts.sys,
    base,
    undefined,
    configFilePath,
  );
  const host = ts.createCompilerHost(options);
  const { getSourceFile } = host;
  // Nothing reads the comments in the libraries' declarations, and they take seconds to parse.
  host.getSourceFile = (file, how, ...rest) =>
    getSourceFile(
      file,
      typeof how === 'object' && /\.d\.[cm]?ts$/.test(file)
        ? { ...how, jsDocParsingMode: ts.JSDocParsingMode.ParseNone }
        : how,
      ...rest,
    );
  return ts.createProgram(fileNames, { ...options, ...changes }, host, undefined, errors);
}

/**
 * Prints what tsc would.
 * @param {ts.Program} program
 * @returns {boolean} whether it found any error
 */
export function reportErrors(program) {
  const errors = ts.getPreEmitDiagnostics(program);
  const host = ts.createCompilerHost(program.getCompilerOptions());
  if (errors.length > 0) console.error(ts.formatDiagnostics(errors, host));
  return errors.length > 0;
}
