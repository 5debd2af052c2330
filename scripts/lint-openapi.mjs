// Redocly's recommended rules, with every warning taken as an error.
import path from 'node:path';
import { createConfig, formatProblems, getTotals, lint } from '@redocly/openapi-core';
import { ROOT } from './lib/run.mjs';

const config = await createConfig({
  extends: ['recommended-strict'],
  rules: {
    // The project states no licence.
    'info-license': 'off',
    // In OpenAPI 3.0, an `allOf` of one is the way to describe a reference or let it be null.
    'no-illogical-composition-keywords': 'off',
  },
});
const problems = await lint({ ref: path.join(ROOT, 'openapi.yaml'), config });
if (problems.length > 0) {
  formatProblems(problems, { format: 'stylish', maxProblems: 500, totals: getTotals(problems) });
  process.exitCode = 1;
}
