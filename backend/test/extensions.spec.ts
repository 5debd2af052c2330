import { describe, expect, it } from '@jest/globals';
import { publishedConvocatoria } from './support/convocatorias.js';
import { remindersOf, runJobAt, tasksOf } from './support/deadlines.js';
import { bodyOf, expectRefusal, type Person } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { coauthorOf } from './support/people.js';
import { usePortal } from './support/portal.js';
import { submittedProject } from './support/projects.js';
import { pendingSubsanacion } from './support/subsanaciones.js';

const portal = usePortal();
const DEADLINE = '2026-03-16T23:59:59.999Z';
const JUST_AFTER = '2026-03-17T00:00:00Z';

async function extendable(changes: object = {}, owner?: Person) {
  const convocatoria = await publishedConvocatoria(portal, {
    subsanacionExtendable: true,
    ...changes,
  });
  const project = await submittedProject(portal, { convocatoria, owner });
  const { id, url } = await pendingSubsanacion(portal, project);
  const ask = (workingDays = 5, by = project.owner) =>
    by.post(`${url}/extension`).send({ workingDays, reason: 'El consejo no se reúne' });
  const decide = (decision: object = { granted: true }, by = portal.coordinador) =>
    by.post(`${url}/extension/decision`).send(decision);
  return { id, url, project, owner: project.owner, ask, decide };
}

describe('an extension', () => {
  it('that is granted adds its working days, and the reminders follow', async () => {
    const { id, url, project, owner, ask, decide } = await extendable();
    expect(await bodyOf(owner.get(url))).toMatchObject({
      longestExtension: 5,
      actions: { askExtension: { allowed: true } },
    });
    expect(await bodyOf(ask(5, await coauthorOf(portal, project)))).toMatchObject({
      deadline: DEADLINE,
      extension: { status: 'solicitada', workingDays: 5 },
    });
    expect(await noticesOf(portal.coordinador, 'Ampliación de plazo por decidir')).toHaveLength(1);
    expect(await tasksOf(portal.coordinador, 'decide_extension', id)).toHaveLength(1);

    await portal.travelTo(DEADLINE);
    expect(await bodyOf(decide())).toMatchObject({
      deadline: '2026-03-23T23:59:59.999Z',
      extension: { status: 'concedida' },
    });
    expect(await noticesOf(owner, 'Ampliación concedida')).toMatchObject([
      { body: expect.stringContaining('23 de marzo de 2026') },
    ]);
    expect(await tasksOf(portal.coordinador, 'decide_extension', id)).toEqual([]);
    for (const day of [17, 18]) await runJobAt(portal, `2026-03-${day}T06:00Z`);
    expect(await remindersOf(owner)).toEqual([expect.stringMatching(/^03-18 Recordatorio/)]);
    await portal.travelTo('2026-03-23T23:59:59Z');
    expect((await bodyOf(owner.post(`${url}/respond`))).answeredLate).toBe(false);
  });

  it('that is denied needs a reason, and leaves the deadline', async () => {
    const { owner, ask, decide } = await extendable();
    await bodyOf(ask());
    await expectRefusal(decide({ granted: false, reason: ' ' }), 400, 'invalid_input');
    expect(await bodyOf(decide({ granted: false, reason: 'Hay tiempo' }))).toMatchObject({
      deadline: DEADLINE,
      extension: { status: 'denegada', answer: 'Hay tiempo' },
    });
    expect((await noticesOf(owner, 'Ampliación denegada'))[0].body).toContain('Hay tiempo');
    await expectRefusal(ask(), 409, 'already_asked');
    await expectRefusal(decide(), 409, 'invalid_state');
  });

  it('is asked for once and granted once, however many click at the same moment', async () => {
    const { url, owner, ask, decide } = await extendable();
    for (const click of [() => ask(2), () => decide()]) {
      const replies = await Promise.all([click(), click()]);
      expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    }
    expect((await bodyOf(owner.get(url))).deadline).toBe('2026-03-18T23:59:59.999Z');
  });
});

describe('it is refused', () => {
  it.each([{ subsanacionExtendable: undefined }, { subsanacionDays: 1 }])(
    'in a call with %o',
    async (changes) => {
      const { url, owner, ask } = await extendable(changes);
      expect((await bodyOf(owner.get(url))).actions.askExtension).toBeUndefined();
      await expectRefusal(ask(1), 409, 'not_extendable');
    },
  );

  it('for no days, or for more than half the term', async () => {
    const { ask } = await extendable({ subsanacionDays: 7 });
    for (const days of [0, 4]) await expectRefusal(ask(days), 400, 'invalid_input');
    await bodyOf(ask(3));
  });

  it('once the term has ended, even if it was asked for in time', async () => {
    const [unasked, asked] = [await extendable(), await extendable()];
    await bodyOf(asked.ask());
    await portal.travelTo(JUST_AFTER);
    await expectRefusal(unasked.ask(), 409, 'term_ended');
    await expectRefusal(asked.decide(), 409, 'term_ended');
  });

  it('once the request is answered', async () => {
    const [unasked, asked] = [await extendable(), await extendable()];
    await bodyOf(asked.ask());
    for (const { url, owner } of [unasked, asked]) await bodyOf(owner.post(`${url}/respond`));
    await expectRefusal(unasked.ask(), 409, 'invalid_state');
    await expectRefusal(asked.decide(), 409, 'invalid_state');
  });

  it('when asked by anyone but an author, or decided unasked or by an author', async () => {
    const both = await portal.signedIn(['presentador', 'coordinador']);
    const { ask, decide } = await extendable({}, both);
    await expectRefusal(ask(1, portal.coordinador), 403, 'forbidden');
    await expectRefusal(ask(1, await portal.signedIn('presentador')), 404, 'not_found');
    await expectRefusal(decide(), 409, 'invalid_state');
    await bodyOf(ask());
    await expectRefusal(decide({ granted: true }, both), 403, 'own_project');
    expect(await noticesOf(both, 'Ampliación de plazo por decidir')).toEqual([]);
  });
});
