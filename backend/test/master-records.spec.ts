import { describe, expect, it } from '@jest/globals';
import { bodyOf, expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';

const portal = usePortal();

describe('importing centres', () => {
  const importing = (csv: string | Buffer, options: Record<string, string> = {}) =>
    portal.administrador
      .post('/api/educational-centers/import')
      .field(options)
      .attach('file', Buffer.from(csv), 'centros.csv');
  const search = async (query: string) =>
    (await bodyOf(portal.administrador.get(`/api/educational-centers/search?${query}`))).items;

  it('writes nothing in a dry run, and changes nothing the second time', async () => {
    const csv = 'Código;Nombre;Isla\n01000001;IES Teide;Tenerife\n01000002;IES Teide;La Palma\n';
    expect(await bodyOf(importing(csv, { dryRun: 'true' }))).toMatchObject({
      applied: false,
      created: 2,
    });
    expect(await search('q=teide')).toEqual([]);

    expect(await bodyOf(importing(csv))).toMatchObject({ applied: true, created: 2, errors: [] });
    const stored = await search('q=teide&sort=code');
    expect(stored.map(({ code }) => code)).toEqual(['01000001', '01000002']);
    expect(await bodyOf(importing(csv))).toMatchObject({ created: 0, updated: 0, unchanged: 2 });
    expect(await search('q=teide&sort=code')).toEqual(stored);
  });

  it('updates by code, and keeps what the file has no column for', async () => {
    await bodyOf(importing('codigo,nombre,isla\n2,IES Viejo,El Hierro'));
    expect(await bodyOf(importing('codigo,nombre\n2,IES Renovado'))).toMatchObject({
      created: 0,
      updated: 1,
    });
    expect(await search('q=renovado')).toMatchObject([{ code: '2', island: 'El Hierro' }]);
  });

  it('is all or nothing, unless told to skip the rows at fault', async () => {
    const csv = 'codigo;nombre\n3;IES Entero\n4;\n';
    expect(await bodyOf(importing(csv))).toMatchObject({
      applied: false,
      errors: [{ row: 3, message: 'Falta el nombre del centro 4.' }],
    });
    expect(await search('q=entero')).toEqual([]);
    expect(await bodyOf(importing(csv, { skipErrors: 'true' }))).toMatchObject({
      applied: true,
      created: 1,
    });
    expect(await search('q=entero')).toHaveLength(1);
  });

  it('offers the headers that it cannot guess, and then follows a mapping', async () => {
    const csv = 'ref;tipo;rotulo\n5;CIFP;Mapeado';
    expect(await bodyOf(importing(csv, { dryRun: 'true' }))).toMatchObject({
      headers: ['ref', 'tipo', 'rotulo'],
      errorCount: 2,
    });
    await expectRefusal(importing(csv), 400, 'invalid_input');
    await bodyOf(importing(csv, { mapping: '{"code": "ref", "name": ["tipo", "rotulo"]}' }));
    expect(await search('q=mapeado')).toMatchObject([{ code: '5', name: 'CIFP Mapeado' }]);
  });

  it('refuses an empty file, a broken workbook, and no file', async () => {
    await expectRefusal(importing(''), 400, 'empty_table');
    await expectRefusal(importing('PK\x03\x04libro'), 400, 'invalid_workbook');
    await expectRefusal(importing('%PDF-1.7\0\0x'), 400, 'not_csv');
    await expectRefusal(
      portal.administrador.post('/api/educational-centers/import').field('dryRun', 'true'),
      400,
      'invalid_upload',
    );
  });

  it('lists them in Spanish order, a page at a time', async () => {
    await bodyOf(
      importing('codigo;nombre\n6;Zurita orden\n7;Ñame orden\n8;Álamo orden\n9;nube orden'),
    );
    const names = (centers) => centers.map(({ name }) => name).filter((name) => /orden/.test(name));
    const inOrder = ['Álamo orden', 'nube orden', 'Ñame orden', 'Zurita orden'];
    expect(names(await bodyOf(portal.coordinador.get('/api/educational-centers')))).toEqual(
      inOrder,
    );
    expect(names(await search('q=orden&pageSize=3&page=2'))).toEqual(['Zurita orden']);
    expect(names(await search('q=orden&sort=-name'))).toEqual(inOrder.toReversed());
  });
});

describe('the shipped records', () => {
  const preview = (body: object) => portal.coordinador.post('/api/deadlines/preview').send(body);

  it('include the professional families and a rubric out of 100', async () => {
    const families = await bodyOf(portal.coordinador.get('/api/professional-families'));
    expect(families).toContainEqual(
      expect.objectContaining({ code: 'FME', name: 'Fabricación Mecánica' }),
    );
    expect(await bodyOf(portal.administrador.get('/api/rubrics'))).toMatchObject([
      { maxTotal: 100, minimum: 60 },
    ]);
  });

  it.each([
    ['2023-06-20', 10, 'habiles', 'Canarias', '2023-07-04', true],
    ['2026-09-07', 1, 'habiles', 'Gran Canaria', '2026-09-09', false],
    ['2026-09-07', 1, 'habiles', 'Tenerife', '2026-09-08', false],
    ['2026-04-01', 15, 'naturales', 'Canarias', '2026-04-16', false],
    ['2026-12-23', 10, 'habiles', 'Canarias', '2027-01-11', false],
    ['2026-12-23', 10, 'habiles', 'La Gomera', '2027-01-11', false],
    ['2026-01-26', 10, 'habiles', 'Tenerife', '2026-02-10', false],
    ['2026-01-26', 10, 'habiles', 'Gran Canaria', '2026-02-09', false],
  ])('count from %s %i %s in %s to %s', async (start, amount, unit, name, dueDate, provisional) => {
    const calendars = await bodyOf(portal.coordinador.get('/api/calendars'));
    const calendarId = calendars.find((calendar) => calendar.name === name).id;
    expect(await bodyOf(preview({ start, amount, unit, calendarId }))).toEqual({
      dueDate,
      provisional,
    });
  });

  it('play no part in a term with no calendar', async () => {
    const term = { start: '2026-12-24', amount: 1, unit: 'habiles' };
    expect((await bodyOf(preview(term))).dueDate).toBe('2026-12-25');
    expect((await bodyOf(preview({ ...term, holidays: ['2026-12-25'] }))).dueDate).toBe(
      '2026-12-28',
    );
    await expectRefusal(preview({ ...term, calendarId: 999 }), 400, 'invalid_input');
  });
});
