import { describe, expect, it } from '@jest/globals';
import { closeConvocatoria } from './support/convocatorias.js';
import { runJobAt, tasksOf } from './support/deadlines.js';
import { csvOf, textOf, wordsOf } from './support/downloads.js';
import { assignedEvaluation } from './support/evaluations.js';
import { eventually } from './support/eventually.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { useMailbox } from './support/mailbox.js';
import { noticesOf } from './support/notices.js';
import { coauthorOf, transfer } from './support/people.js';
import { PUBLIC_URL, usePortal } from './support/portal.js';
import { admittedProject, submittedProject, type TestProject } from './support/projects.js';
import { newReason } from './support/reasons.js';
import {
  accept,
  offer,
  publish,
  quickConvocatoria,
  rankedProjects,
  renounce,
  resolvedProjects,
  resultOf,
} from './support/resolution.js';
import { pendingSubsanacion } from './support/subsanaciones.js';
import { callInTown } from './support/towns.js';

const mailbox = useMailbox();
const portal = usePortal({ mailbox });

const noticesOn = ({ url, owner }: TestProject, by = owner) =>
  bodyOf(by.get(`${url}/notifications`));

async function open(project: TestProject, by = project.owner) {
  const [{ id }] = await noticesOn(project, by);
  return (await bodyOf(by.post(`${project.url}/notifications/${id}/open`)))[0];
}

/** Asked for on Monday 2 March, with ten working days that run from access. The call has its own calendar. */
async function asked(changes: object = {}) {
  const { convocatoria, addHoliday } = await callInTown(portal, {
    termsFrom: 'acceso',
    ...changes,
  });
  const project = await submittedProject(portal, { convocatoria });
  const coauthor = await coauthorOf(portal, project);
  const { url } = await pendingSubsanacion(portal, project, [
    { target: 'title', message: 'zqpeticionqz' },
  ]);
  const term = async () => {
    const { at, latestPossible = false } = (await bodyOf(portal.coordinador.get(url))).term;
    return [at.slice(0, 10), latestPossible];
  };
  return { project, coauthor, url, term, addHoliday };
}

/** Ten calendar days take it to Thursday the 12th, and ten working days to the 26th. */
const LATEST = ['2026-03-26', true];

describe('a term from access', () => {
  it('starts at once if its notice is opened at once, and every author hears of its end', async () => {
    const { project, coauthor, term } = await asked();
    expect(await term()).toEqual(LATEST);
    expect((await open(project)).effect).toContain(
      'desde el día siguiente al 2 de marzo de 2026, en que se abrió',
    );
    expect(await term()).toEqual(['2026-03-16', false]);
    for (const author of [project.owner, coauthor])
      expect(await noticesOf(author, 'Empieza tu plazo')).toMatchObject([
        { body: expect.stringContaining('16 de marzo de 2026, 23:59') },
      ]);
  });

  it('runs from the ninth day if it is opened then', async () => {
    const { project, term } = await asked();
    await portal.travelTo('2026-03-11T23:30Z');
    expect(await term()).toEqual(LATEST);
    await open(project);
    expect(await term()).toEqual(['2026-03-25', false]);
  });

  it('runs from the tenth day if it is never opened, and a later opening moves nothing', async () => {
    const { project, term } = await asked();
    for (const day of ['06', '07', '08']) await runJobAt(portal, `2026-03-${day}T10:00Z`);
    expect(await noticesOf(project.owner, 'Tienes una notificación sin abrir')).toMatchObject([
      { createdAt: expect.stringContaining('03-07') },
    ]);
    await portal.travelTo('2026-03-13T10:00Z');
    expect(await term()).toEqual(['2026-03-26', false]);
    expect((await open(project)).effect).toMatch(/se entiende rechazada.*12 de marzo de 2026/);
    expect(await term()).toEqual(['2026-03-26', false]);
  });

  it("starts with a co-author's opening, and the owner's changes it no more", async () => {
    const { project, coauthor, term } = await asked();
    await portal.travelTo('2026-03-04T10:00Z');
    await open(project, coauthor);
    await portal.travelTo('2026-03-09T10:00Z');
    const { addressees } = await open(project);
    expect(await term()).toEqual(['2026-03-18', false]);
    expect(addressees.map(({ openedAt }) => openedAt.slice(0, 10))).toEqual([
      '2026-03-09',
      '2026-03-04',
    ]);
  });

  it('counts a holiday that is added before its opening, and one that is added after', async () => {
    const { project, term, addHoliday } = await asked();
    await addHoliday('2026-03-13');
    expect(await term()).toEqual(['2026-03-27', true]);
    expect((await noticesOf(project.owner, 'Tu plazo para subsanar se amplía'))[0].body).toContain(
      'como muy tarde, el 27 de marzo',
    );
    await portal.travelTo('2026-03-04T10:00Z');
    await open(project);
    expect(await term()).toEqual(['2026-03-19', false]);
    await addHoliday('2026-03-17');
    await runJobAt(portal, '2026-03-05T10:00Z');
    expect(await term()).toEqual(['2026-03-20', false]);
  });

  it('starts once when two authors open it at the same time, twice each', async () => {
    const { project, coauthor } = await asked();
    await Promise.all(
      [project.owner, coauthor, project.owner, coauthor].map((author) => open(project, author)),
    );
    expect(await noticesOf(project.owner, 'Empieza tu plazo')).toHaveLength(1);
    const history = await bodyOf(project.owner.get(`${project.url}/history`));
    expect(history.filter(({ note }) => note?.startsWith('«Tienes una subsanación'))).toHaveLength(
      2,
    );
  });

  it('is not started by a mail scanner, a poll, any other read, or the staff', async () => {
    const { project, url, term } = await asked();
    const mail = await mailbox.take(project.owner.email, 'Tienes una subsanación');
    expect(mail.text).toContain('como muy tarde, el 26 de marzo de 2026');
    const [{ id, body }] = await noticesOn(project);
    const history = await bodyOf(project.owner.get(`${project.url}/history`));
    expect(
      JSON.stringify([mail.text, body, history, await noticesOf(project.owner, '')]),
    ).not.toContain('zqpeticionqz');

    const opening = `${project.url}/notifications/${id}/open`;
    await portal.anonymous().get(/http\S+/.exec(mail.text!)![0].replace(PUBLIC_URL, ''));
    await expectRefusal(portal.anonymous().post(opening), 401, 'unauthenticated');
    for (const path of [
      '/api/subsanation-requests/my-pending',
      '/api/notices/unread',
      '/api/dashboard/tasks',
      url,
    ])
      await bodyOf(project.owner.get(path));
    await bodyOf(project.owner.post('/api/notices/read'));
    await expectRefusal(
      project.owner.get(`${project.url}/notifications/${id}/pdf`),
      409,
      'not_opened',
    );
    await expectRefusal(portal.coordinador.post(opening), 403, 'forbidden');
    expect(await term()).toEqual(LATEST);
    expect((await tasksOf(project.owner, 'answer_subsanacion'))[0].deadline.latestPossible).toBe(
      true,
    );
    expect((await open(project)).body).toContain('zqpeticionqz');
  });

  it('is started by acting on it', async () => {
    const [answered, extended] = [await asked(), await asked({ subsanacionExtendable: true })];
    await portal.travelTo('2026-03-04T10:00Z');
    await bodyOf(answered.project.owner.post(`${answered.url}/respond`));
    await bodyOf(
      extended.project.owner
        .post(`${extended.url}/extension`)
        .send({ workingDays: 2, reason: 'Baja' }),
    );
    expect([await answered.term(), await extended.term()]).toEqual([
      ['2026-03-18', false],
      ['2026-03-18', false],
    ]);
  });

  it("is an offer's too, while a list's counts from its publication", async () => {
    const [first, second] = await resolvedProjects(portal, [5000, 5000], {
      credit: 500_000,
      termsFrom: 'acceso',
    });
    const lastDay = async (project: TestProject) =>
      (await resultOf(project)).award.term.at.slice(0, 10);
    expect(await lastDay(first)).toBe('2026-03-16');
    await portal.travelTo('2026-03-04T10:00Z');
    await open(first);
    expect(await lastDay(first)).toBe('2026-03-16');
    await bodyOf(renounce(first));
    await bodyOf(offer(portal, first.convocatoria));
    expect((await resultOf(second)).award.term).toMatchObject({
      at: expect.stringContaining('2026-03-27'),
      latestPossible: true,
    });
    const [ofOffer] = await noticesOn(second);
    await portal.travelTo('2026-03-05T10:00Z');
    await bodyOf(
      portal.coordinador
        .post(`${second.url}/rectify`)
        .send({ outcome: 'concedido', amount: 400_000, reason: 'Error' }),
    );
    await bodyOf(second.owner.post(`${second.url}/notifications/${ofOffer.id}/open`));
    expect((await resultOf(second)).award.term.latestPossible).toBe(true);
    await open(second);
    expect(await lastDay(second)).toBe('2026-03-19');
    await bodyOf(accept(second));
  });

  it('is announced to a new owner, whose opening starts it', async () => {
    const { project, term } = await asked();
    const owner = await portal.signedIn('presentador');
    await bodyOf(transfer(portal.coordinador, project, owner));
    expect((await mailbox.take(owner.email, 'Tienes una subsanación')).text).toContain(
      'como muy tarde, el 26 de marzo',
    );
    expect((await noticesOn(project, owner))[0].addressees).toMatchObject([
      {},
      {},
      { hasMail: true, openedAt: null },
    ]);
    await open(project, owner);
    expect(await term()).toEqual(['2026-03-16', false]);
  });

  it('never starts if its subsanación is cancelled first, and the record says so', async () => {
    const { project, url } = await asked();
    await bodyOf(portal.coordinador.post(`${url}/cancel`).send({ reason: 'Error' }));
    await portal.travelTo('2026-03-20T10:00Z');
    expect((await open(project)).effect).toBe(
      'Quedó sin efecto el 2 de marzo de 2026, antes de que empezara su plazo.',
    );
  });

  it('is not what a call has unless it says so', async () => {
    const { project, term } = await asked({ termsFrom: undefined });
    expect((await mailbox.take(project.owner.email, 'Tienes una subsanación')).text).toContain(
      'zqpeticionqz',
    );
    await portal.travelTo('2026-03-05T10:00Z');
    await open(project);
    expect(await term()).toEqual(['2026-03-16', false]);
  });
});

describe('the record', () => {
  it('proves when a notice was made available, mailed and opened, and outlives an account', async () => {
    const { project, coauthor } = await asked();
    await eventually(async () =>
      expect(
        (await noticesOn(project))[0].addressees.map(({ mailedAt }) => mailedAt),
      ).not.toContain(null),
    );
    await portal.travelTo('2026-03-04T09:30Z');
    const { id } = await open(project, coauthor);
    const proof = () => textOf(project.owner.get(`${project.url}/notifications/${id}/pdf`));
    const text = await proof();
    expect(text).toContain('Puesta a disposición 2 de marzo de 2026, 10:00:00');
    expect(text).toContain(`${project.owner.email} Sin abrir`);
    expect(text).toMatch(
      new RegExp(
        `2 de marzo de 2026, 10:00:00 \\(hora canaria\\) ${coauthor.email} 4 de marzo de 2026, 09:30:00`,
      ),
    );
    expect(
      await wordsOf(portal.coordinador.get(`${project.url}/notifications/${id}/docx`)),
    ).toContain('zqpeticionqz');
    const code = /verificar\/(\w{32})/.exec(text.replaceAll(' ', ''))![1];
    expect((await bodyOf(portal.anonymous().get(`/api/documents/${code}`))).facts).toContainEqual({
      label: 'Primera apertura',
      value: expect.stringContaining('4 de marzo'),
    });
    await bodyOf(coauthor.delete('/api/users/profile'));
    expect(await proof()).toMatch(/Cuenta eliminada.*4 de marzo de 2026, 09:30:00/);
    expect(await portal.dump()).not.toContain(coauthor.email);
  });

  it("carries the call's wording and appeals, and is hidden from an evaluator and from other teachers", async () => {
    const project = await admittedProject(portal);
    const { evaluator } = await assignedEvaluation(portal, project);
    const { url } = project.convocatoria;
    await bodyOf(portal.coordinador.put(`${url}/stationery`).send({ appeals: 'Cabe alzada.' }));
    await bodyOf(
      portal.coordinador.put(`${url}/templates/aviso_subsanacion`).send({
        text: 'Registro {{registro}}: {{apartados}}\n{{plazo}} {{consecuencia}}\n{{recursos}}',
      }),
    );
    await pendingSubsanacion(portal, project);
    const { id, body } = await open(project);
    expect(body).toMatch(
      /^Registro 1: .*Corrígelo\.\n\nTienes hasta el 16 de marzo.*\n\nCabe alzada\.$/,
    );
    expect(JSON.stringify(await bodyOf(evaluator.get(`${project.url}/history`)))).not.toContain(
      'Notificación abierta',
    );
    const stranger = await submittedProject(portal);
    for (const person of [evaluator, stranger.owner])
      for (const path of ['', `/${id}/pdf`])
        await expectRefusal(person.get(`${project.url}/notifications${path}`), 404, 'not_found');
    await expectRefusal(
      stranger.owner.post(`${stranger.url}/notifications/${id}/open`),
      404,
      'not_found',
    );
    await bodyOf(
      portal.coordinador
        .post(`${project.url}/exclude`)
        .send({ reasonIds: [(await newReason(portal, 'exclusion')).id] }),
    );
    expect((await mailbox.take(project.owner.email, 'Proyecto excluido')).text).toContain(
      'Cabe alzada.',
    );
  });

  it("of a list has each project's own part, although its owner gets one mail", async () => {
    const convocatoria = await quickConvocatoria(portal);
    const owner = await portal.signedIn('presentador');
    const [one] = await rankedProjects(portal, convocatoria, [5000], {
      owner,
      changes: { title: 'Uno' },
    });
    await rankedProjects(portal, convocatoria, [4000], { owner, changes: { title: 'Dos' } });
    await closeConvocatoria(portal, convocatoria);
    await bodyOf(publish(portal.coordinador, convocatoria, 'provisional'));
    expect((await mailbox.take(owner.email, 'Lista provisional')).text).toMatch(
      /«Uno»[^]*«Dos»[^]*recurso de alzada/,
    );
    const [{ body, effect }] = await noticesOn(one);
    expect([
      body.includes('«Uno»'),
      body.includes('«Dos»'),
      effect.includes('se publicó la lista'),
    ]).toEqual([true, false, true]);
    await eventually(async () => {
      const rows = await csvOf(
        portal.coordinador.get(
          `/api/exports/convocatorias/${convocatoria.id}/notifications?format=csv`,
        ),
      );
      expect(rows.slice(1).map((row) => [row[0], row[4] !== ''])).toEqual([
        ['1', true],
        ['2', true],
      ]);
    });
  });
});
