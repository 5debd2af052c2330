import { describe, expect, it } from '@jest/globals';
import { calendarNamed, endAllTerms, runJobAt } from './support/deadlines.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { mailTo, noticesOf } from './support/notices.js';
import { usePortal } from './support/portal.js';
import { resolvedProjects, resultOf } from './support/resolution.js';
import { importFile } from './support/tables.js';
import { CANARIAS, requestInTown } from './support/towns.js';

const portal = usePortal();
const SHORTER = 'Tu plazo para subsanar termina antes';

const get = (path: string) => bodyOf(portal.administrador.get(`/api/${path}`));
const lastChange = async () => (await get('calendar-changes')).items[0];
const undo = ({ id }: { id: number }, seen?: string) =>
  portal.administrador.post(`/api/calendar-changes/${id}/undo`).query({ seen });
const undoPreview = ({ id }: { id: number }) => get(`calendar-changes/${id}/undo`);
const calendar = async (name: string) =>
  (await get('calendars/all')).find((any) => any.name === name);
const weekOff = (town: string) =>
  ['ambito;fecha;festivo', ...[9, 10, 11, 12, 13].map((day) => `${town};${day}/3/2026;1`)].join(
    '\n',
  );

/** A request whose term a mistaken import has moved from 16 to 23 March. */
async function mistake() {
  const request = await requestInTown(portal);
  await bodyOf(importFile(portal.administrador, 'holidays', weekOff(request.town)));
  expect(await request.lastDay()).toBe('2026-03-23');
  return { ...request, change: await lastChange() };
}

describe('before a change of calendar', () => {
  it('a new holiday shows the terms that it would move, and moves only what was seen', async () => {
    const { calendarId, project, lastDay, addHoliday } = await requestInTown(portal);
    const preview = (day: string) => get(`calendars/${calendarId}/term-moves?addedDay=${day}`);
    const add = (seenTerms: string) =>
      portal.administrador
        .post(`/api/calendars/${calendarId}/holidays`)
        .query({ seenTerms })
        .send({ day: '2026-03-10', name: 'Fiesta' });
    expect(await preview('2026-03-20')).toEqual({ moves: [], total: 0, stamp: 'none' });
    const seen = await preview('2026-03-10');
    expect(seen.moves).toMatchObject([
      { projectId: project.id, act: 'subsanar', from: '2026-03-16', to: '2026-03-17' },
    ]);
    await expectRefusal(add('none'), 409, 'stale_version');
    expect(await lastDay()).toBe('2026-03-16');

    await addHoliday('2026-03-11');
    await expectRefusal(add(seen.stamp), 409, 'stale_version');
    await bodyOf(add((await preview('2026-03-10')).stamp));
    expect(await lastDay()).toBe('2026-03-18');
  });

  it('so does moving a holiday, and deleting one shows none', async () => {
    const { town, calendarId, lastDay, addHoliday } = await requestInTown(portal);
    const { id } = await addHoliday('2026-03-20');
    const move = (seenTerms: string) =>
      portal.administrador
        .put(`/api/holidays/${id}`)
        .query({ seenTerms })
        .send({ day: '2026-03-10', name: 'Fiesta' });
    const preview = (query: string) => get(`calendars/${calendarId}/term-moves?${query}`);
    await expectRefusal(move('none'), 409, 'stale_version');
    await bodyOf(move((await preview('addedDay=2026-03-10&removedDay=2026-03-20')).stamp));
    expect(await lastDay()).toBe('2026-03-17');
    expect((await preview('removedDay=2026-03-10')).total).toBe(0);

    await bodyOf(undo(await lastChange()));
    expect(await lastDay()).toBe('2026-03-16');
    expect((await calendar(town)).holidays).toMatchObject([{ day: '2026-03-20' }]);
  });

  it('so does a change of parent, which can be undone', async () => {
    const [here, island] = [await requestInTown(portal), await requestInTown(portal)];
    await island.addHoliday('2026-03-10');
    const preview = `/api/calendars/${here.calendarId}/term-moves?parentId=`;
    await expectRefusal(portal.administrador.get(preview + here.calendarId), 400, 'invalid_input');
    const { moves, stamp } = await bodyOf(portal.administrador.get(preview + island.calendarId));
    expect(moves).toMatchObject([{ projectId: here.project.id, to: '2026-03-17' }]);
    const put = (seenTerms: string) =>
      portal.administrador
        .put(`/api/calendars/${here.calendarId}`)
        .query({ seenTerms })
        .send({ name: here.town, parentId: island.calendarId });
    await expectRefusal(put('none'), 409, 'stale_version');
    await bodyOf(put(stamp));
    expect(await here.lastDay()).toBe('2026-03-17');

    await bodyOf(undo(await lastChange()));
    expect((await calendar(here.town)).parentId).toBe(CANARIAS);
    expect([await here.lastDay(), await island.lastDay()]).toEqual(['2026-03-16', '2026-03-17']);
  });

  it('so does the dry run of an import', async () => {
    const { town, owner, lastDay } = await requestInTown(portal);
    const send = (options: object) =>
      importFile(portal.administrador, 'holidays', weekOff(town), { ...options });
    const { terms } = await bodyOf(send({ dryRun: true }));
    expect(terms).toMatchObject({ total: 1, moves: [{ from: '2026-03-16', to: '2026-03-23' }] });
    await expectRefusal(send({ seenTerms: 'none' }), 409, 'stale_version');
    expect([await lastDay(), await noticesOf(owner, 'Tu plazo')]).toEqual(['2026-03-16', []]);
    expect((await bodyOf(send({ seenTerms: terms.stamp }))).terms).toEqual(terms);
  });
});

describe('undoing a change', () => {
  it('removes its holidays, takes its days back for good, and says so once', async () => {
    const { town, owner, lastDay, change } = await mistake();
    expect(change).toMatchObject({
      summary: `Importación de 5 festivos en ${town}`,
      movedTerms: 1,
    });
    const seen = await undoPreview(change);
    expect(seen).toMatchObject({
      steps: ['Festivos que se quitan: 5 días.'],
      terms: { moves: [{ from: '2026-03-23', to: '2026-03-16' }] },
      keptTerms: 0,
    });
    const replies = await Promise.all([undo(change, seen.stamp), undo(change, seen.stamp)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([204, 409]);

    await runJobAt(portal, '2026-03-03T06:00Z');
    expect(await lastDay()).toBe('2026-03-16');
    expect((await calendar(town)).holidays).toEqual([]);
    expect((await lastChange()).undoneAt).not.toBeNull();
    expect(await noticesOf(owner, SHORTER)).toMatchObject([
      { body: expect.stringMatching(/16 de marzo de 2026.*hasta el 23 de marzo.*error/) },
    ]);
    expect((await mailTo(portal, owner)).filter((mail) => mail.startsWith(SHORTER))).toHaveLength(
      1,
    );
  });

  it('leaves three working days to act, and refuses a preview from another day', async () => {
    const { lastDay, change } = await mistake();
    const { stamp } = await undoPreview(change);
    await portal.travelTo('2026-03-17T10:00Z');
    await expectRefusal(undo(change, stamp), 409, 'stale_version');
    expect(await lastDay()).toBe('2026-03-23');
    await bodyOf(undo(change));
    expect(await lastDay()).toBe('2026-03-20');
  });

  type Mistake = Awaited<ReturnType<typeof mistake>>;
  it.each<[string, (request: Mistake) => Promise<unknown>]>([
    ['is about to end', () => portal.travelTo('2026-03-19T10:00Z')],
    ['has ended', () => portal.travelTo('2026-03-25T10:00Z')],
    ['has been answered', ({ owner, url }) => bodyOf(owner.post(`${url}/respond`))],
    [
      'staff have extended',
      () =>
        bodyOf(
          portal.administrador
            .post('/api/deadlines/general-extension')
            .send({ since: '2026-03-02', workingDays: 1, notice: 'Avería.' }),
        ),
    ],
  ])('leaves alone a term that %s', async (_name, happen) => {
    await endAllTerms(portal);
    const request = await mistake();
    await happen(request);
    const before = await request.lastDay();
    expect(await undoPreview(request.change)).toMatchObject({ terms: { total: 0 }, keptTerms: 1 });
    await bodyOf(undo(request.change));
    expect([await request.lastDay(), await noticesOf(request.owner, SHORTER)]).toEqual([
      before,
      [],
    ]);
  });

  it.each([
    [0, 1],
    [1, 0],
  ])('takes back all the days of two mistakes, undone as %i and then %i', async (...order) => {
    const { lastDay, addHoliday, change } = await mistake();
    await addHoliday('2026-03-05');
    const changes = [change, await lastChange()];
    for (const index of order.slice(0, 2)) await bodyOf(undo(changes[index]));
    expect(await lastDay()).toBe('2026-03-16');
  });

  it('is not used up while a later change stands in the way of all of it', async () => {
    const { town, addHoliday } = await requestInTown(portal);
    await addHoliday('2026-10-05');
    const [addition, [holiday]] = [await lastChange(), (await calendar(town)).holidays];
    await bodyOf(
      portal.administrador.put(`/api/holidays/${holiday.id}`).send({ ...holiday, name: 'Otro' }),
    );
    await expectRefusal(undo(addition), 409, 'nothing_to_undo');
    await bodyOf(undo(await lastChange()));
    await bodyOf(undo(addition));
    expect((await calendar(town)).holidays).toEqual([]);
  });

  it('keeps what later changes did, and takes back days whose holiday was deleted by hand', async () => {
    const { town, lastDay, addHoliday, change } = await mistake();
    const [ninth, tenth] = (await calendar(town)).holidays;
    await bodyOf(portal.administrador.delete(`/api/holidays/${ninth.id}`));
    await bodyOf(
      portal.administrador.put(`/api/holidays/${tenth.id}`).send({ ...tenth, name: 'De verdad' }),
    );
    await addHoliday('2026-03-05');
    await bodyOf(undo(change));
    expect((await calendar(town)).holidays.map(({ day }) => day)).toEqual([
      '2026-03-05',
      '2026-03-10',
    ]);
    expect(await lastDay()).toBe('2026-03-18');
  });

  it('brings back a deleted holiday, which moves the terms counted without it', async () => {
    const { id } = await bodyOf(
      portal.administrador
        .post(`/api/calendars/${CANARIAS}/holidays`)
        .send({ day: '2026-05-12', name: 'Fiesta' }),
    );
    await bodyOf(portal.administrador.delete(`/api/holidays/${id}`));
    const change = await lastChange();
    const { lastDay } = await requestInTown(portal, '2026-05-04T10:00Z');
    expect(await lastDay()).toBe('2026-05-18');
    await bodyOf(undo(change, (await undoPreview(change)).stamp));
    expect(await lastDay()).toBe('2026-05-19');
  });

  it('restores the names that an import changed, and deletes the calendars that it made', async () => {
    const before = await calendar('Canarias');
    const csv = `calendario;fecha;nombre;depende de
Canarias;1/1/2026;Otro nombre;\nIslote;2/7/26;Una;Canarias\nCaleta;3/7/26;Otra;Islote`;
    await bodyOf(importFile(portal.administrador, 'holidays', csv));
    await bodyOf(undo(await lastChange()));
    expect([await calendar('Canarias'), await calendar('Islote')]).toEqual([before, undefined]);
  });

  it('takes back the days of a term to accept an award too', async () => {
    const calendarId = await calendarNamed(portal, 'El Hierro');
    const [project] = await resolvedProjects(portal, [1000], { calendarId });
    const deadline = async () => (await resultOf(project)).award.term.at;
    const first = await deadline();
    await bodyOf(importFile(portal.administrador, 'holidays', weekOff('El Hierro')));
    expect(await deadline()).not.toBe(first);
    await bodyOf(undo(await lastChange()));
    expect(await deadline()).toBe(first);
    expect(await noticesOf(project.owner, 'Tu plazo para aceptar la ayuda termina')).toHaveLength(
      1,
    );
  });
});
