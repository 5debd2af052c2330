// npm run -s bench:assign -- FILE: runs the portal's solver on a problem given as JSON.
import fs from 'node:fs';
import path from 'node:path';
import { timedSolve } from './lib/assignment.mjs';

const [file] = process.argv.slice(2);
if (!file) {
  console.error('Usage: npm run -s bench:assign -- FILE');
  process.exit(2);
}
const problem = JSON.parse(fs.readFileSync(path.resolve(process.env.INIT_CWD ?? '', file), 'utf8'));
console.log(JSON.stringify(await timedSolve(problem)));
