import { expect, it } from '@jest/globals';
import { KeepDraftHistory1798600000002 } from '#platform/migrations/1798600000002-keep-draft-history';
import { SubmissionService } from '#proyectos/submission.service';
import {
  convocatoriaInput,
  closeConvocatoria,
  publishedConvocatoria,
} from './support/convocatorias.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';
import { completeDraft, submit } from './support/projects.js';

const portal = usePortal();

it('stays closed when the clock steps back, until it is extended', async () => {
  const draft = await completeDraft(portal);
  const { url } = draft.convocatoria;
  await closeConvocatoria(portal, draft.convocatoria);
  await portal.travelTo('2026-03-02T09:55:00Z');

  expect((await bodyOf(draft.owner.get(url))).status).toBe('en_evaluacion');
  const { items } = await bodyOf(draft.owner.get('/api/proyectos'));
  expect(items[0].convocatoria.status).toBe('en_evaluacion');
  await expectRefusal(submit(draft), 409, 'call_not_open');

  await bodyOf(
    portal.administrador
      .post(`${url}/extend`)
      .send({ closesOn: '2026-03-10', reason: 'Fue un error' }),
  );
  await bodyOf(submit(draft));
});

it('takes a submission that had arrived, and was waiting for its turn, when it was closed', async () => {
  const draft = await completeDraft(portal);
  const roles = ['presentador'] as const;
  const arrived = { userId: draft.owner.id, roles, actingAs: roles[0], at: portal.clock.now() };
  await portal.travelTo('2026-03-02T10:00:01Z');
  await closeConvocatoria(portal, draft.convocatoria);
  await portal.app.get(SubmissionService).submit(arrived, draft.id);
  expect((await bodyOf(draft.owner.get(draft.url))).status).toBe('presentado');
});

it('is duplicated with the last day that had been announced, and the copy opens', async () => {
  const convocatoria = await publishedConvocatoria(portal);
  await closeConvocatoria(portal, convocatoria);
  const copy = await bodyOf(portal.administrador.post(`${convocatoria.url}/duplicate`));
  expect(copy.closesOn).toBe('2027-03-15');
  const published = await bodyOf(
    portal.administrador.post(`/api/convocatorias/${copy.id}/publish`),
  );
  expect(published.status).toBe('programada');
});

it('is offered to staff who file for its late applicant, and for nobody else', async () => {
  const convocatoria = await publishedConvocatoria(portal);
  await closeConvocatoria(portal, convocatoria);
  const [late, other] = [
    await portal.signedIn('presentador'),
    await portal.signedIn('presentador'),
  ];
  const term = { userId: late.id, day: '2026-03-05', time: '14:00', reason: 'Avería' };
  await bodyOf(portal.administrador.post(`${convocatoria.url}/late-applicants`).send(term));
  const offeredFor = async (ownerId?: number) =>
    (await bodyOf(portal.coordinador.get('/api/convocatorias/open').query({ ownerId }))).some(
      ({ id }) => id === convocatoria.id,
    );

  expect([await offeredFor(late.id), await offeredFor(other.id), await offeredFor()]).toEqual([
    true,
    false,
    false,
  ]);
  await expectRefusal(other.get(`/api/convocatorias/open?ownerId=${late.id}`), 403, 'forbidden');
});

it('is recognised in the data of the first release, unless it was extended afterwards', async () => {
  const [edited, plain, reopened] = [
    await publishedConvocatoria(portal),
    await publishedConvocatoria(portal),
    await publishedConvocatoria(portal),
  ];
  await bodyOf(portal.administrador.put(edited.url).send(convocatoriaInput({ title: 'Retocada' })));
  for (const convocatoria of [edited, plain, reopened])
    await closeConvocatoria(portal, convocatoria);
  await bodyOf(
    portal.administrador
      .post(`${reopened.url}/extend`)
      .send({ closesOn: '2026-03-10', reason: 'Fue un error' }),
  );
  await portal.database.query('UPDATE convocatoria SET planned_close_on = NULL');
  await portal.database.query(new KeepDraftHistory1798600000002()['statements'].at(-1)!);

  const days = await portal.database.query(
    'SELECT planned_close_on::text AS day FROM convocatoria WHERE id >= $1 ORDER BY id',
    [edited.id],
  );
  expect(days.map(({ day }) => day)).toEqual(['2026-03-15', '2026-03-02', null]);
});
