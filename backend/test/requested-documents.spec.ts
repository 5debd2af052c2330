import { expect, it } from '@jest/globals';
import { textOf } from './support/downloads.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';
import { save, submit, submittedProject, type TestProject, upload } from './support/projects.js';
import {
  asTestSubsanacion,
  openSubsanacionOf,
  pendingSubsanacion,
  requestSubsanacion,
  type TestSubsanacion,
  verify,
} from './support/subsanaciones.js';

const portal = usePortal();
const ACTA = { target: 'document', title: 'Acta del consejo' };

const asOwner = ({ owner, url }: TestProject) => bodyOf(owner.get(url));
const respond = ({ owner }: TestProject, { url }: TestSubsanacion) => owner.post(`${url}/respond`);
const filesInForce = async (project: TestProject) =>
  (await asOwner(project)).submitted.content.files.map(({ name }) => name);

async function attach(project: TestProject, target: string, name = 'acta.pdf'): Promise<number> {
  const { id } = await bodyOf(upload(project, name));
  await bodyOf(save(project, { documents: { [target.split(':')[1]]: { main: id } } }));
  return id;
}

async function asked(others: string[] = []) {
  const project = await submittedProject(portal);
  return { project, request: await pendingSubsanacion(portal, project, [ACTA, ...others]) };
}

async function answered(others?: string[]) {
  const { project, request } = await asked(others);
  const fileId = await attach(project, request.targets[0]);
  await bodyOf(respond(project, request));
  return { project, request, fileId };
}

async function expectNoTrace(project: TestProject): Promise<void> {
  expect(await asOwner(project)).toMatchObject({
    form: { attachments: [] },
    problems: [],
    workingCopy: { hasUnsentChanges: false },
  });
  expect(await filesInForce(project)).toEqual(['memoria.pdf']);
}

it('needs a name', async () => {
  const refusal = requestSubsanacion(portal.coordinador, await submittedProject(portal), [
    { ...ACTA, title: ' ' },
  ]);
  const { fields } = await expectRefusal(refusal, 400, 'invalid_input');
  expect(Object.keys(fields)).toEqual(['items.0.title']);
});

it('is required of that project alone, even after discarding the changes', async () => {
  const { project, request } = await asked();
  const other = await submittedProject(portal, { convocatoria: project.convocatoria });
  await attach(project, request.targets[0]);
  await bodyOf(project.owner.post(`${project.url}/discard-changes`));
  expect((await asOwner(project)).form.attachments).toMatchObject([{ title: ACTA.title }]);
  const { fields } = await expectRefusal(respond(project, request), 422, 'incomplete');
  expect(Object.keys(fields)).toEqual(request.targets);
  await expectNoTrace(other);
});

it('once accepted is in force, in the receipt and the PDF, and in a later version', async () => {
  const { project, request, fileId } = await answered();
  await bodyOf(portal.coordinador.get(`${project.url}/files/${fileId}`));
  expect(await filesInForce(project)).toEqual(['memoria.pdf']);
  await bodyOf(verify(portal.coordinador, request));
  expect((await asOwner(project)).workingCopy.hasUnsentChanges).toBe(false);
  expect(await textOf(project.owner.get(`${project.url}/receipt?version=2`))).toContain('acta.pdf');
  expect(await textOf(portal.coordinador.get(`${project.url}/pdf`))).toMatch(
    /Acta del consejo.*acta\.pdf/,
  );

  await bodyOf(save(project, { documents: { [request.targets[0].split(':')[1]]: null } }));
  await expectRefusal(submit(project), 422, 'incomplete');
  await bodyOf(project.owner.post(`${project.url}/discard-changes`));
  await bodyOf(save(project, { title: 'Tercera versión' }));
  expect((await bodyOf(submit(project))).submitted.number).toBe(3);
  expect(await filesInForce(project)).toEqual(['memoria.pdf', 'acta.pdf']);
});

it('once accepted can be asked for again, and stays if that is rejected', async () => {
  const { project, request } = await answered();
  await bodyOf(verify(portal.coordinador, request));
  const again = await pendingSubsanacion(portal, project, request.targets);
  await attach(project, again.targets[0], 'otra.pdf');
  await bodyOf(respond(project, again));
  await bodyOf(verify(portal.coordinador, again, [false]));
  expect(await filesInForce(project)).toEqual(['memoria.pdf', 'acta.pdf']);
  expect((await asOwner(project)).workingCopy.hasUnsentChanges).toBe(false);
});

it('leaves no trace in the project when rejected, while the rest is accepted', async () => {
  const { project, request } = await answered(['title']);
  await bodyOf(verify(portal.coordinador, request, [false, true]));
  await expectNoTrace(project);
  expect((await bodyOf(project.owner.get(request.url))).after.files).toHaveLength(2);
});

it('leaves no trace when its request is cancelled', async () => {
  const { project, request } = await asked();
  await attach(project, request.targets[0]);
  await bodyOf(portal.coordinador.post(`${request.url}/cancel`).send({ reason: 'No hace falta' }));
  await expectNoTrace(project);
});

it('is asked for afresh in a second round, which puts only the new file in force', async () => {
  const { project, request } = await answered();
  await bodyOf(verify(portal.coordinador, request, [false], { newRound: true }));
  const second = asTestSubsanacion(await openSubsanacionOf(project));
  expect((await asOwner(project)).form.attachments).toMatchObject([{ title: ACTA.title }]);
  await expectRefusal(respond(project, second), 422, 'incomplete');
  await attach(project, second.targets[0], 'firmada.pdf');
  await bodyOf(respond(project, second));
  await bodyOf(verify(portal.coordinador, second));
  expect(await filesInForce(project)).toEqual(['memoria.pdf', 'firmada.pdf']);
});
