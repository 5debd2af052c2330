import { describe, expect, it } from '@jest/globals';
import {
  closeConvocatoria,
  convocatoriaInput,
  draftConvocatoria,
  publishedConvocatoria,
  type TestConvocatoria,
} from './support/convocatorias.js';
import { runJobAt, tasksOf } from './support/deadlines.js';
import { bytesOf, csvOf, textOf } from './support/downloads.js';
import {
  assign,
  assignedEvaluation,
  disputedProject,
  resend,
  scoredProject,
} from './support/evaluations.js';
import { bodyOf, expectRefusal, type Person } from './support/http.js';
import { IDENTITY, markedProject, OTHER_READING } from './support/marked-project.js';
import { noticesOf } from './support/notices.js';
import { newCenter } from './support/people.js';
import { usePortal } from './support/portal.js';
import { completeDraft, submittedProject } from './support/projects.js';
import {
  propose,
  publish,
  quickConvocatoria,
  rankedProjects,
  resolve,
} from './support/resolution.js';
import { PDF } from './support/samples.js';
import { operationsFor, readEverything, sightings } from './support/walk.js';

const portal = usePortal();

function seat({ url }: TestConvocatoria, ...people: Person[]) {
  const committee = people.map(({ id, username }) => ({
    name: username,
    position: 'Vocalía',
    userId: id,
  }));
  return portal.coordinador.put(`${url}/committee/members`).send({ committee });
}

async function closedWith(member: Person, euros = [7000, 5000], changes: object = {}) {
  const convocatoria = await quickConvocatoria(portal, {
    credit: 1_000_000,
    allocationRule: 'detener',
    ...changes,
  });
  const projects = await rankedProjects(portal, convocatoria, euros);
  await bodyOf(seat(convocatoria, member));
  await closeConvocatoria(portal, convocatoria);
  return { convocatoria, projects, url: `${convocatoria.url}/committee` };
}

describe('the table', () => {
  it("has each criterion's mean, the readers' spread, the type and the cut line", async () => {
    const convocatoria = await publishedConvocatoria(portal, {
      credit: 600_000,
      allocationRule: 'detener',
    });
    const first = await scoredProject(portal, {
      convocatoria,
      readings: ['28/26/18/18', '26/24/16/16'],
    });
    await disputedProject(portal, { convocatoria });
    await submittedProject(portal, { convocatoria });
    const { types, rows } = await bodyOf(portal.coordinador.get(`${convocatoria.url}/committee`));
    expect(types).toMatchObject([
      {
        name: 'Aplicada',
        maxScore: 100,
        columns: [30, 30, 20, 20].map((maxPoints) => ({ maxPoints })),
      },
    ]);
    expect(rows).toMatchObject([
      {
        projectId: first.id,
        points: [27, 25, 17, 17],
        score: 86,
        readings: [82, 90],
        spread: 8,
        disagree: false,
        endsFunding: true,
      },
      { spread: 32, disagree: true, endsFunding: false },
      { score: null, points: [], notes: ['Está pendiente de admisión.'] },
    ]);
    const [header, top] = await csvOf(
      portal.coordinador.get(`/api/exports/convocatorias/${convocatoria.id}/committee?format=csv`),
    );
    expect(
      top
        .slice(header.indexOf('Modalidad'), header.indexOf('Solicitado'))
        .map((cell) => parseFloat(cell) || cell),
    ).toEqual(['Aplicada', 27, 25, 17, 17, 86, 8]);
  });
});

describe('a member', () => {
  it('reads the table, an application, its file and its readings from the close, and is told so once', async () => {
    const member = await portal.signedIn('visitante');
    const convocatoria = await quickConvocatoria(portal);
    const [project] = await rankedProjects(portal, convocatoria, [5000]);
    const url = `${convocatoria.url}/committee`;
    await expectRefusal(member.get(url), 404, 'not_found');
    await bodyOf(seat(convocatoria, member));
    await expectRefusal(member.get(url), 409, 'call_open');
    await expectRefusal(member.get(`${url}/proyectos/${project.id}`), 409, 'call_open');
    await closeConvocatoria(portal, convocatoria);

    const table = await bodyOf(member.get(url));
    expect([table.rows.length, table.decide, table.manage]).toEqual([1, undefined, undefined]);
    expect(await bodyOf(member.get(`${url}/proyectos/${project.id}`))).toMatchObject({
      content: { total: 500_000 },
      readings: [{ total: 85 }],
    });
    expect(
      await bytesOf(member.get(`${url}/proyectos/${project.id}/files/${project.fileId}`)),
    ).toEqual(PDF);
    for (const hour of [11, 12]) await runJobAt(portal, `2026-03-02T${hour}:00Z`);
    expect(await noticesOf(member, 'Comisión de valoración')).toHaveLength(1);
    expect(await tasksOf(member, 'study_table')).toMatchObject([{ subjectId: convocatoria.id }]);
    expect(await bodyOf(member.get('/api/my-committees'))).toMatchObject([
      { open: { allowed: true } },
    ]);
  });

  it('changes nothing, and reads no draft and nothing of another call', async () => {
    const member = await portal.signedIn('presentador');
    const {
      convocatoria,
      projects: [project],
      url,
    } = await closedWith(member);
    const elsewhere = await scoredProject(portal);
    await expectRefusal(propose(member, project, 0), 403, 'forbidden');
    await expectRefusal(publish(member, convocatoria, 'provisional'), 403, 'forbidden');
    await expectRefusal(member.get(project.url), 404, 'not_found');
    await expectRefusal(member.get(`${url}/proyectos/${elsewhere.id}`), 404, 'not_found');
    await expectRefusal(
      member.get(`${url}/proyectos/${project.id}/files/${elsewhere.fileId}`),
      404,
      'not_found',
    );
    const open = await quickConvocatoria(portal);
    const draft = await completeDraft(portal, { convocatoria: open });
    await bodyOf(seat(open, member));
    await closeConvocatoria(portal, open);
    await expectRefusal(
      member.get(`${open.url}/committee/proyectos/${draft.id}`),
      404,
      'not_found',
    );
  });

  it('does not get the projects of their own centre, nor one that they have yet to score', async () => {
    const centerId = await newCenter(portal);
    const member = await portal.signedIn('evaluador', centerId);
    const convocatoria = await quickConvocatoria(portal);
    const [ofCenter] = await rankedProjects(portal, convocatoria, [5000], {
      changes: { centerId },
    });
    const [toScore, other] = await rankedProjects(portal, convocatoria, [4000, 3000]);
    const own = await assignedEvaluation(portal, toScore, member);
    await bodyOf(seat(convocatoria, member));
    await closeConvocatoria(portal, convocatoria);
    const url = `${convocatoria.url}/committee`;
    expect(await bodyOf(member.get(url))).toMatchObject({
      withheld: 2,
      rows: [{ projectId: other.id }],
    });
    for (const { id } of [ofCenter, toScore])
      await expectRefusal(member.get(`${url}/proyectos/${id}`), 404, 'not_found');
    await bodyOf(resend(own, '24/24/16/16'));
    expect((await bodyOf(member.get(url))).withheld).toBe(1);
  });

  it('is given no reading of a project once another has been sent', async () => {
    const member = await portal.signedIn('evaluador');
    const convocatoria = await publishedConvocatoria(portal);
    const read = await disputedProject(portal, { convocatoria });
    await bodyOf(seat(convocatoria, member));
    const refusal = await assign(portal.coordinador, read, [member]);
    expect([refusal.status, refusal.body.message]).toEqual([
      409,
      expect.stringContaining('Es de la comisión'),
    ]);
    await bodyOf(seat(convocatoria));
    await bodyOf(assign(portal.coordinador, read, [member]));
  });

  it('gets none of it with a project in the running, or while they may still submit one', async () => {
    const [rival, late] = [
      await portal.signedIn('presentador'),
      await portal.signedIn('presentador'),
    ];
    const convocatoria = await quickConvocatoria(portal);
    await rankedProjects(portal, convocatoria, [5000], { owner: rival });
    await bodyOf(seat(convocatoria, rival, late));
    await closeConvocatoria(portal, convocatoria);
    await bodyOf(
      portal.administrador
        .post(`${convocatoria.url}/late-applicants`)
        .send({ userId: late.id, day: '2026-03-05', time: '14:00', reason: 'Avería' }),
    );
    for (const member of [rival, late]) {
      await expectRefusal(member.get(`${convocatoria.url}/committee`), 403, 'own_project');
      expect(await tasksOf(member, 'study_table')).toEqual([]);
    }
  });

  it('loses it when removed, even after a list, and does not sit on a duplicate', async () => {
    const member = await portal.signedIn('visitante');
    const { convocatoria, url } = await closedWith(member);
    await bodyOf(publish(portal.coordinador, convocatoria, 'provisional'));
    const copy = await bodyOf(portal.administrador.post(`${convocatoria.url}/duplicate`));
    expect(copy.committee).toEqual([{ name: member.username, position: 'Vocalía' }]);
    await bodyOf(seat(convocatoria));
    await expectRefusal(member.get(url), 404, 'not_found');
  });

  it('learns nothing of whose a project is under blind review, nor who read it', async () => {
    const member = await portal.signedIn('visitante');
    const { project, ids, sendOther } = await markedProject(portal);
    await sendOther();
    await bodyOf(
      propose(portal.coordinador, project, 100_000, {
        reason: IDENTITY[0],
        conditions: IDENTITY[1],
      }),
    );
    await bodyOf(seat(project.convocatoria, member));
    await closeConvocatoria(portal, project.convocatoria);
    await bodyOf(publish(portal.coordinador, project.convocatoria, 'admision'));
    const ofCall = operationsFor('visitante').filter(({ path }) =>
      /committee|lists|proyectos/.test(path),
    );
    const replies = await readEverything(member, ofCall, { ...ids, lists: [1] });
    expect(sightings(replies, [OTHER_READING[1]])).not.toEqual([]);
    expect(sightings(replies, [...IDENTITY, OTHER_READING[0]])).toEqual([]);
  });
});

describe('its members', () => {
  it('keep their accounts through a PUT that leaves them out', async () => {
    const member = await portal.signedIn('visitante');
    const named = { name: 'Ana', position: '' };
    const { url } = await draftConvocatoria(portal, {
      termsFrom: 'acceso',
      committee: [{ ...named, userId: member.id }],
    });
    const put = (one: object) =>
      bodyOf(portal.administrador.put(url).send(convocatoriaInput({ committee: [one] })));
    expect(await put(named)).toMatchObject({
      termsFrom: 'acceso',
      committee: [{ userId: member.id }],
    });
    expect((await put({ ...named, userId: null })).committee).toEqual([named]);
  });

  it('are refused with a repeated or unknown account, or from a stale screen', async () => {
    const member = await portal.signedIn('visitante');
    const convocatoria = await quickConvocatoria(portal);
    const { stamp: seen } = await bodyOf(portal.coordinador.get(`${convocatoria.url}/committee`));
    await expectRefusal(seat(convocatoria, member, member), 400, 'invalid_input');
    await expectRefusal(
      seat(convocatoria, { id: 999_999, username: 'Nadie' } as Person),
      400,
      'invalid_input',
    );
    await bodyOf(seat(convocatoria, member).query({ seen }));
    await expectRefusal(seat(convocatoria).query({ seen }), 409, 'stale_version');
  });
});

describe('its session', () => {
  const MEETING = {
    ...{ heldOn: '2026-03-02', place: 'Telde', agreements: 'Se aprueba por unanimidad.' },
    attendance: [
      { name: 'Ana Sosa', position: 'Presidencia', present: true },
      { name: 'Luis Vera', position: '', present: false },
    ],
    abstentions: [{ name: 'Ana Sosa', matter: 'en el n.º 2, por parentesco.' }],
  };

  it('is in the acta of its own list, as it stood when that was published', async () => {
    const { convocatoria, url } = await closedWith(await portal.signedIn('visitante'));
    await bodyOf(portal.coordinador.put(`${url}/meetings/provisional`).send(MEETING));
    await resolve(portal, convocatoria);
    await bodyOf(
      portal.coordinador.put(`${url}/meetings/provisional`).send({ ...MEETING, place: 'Arona' }),
    );
    const acta = (number: number) =>
      textOf(portal.coordinador.get(`${convocatoria.url}/lists/${number}/acta`));
    const first = await acta(1);
    for (const words of [
      'se reunió el 2 de marzo de 2026, en Telde',
      'Asistentes: Ana Sosa (Presidencia).',
      'Ausentes: Luis Vera.',
      'Ana Sosa: en el n.º 2, por parentesco.',
      'Se aprueba por unanimidad.',
      'Fdo.: Ana Sosa',
    ])
      expect(first).toContain(words);
    expect(first).not.toContain('Fdo.: Luis Vera');
    expect(await acta(2)).toContain('Lugar y fecha de la sesión:');
    expect(await textOf(portal.coordinador.get(`${convocatoria.url}/lists/2/pdf`))).toContain(
      'en Telde, para acordar la propuesta provisional.',
    );
  });

  it('is refused on a day that cannot be, with nobody present, or from a stale screen', async () => {
    const { url } = await closedWith(await portal.signedIn('visitante'));
    const put = (changes: object) =>
      portal.coordinador.put(`${url}/meetings/provisional`).send({ ...MEETING, ...changes });
    for (const changes of [
      { heldOn: '2026-03-03' },
      { heldOn: '2026-03-01' },
      { attendance: MEETING.attendance.slice(1) },
    ])
      expect(Object.keys((await expectRefusal(put(changes), 400, 'invalid_input')).fields)).toEqual(
        Object.keys(changes),
      );
    const { stamp: seen } = await bodyOf(portal.coordinador.get(`${url}/meetings/provisional`));
    await bodyOf(put({}));
    await expectRefusal(put({ place: 'Arona' }).query({ seen }), 409, 'stale_version');
  });
});
