import { beforeEach, expect, it } from '@jest/globals';
import {
  closeConvocatoria,
  draftConvocatoria,
  publishedConvocatoria,
} from './support/convocatorias.js';
import { endAllTerms } from './support/deadlines.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { usePortal } from './support/portal.js';
import { completeDraft, submit, submittedProject } from './support/projects.js';
import {
  accept,
  publish,
  quickConvocatoria,
  rankedProjects,
  resolvedProjects,
} from './support/resolution.js';
import { answeredSubsanacion, pendingSubsanacion } from './support/subsanaciones.js';

const portal = usePortal();
beforeEach(async () => {
  await endAllTerms(portal);
  await portal.database.query(`DELETE FROM setting WHERE key = 'announcement'`);
});

const NOTHING = {
  calls: 0,
  lateApplicants: 0,
  subsanaciones: 0,
  evaluations: 0,
  resoluciones: 0,
  stamp: expect.any(String),
};
const extend = (changes: object = {}) =>
  portal.administrador
    .post('/api/deadlines/general-extension')
    .send({ since: '2026-03-02', workingDays: 2, notice: 'Avería eléctrica.', ...changes });
const read = ({ url }: { url: string }) => bodyOf(portal.administrador.get(url));
const announcement = async () => (await bodyOf(portal.anonymous().get('/api/portal'))).announcement;

async function runningTerms() {
  const convocatoria = await publishedConvocatoria(portal, { evaluationsDueOn: '2026-04-01' });
  const project = await submittedProject(portal, { convocatoria });
  return { convocatoria, project, request: await pendingSubsanacion(portal, project) };
}

it('in a dry run counts what would move, and changes and sends nothing', async () => {
  await runningTerms();
  const stored = () =>
    Promise.all(
      ['convocatoria', 'subsanacion', 'setting', 'notice', 'mail', 'audit_entry'].map((table) =>
        portal.database.query(`TABLE ${table} ORDER BY 1`),
      ),
    );
  const before = await stored();
  const counted = await bodyOf(extend({ dryRun: true }));
  expect(counted).toEqual({
    ...NOTHING,
    calls: 1,
    subsanaciones: 1,
    evaluations: 1,
    resoluciones: 0,
  });
  expect(await stored()).toEqual(before);
  expect(await announcement()).toBeNull();
  expect(await bodyOf(extend())).toEqual(counted);
});

it('moves only what its preview counted, and only once', async () => {
  const { convocatoria } = await runningTerms();
  const earlier = await bodyOf(extend({ dryRun: true }));
  await runningTerms();
  await expectRefusal(extend().query({ seen: earlier.stamp }), 409, 'stale_version');

  const { stamp: seen } = await bodyOf(extend({ dryRun: true }));
  const replies = await Promise.all([extend().query({ seen }), extend().query({ seen }), extend()]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  await expectRefusal(
    extend({ notice: 'La misma, vista por otra persona.' }).query({ seen }),
    409,
    'stale_version',
  );
  expect((await read(convocatoria)).closes.at).toBe('2026-03-17T23:59:59.999Z');
});

it('adds working days to every running term, tells the authors, and is announced for two weeks', async () => {
  const { convocatoria, project, request } = await runningTerms();
  await bodyOf(extend());
  expect(await read(convocatoria)).toMatchObject({
    closes: { at: '2026-03-17T23:59:59.999Z' },
    // Past Maundy Thursday and Good Friday.
    evaluationsDueOn: '2026-04-07',
  });
  expect((await read(request)).deadline).toBe('2026-03-18T23:59:59.999Z');
  for (const subject of ['Plazo ampliado', 'Tu plazo para subsanar se amplía']) {
    expect(await noticesOf(project.owner, subject)).toMatchObject([
      { body: expect.stringContaining('Avería eléctrica.') },
    ]);
  }
  await portal.travelTo('2026-03-16T09:59Z');
  expect(await announcement()).toMatch(/2 de marzo de 2026.* 2 días hábiles\. Avería eléctrica\./);
  await portal.travelTo('2026-03-16T10:00Z');
  expect(await announcement()).toBeNull();
});

it('reopens what lapsed during the outage, and puts a late answer in time', async () => {
  const { convocatoria, request } = await runningTerms();
  const draft = await completeDraft(portal, { convocatoria });
  const late = await submittedProject(portal, { convocatoria });
  const lateRequest = await pendingSubsanacion(portal, late);
  await portal.travelTo('2026-03-17T10:00Z');
  await bodyOf(late.owner.post(`${lateRequest.url}/respond`));
  expect(await bodyOf(extend({ since: '2026-03-15' }))).toMatchObject({
    calls: 1,
    subsanaciones: 2,
  });
  await bodyOf(submit(draft));
  expect((await read(request)).term).toMatchObject({ expired: false, daysLeft: 1 });
  expect((await read(lateRequest)).answeredLate).toBe(false);
});

it('leaves what ended before the outage, was answered in time, or has not begun', async () => {
  const ended = await publishedConvocatoria(portal, {
    closesOn: '2026-03-04',
    evaluationsDueOn: '2026-03-04',
    subsanacionDays: 2,
  });
  await pendingSubsanacion(portal, await submittedProject(portal, { convocatoria: ended }));
  const convocatoria = await publishedConvocatoria(portal, { closesOn: '2026-03-04' });
  await answeredSubsanacion(portal, await submittedProject(portal, { convocatoria }));
  await publishedConvocatoria(portal, { opensOn: '2026-03-10' });
  await draftConvocatoria(portal);
  await portal.travelTo('2026-03-05T10:00Z');
  expect(await bodyOf(extend({ since: '2026-03-05' }))).toEqual(NOTHING);
});

it('keeps closed a call that was closed by hand, but extends its late applicant', async () => {
  const draft = await completeDraft(portal);
  await closeConvocatoria(portal, draft.convocatoria);
  const late = { userId: draft.owner.id, day: '2026-03-03', time: '14:00', reason: 'Baja' };
  await bodyOf(portal.administrador.post(`${draft.convocatoria.url}/late-applicants`).send(late));
  expect(await bodyOf(extend())).toEqual({ ...NOTHING, lateApplicants: 1 });
  expect((await read(draft.convocatoria)).status).toBe('en_evaluacion');
  expect(await noticesOf(draft.owner, 'Tu plazo se amplía')).toHaveLength(1);
  await portal.travelTo('2026-03-05T23:00Z');
  await bodyOf(submit(draft));
});

it("does not use up a request's own extension", async () => {
  const convocatoria = await publishedConvocatoria(portal, { subsanacionExtendable: true });
  const project = await submittedProject(portal, { convocatoria });
  const { url } = await pendingSubsanacion(portal, project);
  await bodyOf(extend());
  await bodyOf(project.owner.post(`${url}/extension`).send({ workingDays: 5, reason: 'Viaje' }));
  const granted = portal.coordinador.post(`${url}/extension/decision`).send({ granted: true });
  expect((await bodyOf(granted)).deadline).toBe('2026-03-25T23:59:59.999Z');
});

it('needs a recent first day, some days and a notice', async () => {
  for (const changes of [
    { since: '2026-03-03' },
    { since: '2026-01-30' },
    { workingDays: 0 },
    { workingDays: 31 },
    { notice: ' ' },
  ]) {
    const { fields } = await expectRefusal(extend(changes), 400, 'invalid_input');
    expect(Object.keys(fields)).toEqual(Object.keys(changes));
  }
});

it("shows on a provisional list, and moves the day for that call's reopened readings", async () => {
  const convocatoria = await quickConvocatoria(portal, {
    alegacionDays: 5,
    evaluationsDueOn: '2026-03-16',
  });
  await rankedProjects(portal, convocatoria, [5000]);
  await closeConvocatoria(portal, convocatoria);
  await bodyOf(publish(portal.coordinador, convocatoria, 'provisional'));
  const list = () => read({ url: `${convocatoria.url}/lists/1` });
  const termEndsAt = '2026-03-09T23:59:59.999Z';
  expect(await list()).toMatchObject({ termEndsAt, termExtendedTo: null });
  await bodyOf(extend());
  expect(await list()).toMatchObject({ termEndsAt, termExtendedTo: '2026-03-11T23:59:59.999Z' });
  expect((await read(convocatoria)).evaluationsDueOn).toBe('2026-03-18');
});

it('gives the same day to justify to those who accept before it and after it', async () => {
  const projects = await resolvedProjects(portal, [3000, 3000], {
    justificationDueOn: '2026-03-20',
  });
  await bodyOf(accept(projects[0]));
  await bodyOf(extend());
  await bodyOf(accept(projects[1]));
  for (const { url } of projects)
    expect((await read({ url: `${url}/justification` })).term.at).toBe('2026-03-24T23:59:59.999Z');
});
