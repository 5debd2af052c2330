// Each decision is taken from a screen that something else has changed, and then from a fresh one.
import { expect, it } from '@jest/globals';
import { assignmentUrl, propose, setLoad } from './support/assignment.js';
import { closeConvocatoria, projectTypeInput } from './support/convocatorias.js';
import { assignedEvaluation, readingsOf, resend, sentEvaluation } from './support/evaluations.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';
import {
  admittedProject,
  save,
  submit,
  submittedProject,
  type TestProject,
} from './support/projects.js';
import {
  accept,
  awardsOf,
  justify,
  publish,
  quickConvocatoria,
  rankedProjects,
  renounce,
  resolvedProjects,
  resultOf,
  saveReport,
  strike,
} from './support/resolution.js';

const portal = usePortal();
const REASON = { reason: 'Un motivo' };

interface Scene {
  view: () => Promise<{ stamp: string }>;
  meanwhile: () => PromiseLike<any>;
  decide: () => any;
}

async function expectGuarded({ view, meanwhile, decide }: Scene) {
  const { stamp } = await view();
  await bodyOf(meanwhile());
  await expectRefusal(decide().query({ seen: stamp }), 409, 'stale_version');
  const fresh = await view();
  await bodyOf(decide().query({ seen: fresh.stamp }));
}

const byStaff = (url: string, body: object = REASON) => portal.coordinador.post(url).send(body);
const rectify = ({ url }: TestProject, euros: number) =>
  byStaff(`${url}/rectify`, { ...REASON, outcome: 'concedido', amount: euros * 100 });
const awardOf = async (project: TestProject) => (await resultOf(project)).award;

it.each([
  ['accepts', accept],
  ['renounces', renounce],
  ['rectifies', (project: TestProject) => rectify(project, 5000)],
])('nobody %s an award of 6.000 € that has become 2.000 €', async (_name, decide) => {
  const [project] = await resolvedProjects(portal, [6000]);
  await expectGuarded({
    view: () => awardOf(project),
    meanwhile: () => rectify(project, 2000),
    decide: () => decide(project),
  });
});

it('takes the same acceptance twice, and not one of another amount', async () => {
  const [project] = await resolvedProjects(portal, [6000]);
  const { stamp: old } = await awardOf(project);
  await bodyOf(rectify(project, 2000));
  const { stamp: seen } = await awardOf(project);
  for (let time = 0; time < 2; time += 1) await bodyOf(accept(project).query({ seen }));
  await expectRefusal(accept(project).query({ seen: old }), 409, 'stale_version');
});

it('declares no lapse of an award that has since been completed', async () => {
  const [first, partial] = await resolvedProjects(portal, [2000, 2000], {
    credit: 300_000,
    allocationRule: 'parcial',
  });
  await portal.travelTo('2026-04-20T10:00Z');
  await bodyOf(renounce(first));
  await expectGuarded({
    view: () => awardOf(partial),
    meanwhile: () => byStaff(`${first.convocatoria.url}/awards/offer`, {}),
    decide: () => byStaff(`${partial.url}/lapse`),
  });
});

it('closes no reserve for which credit has just been freed', async () => {
  const [first] = await resolvedProjects(portal, [2000, 2000], { credit: 200_000 });
  await expectGuarded({
    view: () => awardsOf(portal, first.convocatoria),
    meanwhile: () => renounce(first),
    decide: () => byStaff(`${first.convocatoria.url}/awards/close-reserve`),
  });
});

it("lifts no colleague's strike unseen", async () => {
  const project = await admittedProject(portal);
  await expectGuarded({
    view: async () => (await bodyOf(portal.coordinador.get(`${project.url}/struck-lines`)))[0],
    meanwhile: () => strike(portal, project),
    decide: () => strike(portal, project, []),
  });
});

it('moves credit once when the move is sent twice', async () => {
  const convocatoria = await quickConvocatoria(portal);
  await bodyOf(
    portal.administrador.put(convocatoria.typeUrl).send(projectTypeInput({ creditShare: 100_000 })),
  );
  await closeConvocatoria(portal, convocatoria);
  const move = () =>
    byStaff(`${convocatoria.url}/credit-transfers`, {
      ...REASON,
      fromPoolId: null,
      toPoolId: convocatoria.typeId,
      amount: 500,
    });
  await expectGuarded({
    view: () => bodyOf(portal.coordinador.get(`${convocatoria.url}/ranking`)),
    meanwhile: move,
    decide: move,
  });
});

it('waives no alegación to a list that its owner has not read', async () => {
  const convocatoria = await quickConvocatoria(portal, { alegacionDays: 10 });
  const [project] = await rankedProjects(portal, convocatoria, [1000]);
  await closeConvocatoria(portal, convocatoria);
  await bodyOf(publish(portal.coordinador, convocatoria, 'provisional'));
  await bodyOf(strike(portal, project));
  await expectGuarded({
    view: async () => (await resultOf(project)).alegaciones[0],
    meanwhile: () => publish(portal.coordinador, convocatoria, 'provisional', REASON),
    decide: () => project.owner.post(`${project.url}/alegacion/waive`),
  });
});

it('annuls no reading that has been sent since', async () => {
  const reading = await assignedEvaluation(portal, await admittedProject(portal));
  await expectGuarded({
    view: () => bodyOf(portal.coordinador.get(reading.url)),
    meanwhile: () => resend(reading, '24/24/16/16'),
    decide: () => byStaff(`${reading.url}/annul`),
  });
});

it('reopens no reading that has been reopened and sent again since', async () => {
  const reading = await sentEvaluation(portal, await admittedProject(portal));
  const reopen = () => byStaff(`${reading.url}/reopen`);
  await expectGuarded({
    view: () => bodyOf(portal.coordinador.get(reading.url)),
    meanwhile: () => bodyOf(reopen()).then(() => resend(reading, '20/24/16/16')),
    decide: reopen,
  });
});

it.each(['assignments', 'assignments/waivers'])(
  'takes no %s on seats that a colleague has filled',
  async (route) => {
    const project = await admittedProject(portal);
    await sentEvaluation(portal, project);
    const [one, other] = [await portal.signedIn('evaluador'), await portal.signedIn('evaluador')];
    const seating = ({ id }) => ({ ...REASON, projectId: project.id, evaluatorIds: [id] });
    await expectGuarded({
      view: () => readingsOf(portal, project),
      meanwhile: () => byStaff('/api/assignments', seating(one)),
      decide: () => byStaff(`/api/${route}`, seating(other)),
    });
  },
);

it.each([
  ['post', 'publish'],
  ['post', 'proposal'],
  ['delete', 'proposal'],
])('takes no %s of the %s once the unpublished seats have changed', async (method, route) => {
  const project = await admittedProject(portal);
  const url = assignmentUrl(project.convocatoria);
  await propose(portal.coordinador, project.convocatoria);
  const { id } = await portal.signedIn('evaluador');
  await expectGuarded({
    view: () => bodyOf(portal.coordinador.get(url)),
    meanwhile: () =>
      byStaff('/api/assignments', { projectId: project.id, evaluatorIds: [id], unpublished: true }),
    decide: () => portal.coordinador[method](`${url}/${route}`),
  });
});

it("overwrites no colleague's load limits unseen", async () => {
  const { convocatoria } = await admittedProject(portal);
  const person = await portal.signedIn('evaluador');
  await expectGuarded({
    view: async () =>
      (await bodyOf(portal.coordinador.get(assignmentUrl(convocatoria)))).evaluators.find(
        ({ id }) => id === person.id,
      ),
    meanwhile: () => setLoad(portal.administrador, convocatoria, person, 0, 0),
    decide: () => setLoad(portal.coordinador, convocatoria, person, 1, 5),
  });
});

it('asks for no correction of a version that has been replaced, singly or in bulk', async () => {
  const project = await submittedProject(portal);
  const view = () => bodyOf(portal.coordinador.get(project.url));
  const items = [{ target: 'title', message: 'Concrétalo.' }];
  const { stamp } = await view();
  const meanwhile = (title: string) => save(project, { title }).then(() => submit(project));
  await bodyOf(meanwhile('Otro'));
  const bulk = { projectIds: [project.id], items, seen: { [project.id]: stamp } };
  expect(await bodyOf(byStaff('/api/subsanation-requests/bulk', bulk))).toMatchObject({
    done: [],
    refused: [{ message: expect.stringContaining('ha cambiado') }],
  });
  await expectGuarded({
    view,
    meanwhile: () => meanwhile('Y otro'),
    decide: () => byStaff('/api/subsanation-requests', { projectId: project.id, items }),
  });
});

const justificationOf = ({ url }: TestProject) =>
  bodyOf(portal.coordinador.get(`${url}/justification`));

it('declares no failure to justify once the report has come in', async () => {
  const [project] = await resolvedProjects(portal, [5000], { justificationDueOn: '2026-04-01' });
  await bodyOf(accept(project));
  await portal.travelTo('2026-04-20T10:00Z');
  await expectGuarded({
    view: () => justificationOf(project),
    meanwhile: async () => ({ status: 200, body: await justify(project, 4000) }),
    decide: () => byStaff(`${project.url}/justification/fail`),
  });
});

it.each(['approve', 'corrections'])(
  'takes no %s of a report that has been corrected since',
  async (route) => {
    const [project] = await resolvedProjects(portal, [5000]);
    const url = `${project.url}/justification`;
    const items = [{ target: 'field:resultados', message: 'Detállalos.' }];
    await bodyOf(accept(project));
    await justify(project, 4000);
    await expectGuarded({
      view: () => justificationOf(project),
      meanwhile: async () => {
        const { request } = await bodyOf(byStaff(`${url}/corrections`, { items }));
        await bodyOf(saveReport(project, { resultados: 'Con detalle.' }));
        await bodyOf(project.owner.post(`${url}/send`));
        return byStaff(`${url}/verify`, {
          items: [{ itemId: request.items[0].id, accepted: true }],
        });
      },
      decide: () => byStaff(`${url}/${route}`, { items }),
    });
  },
);

it('replaces no corrector whom a colleague has just assigned', async () => {
  const [project] = await resolvedProjects(portal, [5000]);
  await bodyOf(accept(project));
  const [one, other] = [await portal.signedIn('corrector'), await portal.signedIn('corrector')];
  const give = ({ id }) => byStaff(`${project.url}/justification/reviewer`, { reviewerId: id });
  await expectGuarded({
    view: () => justificationOf(project),
    meanwhile: () => give(one),
    decide: () => give(other),
  });
});
