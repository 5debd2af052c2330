import { expect, it } from '@jest/globals';
import { textOf } from './support/downloads.js';
import { bodyOf } from './support/http.js';
import { usePortal } from './support/portal.js';
import { save, submit, submittedProject, type TestProject } from './support/projects.js';
import { answeredSubsanacion, verify } from './support/subsanaciones.js';

const portal = usePortal();

const CAVEAT = /sustituida|en vigor|no tiene efecto/;
const receiptOf = ({ owner, url }: TestProject, version: number) =>
  textOf(owner.get(`${url}/receipt?version=${version}`));

it('says which version replaced it, in the receipt and in the application', async () => {
  const project = await submittedProject(portal);
  expect(await receiptOf(project, 1)).not.toMatch(CAVEAT);
  await bodyOf(save(project, { title: 'Otro título' }));
  await bodyOf(submit(project));

  expect(await receiptOf(project, 1)).toContain('sustituida por la versión 2');
  expect(await textOf(project.owner.get(`${project.url}/pdf?version=1`))).toContain(
    'sustituida por la versión 2',
  );
  expect(await receiptOf(project, 2)).not.toMatch(CAVEAT);
});

it('says that the application was withdrawn, or its call annulled', async () => {
  const [withdrawn, annulled] = [await submittedProject(portal), await submittedProject(portal)];
  await bodyOf(withdrawn.owner.post(`${withdrawn.url}/withdraw`).send({}));
  await bodyOf(
    portal.administrador.post(`${annulled.convocatoria.url}/annul`).send({ reason: 'Error' }),
  );

  expect(await receiptOf(withdrawn, 1)).toContain('La solicitud se retiró');
  expect(await receiptOf(annulled, 1)).toContain('La convocatoria se anuló');
});

it('lets an answer stand while it is reviewed, and says so once it is rejected', async () => {
  const project = await submittedProject(portal);
  const request = await answeredSubsanacion(portal, project);
  expect(await receiptOf(project, 2)).not.toMatch(CAVEAT);

  await bodyOf(verify(portal.coordinador, request, [false]));
  expect(await receiptOf(project, 2)).toContain('no está en vigor: rige la versión 1');
  expect(await receiptOf(project, 1)).not.toMatch(CAVEAT);
});
