import { describe, expect, it } from '@jest/globals';
import {
  closeConvocatoria,
  draftConvocatoria,
  publishedConvocatoria,
} from './support/convocatorias.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { usePortal } from './support/portal.js';
import { completeDraft, emptyDraft, save, submit } from './support/projects.js';

const portal = usePortal();

const extend = ({ url }, closesOn: string, reason = 'Temporal') =>
  portal.administrador.post(`${url}/extend`).send({ closesOn, reason });
const admitLate = ({ url }, { id }, changes = {}, by = portal.administrador) =>
  by
    .post(`${url}/late-applicants`)
    .send({ userId: id, day: '2026-03-17', time: '14:00', reason: 'Avería', ...changes });

describe('an extension', () => {
  it('reopens a closed call until the end of its new day, and tells each author once', async () => {
    const draft = await completeDraft(portal);
    await emptyDraft(portal, draft);
    await portal.travelTo('2026-03-17T10:00:00Z');
    expect(await bodyOf(extend(draft.convocatoria, '2026-04-10'))).toMatchObject({
      status: 'en_curso',
      closesOn: '2026-04-10',
      closes: { at: '2026-04-10T22:59:59.999Z' },
    });
    expect(await noticesOf(draft.owner, 'Plazo ampliado')).toMatchObject([
      { body: 'Hasta el 10 de abril de 2026, 23:59 (hora canaria). Motivo: Temporal' },
    ]);
    await bodyOf(submit(draft));
  });

  it('needs a published call, a reason, and a later day that has not passed', async () => {
    const convocatoria = await publishedConvocatoria(portal);
    await expectRefusal(
      extend(await draftConvocatoria(portal), '2026-03-20'),
      409,
      'invalid_state',
    );
    await expectRefusal(extend(convocatoria, '2026-03-20', ' '), 400, 'invalid_input');
    await expectRefusal(extend(convocatoria, '2026-03-15'), 400, 'invalid_input');
    await portal.travelTo('2026-03-21T00:00:00Z');
    await expectRefusal(extend(convocatoria, '2026-03-20'), 400, 'invalid_input');
    expect(await bodyOf(portal.coordinador.get(convocatoria.url))).toMatchObject({
      closesOn: '2026-03-15',
      history: [{ description: 'Convocatoria publicada' }],
    });
  });

  it('takes the day for evaluations with it only when it would pass it', async () => {
    const convocatoria = await publishedConvocatoria(portal, { evaluationsDueOn: '2026-03-25' });
    expect((await bodyOf(extend(convocatoria, '2026-03-20'))).evaluationsDueOn).toBe('2026-03-25');
    expect((await bodyOf(extend(convocatoria, '2026-03-30'))).evaluationsDueOn).toBe('2026-04-04');
  });

  it('does not open a call before its first day', async () => {
    const convocatoria = await publishedConvocatoria(portal, { opensOn: '2026-03-10' });
    expect((await bodyOf(extend(convocatoria, '2026-03-20'))).status).toBe('programada');
  });
});

it('closing now refuses the next submission, tells its author, and keeps the draft saving', async () => {
  const draft = await completeDraft(portal);
  await closeConvocatoria(portal, draft.convocatoria);
  await expectRefusal(submit(draft), 409, 'call_not_open');
  expect(await noticesOf(draft.owner, 'Plazo cerrado')).toHaveLength(1);
  expect((await bodyOf(save(draft, { title: 'Para otro año' }))).title).toBe('Para otro año');
});

describe('a late applicant', () => {
  it('is the only one who can start or submit a project after the close', async () => {
    const other = await completeDraft(portal);
    const [{ convocatoria }, owner] = [other, await portal.signedIn('presentador')];
    const elsewhere = await completeDraft(portal, { owner });
    await portal.travelTo('2026-03-16T10:00:00Z');
    await bodyOf(admitLate(convocatoria, owner));

    expect(await noticesOf(owner, 'Puedes presentar fuera de plazo')).toHaveLength(1);
    expect(await bodyOf(owner.get(convocatoria.url))).toMatchObject({
      status: 'en_evaluacion',
      lateUntil: { at: '2026-03-17T14:00:59.999Z' },
      actions: { apply: { allowed: true } },
    });
    expect(await bodyOf(other.owner.get(convocatoria.url))).toMatchObject({
      lateUntil: null,
      actions: { apply: { allowed: false } },
    });
    await bodyOf(submit(await completeDraft(portal, { convocatoria, owner })));
    await expectRefusal(submit(other), 409, 'call_not_open');
    await expectRefusal(submit(elsewhere), 409, 'call_not_open');
    await expectRefusal(
      other.owner.post('/api/proyectos').send({ projectTypeId: convocatoria.typeId }),
      409,
      'call_not_open',
    );
  });

  it("is in time to the end of their minute, in the portal's zone", async () => {
    const first = await completeDraft(portal);
    const second = await completeDraft(portal, first);
    await bodyOf(admitLate(first.convocatoria, first.owner, { day: '2026-03-29', time: '9:30' }));
    await portal.travelTo('2026-03-29T09:30:59+01:00');
    await bodyOf(submit(first));
    await portal.travelTo('2026-03-29T09:31:00+01:00');
    await expectRefusal(submit(second), 409, 'call_not_open');
    expect((await bodyOf(first.owner.get(first.convocatoria.url))).lateUntil).toBeNull();
  });

  it('is another person, a presentador, with a time after the close of a published call', async () => {
    const [convocatoria, person] = [
      await publishedConvocatoria(portal),
      await portal.signedIn('presentador'),
    ];
    const both = await portal.signedIn(['administrador', 'presentador']);
    for (const changes of [
      { day: '2026-03-15' },
      { time: '24:00' },
      { reason: '' },
      { userId: portal.coordinador.id },
      { userId: 999_999 },
    ]) {
      await expectRefusal(admitLate(convocatoria, person, changes), 400, 'invalid_input');
    }
    await expectRefusal(admitLate(convocatoria, both, {}, both), 403, 'own_project');
    await expectRefusal(admitLate(await draftConvocatoria(portal), person), 409, 'invalid_state');
  });
});

it('lets no coordinador change the term', async () => {
  const { url } = await publishedConvocatoria(portal);
  for (const command of ['extend', 'close', 'late-applicants', 'annul', 'archive', 'duplicate']) {
    await expectRefusal(portal.coordinador.post(`${url}/${command}`), 403, 'forbidden');
  }
});

it("tells everyone of a call's changes, but only staff of who made them and of late applicants", async () => {
  const [convocatoria, late] = [
    await publishedConvocatoria(portal),
    await portal.signedIn('presentador'),
  ];
  await bodyOf(extend(convocatoria, '2026-03-16'));
  await bodyOf(admitLate(convocatoria, late));
  await closeConvocatoria(portal, convocatoria);
  expect((await bodyOf(portal.coordinador.get(convocatoria.url))).history).toMatchObject([
    { description: 'Plazo cerrado', by: 'Nombre persona1', note: 'Fin del plazo' },
    { note: expect.stringContaining(late.username) },
    { description: 'Plazo ampliado' },
    { description: 'Convocatoria publicada' },
  ]);
  for (const role of ['presentador', 'evaluador', 'corrector', 'visitante'] as const) {
    const { history } = await bodyOf((await portal.signedIn(role)).get(convocatoria.url));
    expect(history).toMatchObject(
      ['Plazo cerrado', 'Plazo ampliado', 'Convocatoria publicada'].map((description) => ({
        description,
        by: null,
      })),
    );
  }
});

it('gives a browser in Madrid the deadline of the Canaries: one instant, and the zone to show it in', async () => {
  const { url } = await publishedConvocatoria(portal, { closesOn: '2026-06-30' });
  expect((await bodyOf(portal.coordinador.get(url))).closes.at).toBe('2026-06-30T22:59:59.999Z');
  expect((await bodyOf(portal.anonymous().get('/api/portal'))).zone).toBe('Atlantic/Canary');
});
