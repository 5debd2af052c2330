import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { TERM_UNITS } from '#deadlines/terms';
import { addDays } from '#platform/clock/days';
import { publishedConvocatoria } from './support/convocatorias.js';
import { calendarNamed, remindersOf } from './support/deadlines.js';
import { bodyOf, type Person } from './support/http.js';
import { NOW, usePortal } from './support/portal.js';
import { submittedProject } from './support/projects.js';
import { Replica } from './support/replica.js';
import { requestSubsanacion } from './support/subsanaciones.js';

const portal = usePortal();

const WORKED_TERMS = [
  ['2023-06-20', 10, 'habiles', 'Canarias', '2023-07-04'],
  ['2026-07-31', 5, 'habiles', null, '2026-08-07'],
  ['2026-09-07', 1, 'habiles', 'Gran Canaria', '2026-09-09'],
  ['2026-09-07', 1, 'habiles', 'Tenerife', '2026-09-08'],
  ['2026-03-10', 1, 'meses', null, '2026-04-10'],
  ['2026-01-31', 1, 'meses', null, '2026-03-02'],
  ['2026-04-01', 15, 'naturales', 'Canarias', '2026-04-16'],
  ['2026-12-23', 10, 'habiles', 'Canarias', '2027-01-11'],
  ['2026-01-26', 10, 'habiles', 'Tenerife', '2026-02-10'],
  ['2026-01-26', 10, 'habiles', 'Gran Canaria', '2026-02-09'],
] as const;

describe.each(['UTC', 'Europe/Madrid', 'America/New_York'])('a server in %s', (zone) => {
  let server: Replica;
  let coordinador: Person;
  const dueDate = async (query: object): Promise<string> =>
    (await bodyOf(coordinador.post('/api/deadlines/preview').send(query))).dueDate;

  beforeAll(async () => {
    await portal.travelTo(NOW);
    server = await Replica.of(portal, zone);
    expect(server.zone).toBe(zone);
    coordinador = await server.signIn(portal.coordinador);
  });
  afterAll(() => server.kill());

  it.each(WORKED_TERMS)(
    'from %s counts %i %s in %s up to %s',
    async (start, amount, unit, place, end) => {
      const calendarId = place ? await calendarNamed(portal, place) : undefined;
      expect(await dueDate({ start, amount, unit, calendarId })).toBe(end);
    },
  );

  it('ends any term on a working day, and never earlier for being longer or for another holiday', async () => {
    // These terms cross the spring clock changes on both sides of the Atlantic.
    const day = (max: number) => fc.nat(max).map((offset) => addDays('2026-02-25', offset));
    const terms = fc.record({
      start: day(35),
      amount: fc.integer({ min: 1, max: 15 }),
      unit: fc.constantFrom(...TERM_UNITS),
      holidays: fc.array(day(60), { maxLength: 25, size: 'max' }),
    });
    const property = fc.asyncProperty(terms, day(60), async (term, added) => {
      const [end, longer, withHoliday] = await Promise.all([
        dueDate(term),
        dueDate({ ...term, amount: term.amount + 1 }),
        dueDate({ ...term, holidays: [...term.holidays, added] }),
      ]);
      expect(term.holidays).not.toContain(end);
      expect([0, 6]).not.toContain(new Date(end).getUTCDay());
      expect([end > term.start, longer >= end, withHoliday >= end]).toEqual([true, true, true]);
    });
    await fc.assert(property, { seed: 2026, numRuns: 40 });
  });

  it('ends a request at the same instant, and keeps it there', async () => {
    const project = await submittedProject(portal, {
      convocatoria: await publishedConvocatoria(portal),
    });
    const travelTo = (instant: string) =>
      Promise.all([portal.travelTo(instant), server.setClock(instant)]);
    // The 31st in the Canaries and Madrid, and still the 30th in UTC and New York.
    await travelTo('2026-03-30T23:30:00Z');
    const { id, deadline } = await bodyOf(requestSubsanacion(coordinador, project));
    expect(deadline).toBe('2026-04-16T22:59:59.999Z');

    for (const [instant, expired] of [
      [deadline, false],
      ['2026-04-16T23:00:00Z', true],
    ]) {
      await travelTo(instant);
      // The job counts the term again, from the day of notice as the database returns it.
      await server.runJob();
      const { term } = await bodyOf(coordinador.get(`/api/subsanation-requests/${id}`));
      expect(term).toMatchObject({ at: deadline, daysLeft: 0, expired });
    }
    expect(await remindersOf(project.owner)).toEqual([
      '04-16 Último aviso, tienes una subsanación sin enviar: Huerto solar',
      '04-16 Ha terminado el plazo para subsanar: Huerto solar',
    ]);
  });
});
