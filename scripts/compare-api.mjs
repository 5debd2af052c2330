// node scripts/compare-api.mjs [FILE]: fails if openapi.yaml would break a program written for a release.
import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { apiCompare } from 'api-smart-diff';
import { parse } from 'yaml';
import { RELEASES } from './lib/releases.mjs';
import { ROOT } from './lib/run.mjs';

/** @param {import('api-smart-diff').Diff} change */
function breaks({ type, action, path: place }) {
  // A schema counts where an operation uses it, which is also where its direction is known.
  if (place[0] !== 'paths') return false;
  // The library lets an optional field go, but a program that sends or reads it would notice.
  if (action === 'remove' && place.at(-2) === 'properties') return true;
  // A reply may gain a value, such as a new kind of task.
  if (action === 'add' && place.at(-2) === 'enum') return false;
  return type === 'breaking';
}

const current = parse(fs.readFileSync(process.argv[2] ?? path.join(ROOT, 'openapi.yaml'), 'utf8'));

for (const release of fs.readdirSync(RELEASES)) {
  const packed = fs.readFileSync(path.join(RELEASES, release, 'openapi.yaml.gz'));
  const { diffs } = apiCompare(parse(gunzipSync(packed).toString()), current);
  for (const { action, path: place } of diffs.filter(breaks)) {
    console.error(`Breaks programs written for ${release}: ${action} ${place.slice(1).join(' ')}`);
    process.exitCode = 1;
  }
}
