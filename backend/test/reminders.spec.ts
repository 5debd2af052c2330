import { beforeEach, describe, expect, it } from '@jest/globals';
import { closeConvocatoria, publishedConvocatoria } from './support/convocatorias.js';
import { daysFrom, endAllTerms, remindersOf, runJobAt } from './support/deadlines.js';
import { assignedEvaluation, sentEvaluation } from './support/evaluations.js';
import { bodyOf } from './support/http.js';
import { mailTo, noticesOf } from './support/notices.js';
import { coauthorOf } from './support/people.js';
import { usePortal } from './support/portal.js';
import {
  admittedProject,
  completeDraft,
  save,
  submit,
  submittedProject,
} from './support/projects.js';
import { pendingSubsanacion } from './support/subsanaciones.js';

const portal = usePortal();
beforeEach(() => endAllTerms(portal));

async function walk(first: string, last: string): Promise<void> {
  for (const day of daysFrom(`2026-${first}`, `2026-${last}`))
    await runJobAt(portal, `${day}T06:00Z`);
}

describe('a draft', () => {
  const UNSENT = 'tu borrador sigue sin presentar: Huerto solar';

  it('that someone takes for submitted brings a reminder 3 days and 1 day before the close', async () => {
    const draft = await completeDraft(portal);
    const coauthor = await coauthorOf(portal, draft);
    const submitted = await submittedProject(portal, { convocatoria: draft.convocatoria });
    await walk('03-10', '03-17');
    // The call closes on a Sunday: these are calendar days.
    for (const person of [draft.owner, coauthor]) {
      expect(await remindersOf(person)).toEqual([
        `03-12 Recordatorio, ${UNSENT}`,
        `03-14 Último aviso, ${UNSENT}`,
      ]);
      expect((await mailTo(portal, person)).filter((s) => s.includes(UNSENT))).toHaveLength(2);
    }
    expect(await noticesOf(draft.owner, 'Último aviso')).toMatchObject([
      {
        link: `/proyectos/${draft.id}/edit?actuar=presentador`,
        body: expect.stringContaining('15 de marzo de 2026, 23:59 (hora canaria)'),
      },
    ]);
    expect(await remindersOf(submitted.owner)).toEqual([]);
  });

  it('brings no more once it is submitted, or its call is closed by hand', async () => {
    const [sent, shutOut] = [await completeDraft(portal), await completeDraft(portal)];
    await walk('03-12', '03-12');
    await bodyOf(submit(sent));
    await closeConvocatoria(portal, shutOut.convocatoria);
    await walk('03-13', '03-15');
    for (const { owner } of [sent, shutOut]) {
      expect(await remindersOf(owner)).toEqual([`03-12 Recordatorio, ${UNSENT}`]);
    }
  });

  it('is announced afresh for a call that is extended, or for a late applicant', async () => {
    const [extended, late] = [await completeDraft(portal), await completeDraft(portal)];
    await walk('03-15', '03-16');
    const post = (url: string, body: object) =>
      bodyOf(portal.administrador.post(url).send({ reason: 'Avería', ...body }));
    await post(`${extended.convocatoria.url}/extend`, { closesOn: '2026-03-21' });
    await post(`${late.convocatoria.url}/late-applicants`, {
      userId: late.owner.id,
      day: '2026-03-21',
      time: '14:00',
    });
    await walk('03-17', '03-22');
    for (const { owner } of [extended, late]) {
      expect(await remindersOf(owner)).toEqual([
        `03-15 Último aviso, ${UNSENT}`,
        `03-18 Recordatorio, ${UNSENT}`,
        `03-20 Último aviso, ${UNSENT}`,
      ]);
    }
  });

  it('that has just been started waits an hour for its reminder', async () => {
    await portal.travelTo('2026-03-15T10:00Z');
    const { owner } = await completeDraft(portal);
    await runJobAt(portal, '2026-03-15T10:55Z');
    expect(await remindersOf(owner)).toEqual([]);
    await runJobAt(portal, '2026-03-15T11:00Z');
    expect(await remindersOf(owner)).toEqual([`03-15 Último aviso, ${UNSENT}`]);
  });
});

describe('evaluations', () => {
  const UNSENT = 'tienes evaluaciones sin enviar: Innovación 2026';

  it('bring one reminder for all that are owed, 3 and 1 working days before they are due', async () => {
    // The Monday after Maundy Thursday and Good Friday.
    const convocatoria = await publishedConvocatoria(portal, { evaluationsDueOn: '2026-04-06' });
    const first = await admittedProject(portal, { convocatoria });
    const { evaluator } = await assignedEvaluation(portal, first);
    await assignedEvaluation(portal, await admittedProject(portal, { convocatoria }), evaluator);
    const corrector = await portal.signedIn('corrector');
    await assignedEvaluation(portal, first, corrector);
    const done = await sentEvaluation(portal, first);
    await walk('03-27', '04-07');

    for (const person of [evaluator, corrector]) {
      expect(await remindersOf(person)).toEqual([
        `03-30 Recordatorio, ${UNSENT}`,
        `04-01 Último aviso, ${UNSENT}`,
      ]);
    }
    expect((await noticesOf(evaluator, 'Recordatorio'))[0].body).toContain('2 evaluaciones');
    expect((await noticesOf(corrector, 'Recordatorio'))[0].link).toContain('actuar=corrector');
    expect(await remindersOf(done.evaluator)).toEqual([]);
  });

  it('bring none after the day, with no day, or for a project that is withdrawn', async () => {
    const seatIn = async (evaluationsDueOn: string | null) => {
      const convocatoria = await publishedConvocatoria(portal, { evaluationsDueOn });
      const project = await admittedProject(portal, { convocatoria });
      return { project, ...(await assignedEvaluation(portal, project)) };
    };
    const seats = [await seatIn('2026-03-19'), await seatIn(null), await seatIn('2026-03-20')];
    await bodyOf(seats[2].project.owner.post(`${seats[2].project.url}/withdraw`));
    await walk('03-20', '03-20');
    for (const { evaluator } of seats) expect(await remindersOf(evaluator)).toEqual([]);
  });

  it('bring none, and are not late, while a project waits to be admitted again', async () => {
    const convocatoria = await publishedConvocatoria(portal, { evaluationsDueOn: '2026-03-20' });
    const project = await admittedProject(portal, { convocatoria });
    const { evaluator } = await assignedEvaluation(portal, project);
    await bodyOf(save(project, { title: 'Presentado otra vez' }));
    await bodyOf(submit(project));
    await walk('03-17', '03-23');
    expect(await remindersOf(evaluator)).toEqual([]);
    const isLate = async () =>
      JSON.stringify(await noticesOf(portal.coordinador, 'Resumen de plazos')).includes(
        'Presentado otra vez: 1 sin enviar',
      );
    await runJobAt(portal, '2026-03-24T08:00Z');
    expect(await isLate()).toBe(false);
    await bodyOf(portal.coordinador.post(`${project.url}/admit`));
    await runJobAt(portal, '2026-03-25T08:00Z');
    expect(await isLate()).toBe(true);
  });
});

describe('a subsanación', () => {
  it('with a short term is not followed at once by a reminder', async () => {
    const convocatoria = await publishedConvocatoria(portal, { subsanacionDays: 3 });
    const project = await submittedProject(portal, { convocatoria });
    await pendingSubsanacion(portal, project);
    await walk('03-02', '03-06');
    expect(await remindersOf(project.owner)).toEqual([
      '03-04 Último aviso, tienes una subsanación sin enviar: Huerto solar',
      '03-06 Ha terminado el plazo para subsanar: Huerto solar',
    ]);
  });

  it('that is cancelled brings none', async () => {
    const project = await submittedProject(portal);
    const { url } = await pendingSubsanacion(portal, project);
    await bodyOf(portal.coordinador.post(`${url}/cancel`).send({ reason: 'Era un error' }));
    await walk('03-16', '03-17');
    expect(await remindersOf(project.owner)).toEqual([]);
  });
});
