import { expect, it } from '@jest/globals';
import { remindersOf, runJobAt, tasksOf } from './support/deadlines.js';
import { bodyOf } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { usePortal } from './support/portal.js';
import { importFile } from './support/tables.js';
import { requestInTown } from './support/towns.js';

const portal = usePortal();
const MOVED = 'Tu plazo para subsanar se amplía';

it('a holiday added within a term moves it, for that calendar alone, and says so once', async () => {
  const [here, elsewhere] = [await requestInTown(portal), await requestInTown(portal)];
  for (const day of ['2026-03-02', '2026-03-07', '2026-03-20']) await here.addHoliday(day);
  expect(await here.lastDay()).toBe('2026-03-16');
  await here.addHoliday('2026-03-10');
  await runJobAt(portal, '2026-03-03T06:00Z');
  expect([await here.lastDay(), await elsewhere.lastDay()]).toEqual(['2026-03-17', '2026-03-16']);
  expect(await noticesOf(here.owner, MOVED)).toMatchObject([
    { body: expect.stringContaining('17 de marzo de 2026, 23:59') },
  ]);
  expect(await noticesOf(elsewhere.owner, MOVED)).toEqual([]);
});

it('a holiday that is removed takes no day back, nor gives another if it returns', async () => {
  const { owner, lastDay, addHoliday } = await requestInTown(portal);
  const { id } = await addHoliday('2026-03-10');
  await bodyOf(portal.administrador.delete(`/api/holidays/${id}`));
  await runJobAt(portal, '2026-03-03T06:00Z');
  expect(await lastDay()).toBe('2026-03-17');
  await addHoliday('2026-03-10');
  expect(await lastDay()).toBe('2026-03-17');
  expect(await noticesOf(owner, MOVED)).toHaveLength(1);
});

it('imported holidays move it in one step, and not in a dry run', async () => {
  const { town, owner, lastDay } = await requestInTown(portal);
  const file = `ambito;fecha;nombre\n${town};5/3/2026;Una\n${town};6/3/2026;Otra`;
  await bodyOf(importFile(portal.administrador, 'holidays', file, { dryRun: true }));
  expect(await lastDay()).toBe('2026-03-16');
  await bodyOf(importFile(portal.administrador, 'holidays', file));
  expect(await lastDay()).toBe('2026-03-18');
  expect(await noticesOf(owner, MOVED)).toHaveLength(1);
});

it('a last day declared a holiday afterwards puts a late answer in time', async () => {
  const { url, owner, read, addHoliday } = await requestInTown(portal);
  await portal.travelTo('2026-03-17T09:00Z');
  expect((await bodyOf(owner.post(`${url}/respond`))).answeredLate).toBe(true);
  await addHoliday('2026-03-16');
  expect((await read()).answeredLate).toBe(false);
  expect(await noticesOf(owner, MOVED)).toEqual([]);
});

it('a term that has moved lapses, and says so, only on its new day', async () => {
  const { owner, addHoliday } = await requestInTown(portal);
  await addHoliday('2026-03-16');
  for (const day of [17, 18]) await runJobAt(portal, `2026-03-${day}T06:00Z`);
  expect(await remindersOf(owner)).toEqual([
    expect.stringMatching(/^03-17 Último aviso/),
    expect.stringMatching(/^03-18 Ha terminado/),
  ]);
});

it('a year that is not loaded makes the date provisional, and warns staff until it is', async () => {
  const { owner, read } = await requestInTown(portal, '2027-12-27T10:00Z');
  // Of 2028 it knows only the fixed national holidays, such as 6 January.
  expect((await read()).term).toMatchObject({ at: '2028-01-11T23:59:59.999Z', provisional: true });
  expect(await tasksOf(portal.coordinador, 'load_holidays')).toHaveLength(1);
  expect(await tasksOf(owner, 'load_holidays')).toEqual([]);
  await runJobAt(portal, '2027-12-28T08:00Z');
  expect((await noticesOf(portal.coordinador, 'Resumen'))[0].body).toContain(
    'Plazos provisionales por falta de festivos (1)',
  );

  const file = 'ambito;fecha;nombre\nCanarias;6/1/2028;Reyes\nCanarias;7/1/2028;Puente';
  await bodyOf(importFile(portal.administrador, 'holidays', file));
  expect((await read()).term).toMatchObject({ at: '2028-01-12T23:59:59.999Z', provisional: false });
  expect(await tasksOf(portal.coordinador, 'load_holidays')).toEqual([]);
});
