// node scripts/lint.mjs backend|frontend|scripts
// Checks one folder's types and lints it. ESLint is given the compiler's program, in which the
// types are already worked out: alone, it would load everything and work them out again.
import { ESLint } from 'eslint';
import { ROOT } from './lib/run.mjs';
import { programOf, reportErrors } from './lib/typescript-program.mjs';

const WORKSPACES = ['backend', 'frontend'];

const [folder = ''] = process.argv.slice(2);
const program = programOf(folder);
if (reportErrors(program)) process.exitCode = 1;

const isWorkspace = WORKSPACES.includes(folder);
const eslint = new ESLint({
  cwd: ROOT,
  // All that is outside the workspaces goes with the scripts.
  ignorePatterns: isWorkspace ? [] : WORKSPACES.map((name) => `${name}/`),
  overrideConfig: {
    files: [`${folder}/src/**/*.{ts,tsx}`],
    ignores: ['**/*.{spec,test}.{ts,tsx}'],
    languageOptions: { parserOptions: { projectService: false, programs: [program] } },
  },
});
const results = await eslint.lintFiles(isWorkspace ? folder : '.');
if (results.some(({ messages }) => messages.length > 0)) {
  console.error(await (await eslint.loadFormatter()).format(results));
  process.exitCode = 1;
}
