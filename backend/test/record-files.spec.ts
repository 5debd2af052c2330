import { beforeAll, describe, expect, it } from '@jest/globals';
import writeExcelFile from 'write-excel-file/node';
import { bodyOf, expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';
import { exportFile, importFile } from './support/tables.js';

const portal = usePortal();

const importing = (path: string, file: string | Buffer, options = {}) =>
  importFile(portal.administrador, path, file, options);
const centers = (query: string) =>
  bodyOf(portal.administrador.get(`/api/educational-centers/search?sort=code&q=${query}`));

describe.each(['csv', 'xlsx'])('an export as %s', (format) => {
  beforeAll(async () => {
    const code = format === 'csv' ? '001' : '002';
    const name = `=SUMA(A1);  "Ñ" ${format}`;
    const records = {
      'educational-centers': {
        code,
        name,
        municipality: '-',
        island: "'007",
        province: '',
        isActive: false,
      },
      'professional-families': { code, name, isActive: false },
      reasons: { kind: 'exclusion', code, title: name, text: '@uno,\ndos' },
      'calendars/1/holidays': { day: `2028-01-${code.slice(1)}`, name },
    };
    for (const [path, body] of Object.entries(records))
      await bodyOf(portal.administrador.post(`/api/${path}`).send(body));
  });

  it.each([
    ['educational-centers', 'educational_center'],
    ['professional-families', 'professional_family'],
    ['reasons', 'reason'],
    ['holidays', 'holiday'],
  ])('of %s imports back unchanged, and restores what was deleted', async (path, table) => {
    const rows = () =>
      portal.database.query(`SELECT to_jsonb(t) - 'id' AS row FROM ${table} t ORDER BY 1`);
    const before = await rows();
    const file = await exportFile(portal.administrador, path, format);
    expect(await bodyOf(importing(path, file))).toMatchObject({
      created: 0,
      updated: 0,
      unchanged: before.length,
      errors: [],
    });
    await portal.database.query(`DELETE FROM ${table}`);
    expect(await bodyOf(importing(path, file))).toMatchObject({ created: before.length });
    expect(await rows()).toEqual(before);
  });
});

it('refuses an export in another format', async () => {
  await expectRefusal(
    portal.administrador.get('/api/holidays/export?format=pdf'),
    400,
    'invalid_input',
  );
});

describe('importing centres', () => {
  const PATH = 'educational-centers';

  it('keeps namesakes apart, and the zero that starts a code, in a workbook', async () => {
    const file = await writeExcelFile([
      ['Código', 'Nombre'],
      ['08000001', 'IES Montjuïc'],
      [{ value: 8000002, format: '00000000' }, 'IES Montjuïc'],
    ]).toBuffer();
    expect(await bodyOf(importing(PATH, file))).toMatchObject({ created: 2 });
    expect((await centers('montjuic')).items).toMatchObject([
      { code: '08000001' },
      { code: '08000002' },
    ]);
  });

  it('does not add a centre again because a spreadsheet dropped its zero', async () => {
    await bodyOf(importing(PATH, 'codigo;nombre\n07000001;IES Ramon Llull'));
    expect(await bodyOf(importing(PATH, 'codigo;nombre\n7000001;IES Ramon Llull'))).toMatchObject({
      applied: false,
      errors: [{ row: 2, message: expect.stringContaining('parece el 07000001') }],
    });
  });

  it('leaves a centre inactive unless the file says otherwise', async () => {
    await bodyOf(importing(PATH, 'codigo;nombre;activo\n31;IES Cerrado;no'));
    await bodyOf(importing(PATH, 'codigo;nombre\n31;IES Cerrado Ayer\n32;IES Cerrado Nunca'));
    expect((await centers('cerrado')).items).toMatchObject([
      { name: 'IES Cerrado Ayer', isActive: false },
      { isActive: true },
    ]);
  });

  it('imports nothing from a workbook with two tables until one is chosen', async () => {
    const sheet = (name: string, code: string) => ({
      sheet: name,
      data: [
        ['Código', 'Nombre'],
        [code, `IES Hoja ${name}`],
      ],
    });
    const file = await writeExcelFile([sheet('Norte', '41'), sheet('Sur', '42')]).toBuffer();
    expect(await bodyOf(importing(PATH, file, { dryRun: true }))).toMatchObject({
      sheet: null,
      sheets: ['Norte', 'Sur'],
      errors: [{ row: 0 }],
    });
    await expectRefusal(importing(PATH, file, { skipErrors: true }), 400, 'invalid_input');
    await bodyOf(importing(PATH, file, { sheet: 'Sur' }));
    expect((await centers('hoja')).items).toMatchObject([{ code: '42' }]);
  });

  it('adds each once when the same file arrives twice at a time', async () => {
    const replies = await Promise.all(
      [1, 2].map(() => bodyOf(importing(PATH, 'codigo;nombre\n51;IES Doble'))),
    );
    expect(replies.map(({ created }) => created).sort()).toEqual([0, 1]);
  });

  it('does not wait for a draft that is being saved with the centre, nor hold one up', async () => {
    await bodyOf(importing(PATH, 'codigo;nombre\n61;IES Ocupado'));
    await portal.database.transaction(async (save) => {
      await save.query(`SELECT FROM educational_center WHERE code = '61' FOR KEY SHARE`);
      expect(await bodyOf(importing(PATH, 'codigo;nombre\n61;IES Libre'))).toMatchObject({
        applied: true,
        updated: 1,
      });
    });
  });

  it('refuses a file over 20 MB', async () => {
    const reply = importing(PATH, Buffer.alloc(20 * 1024 * 1024 + 1, 'a'));
    expect((await expectRefusal(reply, 413, 'too_large')).message).toContain('20 MB');
  });

  it('takes a Latin-1 directory of 7,000 rows and 90 columns, with its name in two', async () => {
    const filler = (text: string) => Array.from({ length: 86 }, (_, index) => `${text} ${index}`);
    const rows = Array.from({ length: 7000 }, (_, index) =>
      [
        '2026/27',
        `0${4_000_000 + index}`,
        'Instituto de Educación',
        `Peñón nº ${index % 3500}`,
        ...filler('Sí'),
      ].join(';'),
    );
    const file = Buffer.from(
      [['curso', 'ref', 'tipo', 'rótulo', ...filler('Enseñanza')].join(';'), ...rows].join('\r\n'),
      'latin1',
    );
    const mapping = JSON.stringify({ code: 'ref', name: ['tipo', 'rótulo'] });

    expect((await bodyOf(importing(PATH, file, { dryRun: true }))).headers).toHaveLength(90);
    expect(await bodyOf(importing(PATH, file, { mapping }))).toMatchObject({
      created: 7000,
      errors: [],
    });
    expect((await centers('peñon')).total).toBe(7000);
    expect((await centers('04006999')).items).toMatchObject([
      { code: '04006999', name: 'Instituto de Educación Peñón nº 3499' },
    ]);
    expect(await bodyOf(importing(PATH, file, { mapping }))).toMatchObject({ unchanged: 7000 });
  });
});

it('imports families by code, but not one that is here under another, nor a total', async () => {
  const csv =
    'Siglas,Familia profesional\naga,Agraria y Forestal\nROB,Robótica\nIFX,informatica y comunicaciones\nTotal,3';
  expect(await bodyOf(importing('professional-families', csv, { skipErrors: true }))).toMatchObject(
    {
      created: 1,
      updated: 1,
      errors: [
        { row: 4, message: expect.stringContaining('con el código IFC') },
        { row: 5, message: expect.stringContaining('no parece el nombre') },
      ],
    },
  );
  const entries = await portal.database.query(
    `SELECT note, details FROM audit_entry WHERE action = 'family.import' ORDER BY id`,
  );
  expect(entries.at(-1)).toEqual({
    note: 'Altas: 1. Cambios: 1.',
    details: { created: 1, updated: 1, unchanged: 0, skipped: 2 },
  });
});
