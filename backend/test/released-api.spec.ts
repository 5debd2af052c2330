import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from '@jest/globals';
import { parse } from 'yaml';
import { scratchFolder } from './support/scratch.js';

const inRepository = (file: string) => fileURLToPath(new URL(`../../${file}`, import.meta.url));

it('reports each kind of break against the released API, and no addition', () => {
  const api = parse(fs.readFileSync(inRepository('openapi.yaml'), 'utf8'));
  const { schemas } = api.components;
  delete api.paths['/api/proyectos/{id}/readmit'];
  delete schemas.RectifyDto.properties.amount;
  delete schemas.CallAwardsDto.properties.closeReserve;
  schemas.MakeOffersDto.required = ['digest'];
  schemas.FindingKind.enum.push('new');
  schemas.WaiveDto.properties.note = { type: 'string' };
  const file = path.join(scratchFolder(), 'openapi.json');
  fs.writeFileSync(file, JSON.stringify(api));

  const script = inRepository('scripts/compare-api.mjs');
  const { status, stderr } = spawnSync(process.execPath, [script, file], { encoding: 'utf8' });

  expect(status).toBe(1);
  const breaks = [/remove .*readmit post/, /remove .*amount$/, /closeReserve$/, /offer .*required/];
  const lines = stderr.trim().split('\n');
  expect(breaks.filter((pattern) => !lines.some((line) => pattern.test(line)))).toEqual([]);
  expect(lines.filter((line) => !breaks.some((pattern) => pattern.test(line)))).toEqual([]);
});
