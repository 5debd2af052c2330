import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { importBuilt } from '../lib/run.mjs';

const ROWS = 100_000;

/** @typedef {{ name: string, bytes: Buffer }} File */

/** The same centres in either format, with other names. @type {(format: 'csv' | 'xlsx') => Promise<File>} */
export async function centersFile(format) {
  const { writeTable } = await importBuilt('platform/tables/send-table.js');
  const rows = Array.from({ length: ROWS }, (_, index) => 10_000_000 + index);
  const starts = { Código: '', Nombre: `IES ${format} `, Municipio: 'Municipio ' };
  const columns = Object.entries(starts).map(([header, start]) => ({
    header,
    value: (/** @type {number} */ code) => start + code,
  }));
  const file = new PassThrough();
  const [bytes] = await Promise.all([
    buffer(file),
    writeTable(format, { name: 'centros', columns, rows }, file),
  ]);
  return { name: `centros.${format}`, bytes };
}

/** @type {(admin: import('./client.mjs').Client, file: File, outcome?: 'created' | 'updated') => Promise<void>} */
export async function importCenters(admin, { name, bytes }, outcome = 'created') {
  const { body } = await admin.upload('/api/educational-centers/import', name, bytes);
  if (JSON.parse(String(body))[outcome] !== ROWS)
    throw new Error(`Not all were ${outcome}: ${String(body).slice(0, 300)}`);
}
