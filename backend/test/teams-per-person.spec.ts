import { describe, expect, it } from '@jest/globals';
import { bodyOf, expectRefusal, idsOf } from './support/http.js';
import { limitFactories, objectionsTo } from './support/limits.js';
import { transfer } from './support/people.js';
import { usePortal } from './support/portal.js';
import { save, submit, submittedProject, type TestProject } from './support/projects.js';
import { newReason } from './support/reasons.js';
import { pendingSubsanacion, verify } from './support/subsanaciones.js';

const portal = usePortal();

const { withLimits, draftIn, person } = limitFactories(portal);

describe('teams per person', () => {
  it('Zaragoza allows four, and six simultaneous submissions give exactly four', async () => {
    const convocatoria = await withLimits({ teamsPerPerson: 4 });
    const drafts: TestProject[] = [];
    for (let index = 0; index < 6; index += 1)
      drafts.push(
        await draftIn(convocatoria, { title: `Secreto ${index}`, team: [person('Iria')] }),
      );
    const replies = await Promise.all(drafts.map((draft) => submit(draft)));
    const refusals = replies
      .filter(({ status }) => status >= 300)
      .map(({ body }) => [body.code, body.message]);
    const refusal = [
      'limit_reached',
      'Cada persona puede estar en 4 proyectos de la convocatoria como mucho, y Iria ya ha llegado a ese límite.',
    ];
    expect(refusals).toEqual([refusal, refusal]);
    expect(
      await idsOf(
        portal.coordinador.get(
          `/api/proyectos?convocatoriaId=${convocatoria.id}&status=presentado`,
        ),
      ),
    ).toHaveLength(4);
  });

  it('knows a person by account, address or NIF, however they are written', async () => {
    const convocatoria = await withLimits({ teamsPerPerson: 1 });
    const first = await submittedProject(portal, {
      convocatoria,
      changes: { team: [person('ana', { taxId: '12345678Z' })] },
    });
    const project = await draftIn(convocatoria, {});
    for (const same of [
      person('ANA'),
      person('otra', { taxId: '12.345.678-z' }),
      person('suya', { email: first.owner.email }),
    ])
      expect(await objectionsTo(project, { team: [same] })).toEqual([
        expect.stringContaining(`${same.name} ya ha llegado`),
      ]);
    expect(await objectionsTo(project, { team: [person('otra')] })).toEqual([]);
    expect(await objectionsTo(project, { title: 'Conserva su sitio' })).toEqual([]);
    await submittedProject(portal, {
      convocatoria: await withLimits({ teamsPerPerson: 1 }),
      changes: { team: [person('ana')] },
    });
  });

  it('frees the place of a project that leaves, and checks it again on the way back', async () => {
    const convocatoria = await withLimits({ teamsPerPerson: 1 });
    const changes = { team: [person('luz')] };
    const first = await submittedProject(portal, { convocatoria, changes });
    await bodyOf(
      portal.coordinador
        .post(`${first.url}/exclude`)
        .send({ reasonIds: [(await newReason(portal, 'exclusion')).id] }),
    );
    const second = await submittedProject(portal, { convocatoria, changes });
    await expectRefusal(
      portal.coordinador.post(`${first.url}/readmit`).send({ reason: 'Un error' }),
      409,
      'limit_reached',
    );
    const third = await submittedProject(portal, { convocatoria });
    await expectRefusal(transfer(portal.coordinador, third, second.owner), 409, 'limit_reached');
  });

  it('binds a subsanación, when it is answered and when it is accepted', async () => {
    const convocatoria = await withLimits({ teamsPerPerson: 1 });
    await submittedProject(portal, { convocatoria, changes: { team: [person('ocupada')] } });
    const project = await submittedProject(portal, { convocatoria });
    const request = await pendingSubsanacion(portal, project, ['team']);
    await bodyOf(save(project, { team: [person('ocupada')] }));
    await expectRefusal(project.owner.post(`${request.url}/respond`), 409, 'limit_reached');
    await bodyOf(save(project, { team: [person('libre')] }));
    await bodyOf(project.owner.post(`${request.url}/respond`));
    await submittedProject(portal, { convocatoria, changes: { team: [person('libre')] } });
    await expectRefusal(verify(portal.coordinador, request), 409, 'limit_reached');
  });

  it("does not let a stranger's team use up a place that its holder disowns", async () => {
    const convocatoria = await withLimits({ teamsPerPerson: 1 });
    const teacher = await portal.signedIn('presentador');
    const strangers = await submittedProject(portal, {
      convocatoria,
      changes: { team: [person('yo', { email: teacher.email })] },
    });
    const own = await draftIn(convocatoria, {}, teacher);
    expect(await objectionsTo(own)).toHaveLength(1);
    await bodyOf(teacher.post(`/api/user/teams/${strangers.id}/disown`));
    expect(await objectionsTo(own)).toEqual([]);
  });
});
