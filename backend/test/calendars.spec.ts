import { beforeEach, describe, expect, it, jest } from '@jest/globals';
import { TermMover } from '#work/term-mover.service';
import { conflict } from '#platform/http/api-error';
import { convocatoriaInput } from './support/convocatorias.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';
import { importFile, inputFile } from './support/tables.js';

const portal = usePortal();

/** For whom terms have been counted again, once for each time. */
let events: (number | undefined)[];
let refusing: boolean;
beforeEach(() => {
  events = [];
  refusing = false;
  jest.spyOn(portal.app.get(TermMover), 'move').mockImplementation(async (_tx, actor) => {
    if (refusing) throw conflict('refused', 'No.');
    events.push(actor?.userId);
    return [];
  });
});

const named = async (name: string) =>
  (await bodyOf(portal.administrador.get('/api/calendars/all'))).find(
    (calendar) => calendar.name === name,
  );
const create = async (name: string, parentId?: number): Promise<number> =>
  (await bodyOf(portal.administrador.post('/api/calendars').send({ name, parentId }))).id;
const addHoliday = (calendarId: number, day: string) =>
  portal.administrador.post(`/api/calendars/${calendarId}/holidays`).send({ day, name: 'Fiesta' });
const dayAfter = async (start: string, calendarId: number) =>
  bodyOf(
    portal.coordinador
      .post('/api/deadlines/preview')
      .send({ start, amount: 1, unit: 'habiles', calendarId }),
  );

describe('a holiday', () => {
  it('counts as soon as it is added, moved or deleted, and each is announced and audited', async () => {
    const town = await create('Arona', (await named('Tenerife')).id);
    const { id } = await bodyOf(addHoliday(town, '2026-10-05'));
    expect((await dayAfter('2026-10-02', town)).dueDate).toBe('2026-10-06');
    const move = () =>
      portal.administrador.put(`/api/holidays/${id}`).send({ day: '2026-10-06', name: 'Fiesta' });
    await bodyOf(move());
    await bodyOf(move());
    expect((await dayAfter('2026-10-05', town)).dueDate).toBe('2026-10-07');
    await bodyOf(portal.administrador.delete(`/api/holidays/${id}`));
    expect((await dayAfter('2026-10-05', town)).dueDate).toBe('2026-10-06');

    expect(events).toEqual(Array(3).fill(portal.administrador.id));
    expect(
      await portal.database.query(
        `SELECT action, note FROM audit_entry WHERE action LIKE 'holiday.%' ORDER BY id`,
      ),
    ).toEqual([
      { action: 'holiday.create', note: 'Arona · 05/10/2026 · Fiesta' },
      { action: 'holiday.update', note: 'Arona · 06/10/2026 · Fiesta' },
      { action: 'holiday.delete', note: 'Arona · 06/10/2026 · Fiesta' },
    ]);
  });

  it('needs a real day that is free, in a calendar that exists', async () => {
    const { id, holidays } = await named('Canarias');
    await expectRefusal(addHoliday(id, '2026-02-30'), 400, 'invalid_input');
    await expectRefusal(addHoliday(id, '2026-01-01'), 409, 'day_taken');
    await expectRefusal(
      portal.administrador.put(`/api/holidays/${holidays[0].id}`).send(holidays[1]),
      409,
      'day_taken',
    );
    await expectRefusal(addHoliday(999, '2026-01-02'), 404, 'not_found');
    expect(events).toEqual([]);
  });

  it('is not stored if its terms cannot be moved', async () => {
    const id = await create('Murcia');
    refusing = true;
    await expectRefusal(addHoliday(id, '2026-06-09'), 409, 'refused');
    await expectRefusal(
      importFile(portal.administrador, 'holidays', 'ambito;fecha;nombre\nMurcia;9/6/26;Día'),
      409,
      'refused',
    );
    expect((await named('Murcia')).holidays).toEqual([]);
  });
});

describe('a calendar', () => {
  const put = (id: number, body: object) =>
    portal.administrador.put(`/api/calendars/${id}`).send(body);

  it('has loaded the years of its region, and not its own', async () => {
    const { id } = await named('La Palma');
    await bodyOf(addHoliday(id, '2030-08-05'));
    expect((await named('La Palma')).loadedYears).toEqual([2025, 2026, 2027]);
    expect((await dayAfter('2030-03-04', id)).provisional).toBe(true);
  });

  it('announces a change of parent, but not of name', async () => {
    const id = await create('Telde');
    await bodyOf(put(id, { name: 'Ciudad de Telde' }));
    expect(events).toEqual([]);
    await bodyOf(put(id, { name: 'Ciudad de Telde', parentId: (await named('Gran Canaria')).id }));
    expect(events).toHaveLength(1);
    expect((await dayAfter('2026-09-07', id)).dueDate).toBe('2026-09-09');
  });

  it('cannot extend one of its own', async () => {
    const reply = put((await named('Canarias')).id, {
      name: 'Canarias',
      parentId: (await named('Tenerife')).id,
    });
    expect((await expectRefusal(reply, 400, 'invalid_input')).fields).toHaveProperty('parentId');
  });

  it('is only deactivated while a call or another calendar depends on it, and still counts', async () => {
    const region = await create('Galicia');
    const town = await create('Lugo', region);
    await bodyOf(addHoliday(region, '2026-03-19'));
    await bodyOf(
      portal.administrador.post('/api/convocatorias').send(convocatoriaInput({ calendarId: town })),
    );
    for (const id of [region, town]) {
      expect(await bodyOf(portal.administrador.delete(`/api/calendars/${id}`))).toEqual({
        outcome: 'deactivated',
      });
    }
    expect((await dayAfter('2026-03-18', town)).dueDate).toBe('2026-03-20');
  });
});

describe('importing holidays', () => {
  const importing = (csv: string | Buffer, options = {}) =>
    importFile(portal.administrador, 'holidays', csv, options);

  it('matches them by calendar and day, and announces only a real change', async () => {
    const csv =
      'Festivos\n\nÁMBITO;Fecha;Festividad\nel hierro;24/09/2029;Los Reyes\nCanarias;1-1-2026;Primero de año';
    const counts = { created: 1, updated: 1, errors: [] };
    expect(await bodyOf(importing(csv, { dryRun: true }))).toMatchObject({
      ...counts,
      changes: [
        { row: 4, isNew: true, summary: 'El Hierro · 24/09/2029 · Los Reyes' },
        { row: 5, isNew: false },
      ],
    });
    expect(events).toEqual([]);
    expect(await bodyOf(importing(csv))).toMatchObject(counts);
    expect(await bodyOf(importing(csv))).toMatchObject({ created: 0, updated: 0, unchanged: 2 });
    expect(events).toHaveLength(1);
  });

  it('puts the rows that name no calendar in the one chosen', async () => {
    const csv = 'fecha;nombre\n2026-02-28;Día de Andalucía';
    await expectRefusal(importing(csv), 400, 'invalid_input');
    await expectRefusal(importing(csv, { calendarId: 999 }), 400, 'invalid_input');
    await bodyOf(importing(csv, { calendarId: await create('Andalucía') }));
    expect(await named('Andalucía')).toMatchObject({
      loadedYears: [2026],
      holidays: [{ day: '2026-02-28' }],
    });
  });

  it.each([
    ['calendar-flags.csv', 4, [{ day: '2027-01-06', name: 'Festivo' }]],
    [
      'calendar-every-day.csv',
      2,
      [
        { day: '2027-01-06', name: 'Reyes' },
        { day: '2027-05-03', name: 'Festivo' },
      ],
    ],
  ])('takes only the holidays of %s', async (file, leftOutCount, holidays) => {
    const calendarId = await create(file);
    expect(await bodyOf(importing(inputFile(file), { calendarId }))).toMatchObject({
      errors: [],
      leftOutCount,
    });
    expect((await named(file)).holidays).toMatchObject(holidays);
  });

  it('keeps the name of a holiday that a file only marks', async () => {
    const { id: calendarId } = await named('Canarias');
    const result = await bodyOf(importing(inputFile('calendar-flags.csv'), { calendarId }));
    expect(result).toMatchObject({ created: 0, updated: 0, unchanged: 1 });
  });

  it('refuses a whole week of days that nothing marks, unless a column says so', async () => {
    const calendarId = await create('Ceuta');
    const week = (last: string) => [7, 8, 11, 12, 13].map((day) => `${day}/1/27;Día ${day}${last}`);
    const unmarked = ['fecha;nombre', ...week('')].join('\n');
    expect(await bodyOf(importing(unmarked, { calendarId, skipErrors: true }))).toMatchObject({
      applied: false,
      errors: [{ row: 0, message: expect.stringContaining('no dice qué días son festivos') }],
    });
    const marked = ['fecha;nombre;festivo', ...week(';Sí')].join('\n');
    expect(await bodyOf(importing(marked, { calendarId }))).toMatchObject({ created: 5 });
  });

  it('refuses more than 5,000 at once', async () => {
    const days = Array.from({ length: 5001 }, (_, index) => `${50_000 + index};Fiesta;Sí`);
    const csv = ['fecha;nombre;festivo', ...days].join('\n');
    expect(await bodyOf(importing(csv, { calendarId: 1, skipErrors: true }))).toMatchObject({
      applied: false,
      errors: [{ row: 0, message: expect.stringContaining('5.000 festivos') }],
    });
  });

  it('reads an ICS file into the calendar chosen', async () => {
    const ics = `BEGIN:VCALENDAR\nBEGIN:VEVENT\nDTSTART;VALUE=DATE:20270325\nDTEND;VALUE=DATE:20270327\nSUMMARY:Semana Santa\nEND:VEVENT\nEND:VCALENDAR`;
    expect((await expectRefusal(importing(ics), 400, 'invalid_input')).fields).toHaveProperty(
      'calendarId',
    );
    const calendarId = await create('Melilla');
    await expectRefusal(importing(ics.slice(0, -20), { calendarId }), 400, 'invalid_ics');
    await bodyOf(importing(ics, { calendarId }));
    expect((await named('Melilla')).holidays).toMatchObject([
      { day: '2027-03-25', name: 'Semana Santa' },
      { day: '2027-03-26' },
    ]);
  });

  it('adds the calendars that come with their parent', async () => {
    const csv =
      'calendario;fecha;nombre;depende de\nLa Graciosa;16/7/26;El Carmen;Canarias\nCaleta;17/7/26;Fiesta;La Graciosa';
    await bodyOf(importing(csv, { dryRun: true }));
    expect(await named('Caleta')).toBeUndefined();
    await bodyOf(importing(csv));
    expect((await dayAfter('2026-07-15', (await named('Caleta')).id)).dueDate).toBe('2026-07-20');
  });

  it.each([
    ['Tenerfe;1/2/2026;Fiesta;', 'No existe el calendario «Tenerfe»'],
    ['Adeje;1/2/2026;Fiesta;Tenerfe', 'del que depende «Adeje»'],
    ['Tenerife;1/2/2026;Fiesta;La Palma', 'no depende de «La Palma»'],
    ['Tenerife;31/2/2026;Fiesta;', 'no es una fecha válida'],
    ['Tenerife;1/2/2026;;', 'Falta el nombre'],
    ['Fuerteventura;2031-01-02;Otra;', 'ya está en la fila 2'],
  ])('writes nothing because of «%s»', async (row, words) => {
    const csv = `calendario;fecha;nombre;depende de\nFuerteventura;2/1/2031;Fiesta;\n${row}`;
    expect(await bodyOf(importing(csv))).toMatchObject({
      applied: false,
      created: 1,
      errors: [{ row: 3, message: expect.stringContaining(words) }],
    });
    expect(events).toEqual([]);
  });
});
