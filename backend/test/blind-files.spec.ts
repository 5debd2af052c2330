import { expect, it } from '@jest/globals';
import { publishedConvocatoria, reviseForm } from './support/convocatorias.js';
import { bytesOf, textOf } from './support/downloads.js';
import { assignedEvaluation } from './support/evaluations.js';
import { field, formPlus } from './support/forms.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';
import { admittedProject, completeDraft, save, submit, upload } from './support/projects.js';
import {
  AUTHOR,
  BODY,
  partsOf,
  plainPdf,
  signedDocx,
  signedPdf,
  signedPicture,
} from './support/signed-files.js';
import { pendingSubsanacion, verify } from './support/subsanaciones.js';

const portal = usePortal();
const blindConvocatoria = () => publishedConvocatoria(portal, { blindReview: true });

async function readWith(name: string, bytes: Buffer) {
  const project = await completeDraft(portal, { convocatoria: await blindConvocatoria() });
  const { id } = await bodyOf(upload(project, name, bytes));
  await bodyOf(save(project, { answers: { memoria: id } }));
  await bodyOf(submit(project));
  await bodyOf(portal.coordinador.post(`${project.url}/admit`));
  const { evaluator } = await assignedEvaluation(portal, project);
  return { evaluator, url: `${project.url}/files/${id}` };
}

it.each([
  ['memoria.pdf', signedPdf, 'inline'],
  ['memoria.docx', signedDocx, 'attachment'],
  ['foto.jpg', () => signedPicture('jpeg'), 'inline'],
])(
  'gives a reader %s without its author, and staff the original',
  async (name, make, disposition) => {
    const original = await make();
    const { evaluator, url } = await readWith(name, original);
    const { body: copy, headers } = await evaluator.get(url).responseType('blob').expect(200);

    expect(
      name.endsWith('docx') ? JSON.stringify(await partsOf(copy)) : copy.toString('latin1'),
    ).not.toContain(AUTHOR);
    expect(headers['content-disposition']).toMatch(
      new RegExp(`^${disposition}; filename="?documento-`),
    );
    expect(await bytesOf(portal.coordinador.get(url))).toEqual(original);
  },
);

it('never gives a reader the original of a file that cannot be cleaned', async () => {
  const { evaluator, url } = await readWith(
    'memoria.pdf',
    await plainPdf({ userPassword: 'clave' }),
  );
  await expectRefusal(evaluator.get(url), 409, 'file_not_anonymous');
});

it('hides a document that a subsanación added until staff show it, and again if it is replaced', async () => {
  const project = await admittedProject(portal, { convocatoria: await blindConvocatoria() });
  const { evaluator } = await assignedEvaluation(portal, project);
  const answer = async (item: object) => {
    const request = await pendingSubsanacion(portal, project, [item]);
    const { id } = await bodyOf(upload(project, 'acuerdo.pdf', await plainPdf()));
    const [target] = request.targets;
    await bodyOf(save(project, { documents: { [target.split(':')[1]]: { main: id } } }));
    await bodyOf(project.owner.post(`${request.url}/respond`));
    await bodyOf(verify(portal.coordinador, request));
    return { id, target, url: `${project.url}/files/${id}` };
  };
  const seenByReader = async () => JSON.stringify(await bodyOf(evaluator.get(project.url)));

  const first = await answer({ target: 'document', title: 'Acuerdo del CIFP Los Alisios' });
  await expectRefusal(evaluator.get(first.url), 404, 'not_found');
  expect(await seenByReader()).not.toMatch(
    new RegExp(`Alisios|Documento adicional|documento-${first.id}`),
  );
  expect((await bodyOf(portal.coordinador.get(project.url))).addedDocuments).toMatchObject([
    { title: 'Acuerdo del CIFP Los Alisios', file: { id: first.id }, shown: false },
  ]);

  for (const person of [evaluator, project.owner])
    await expectRefusal(person.put(`${first.url}/readers`).send({ shown: true }), 403, 'forbidden');
  await expectRefusal(
    portal.coordinador.put(`${project.fileUrl}/readers`).send({ shown: true }),
    404,
    'not_found',
  );
  await bodyOf(portal.coordinador.put(`${first.url}/readers`).send({ shown: true }));
  expect(await textOf(evaluator.get(first.url))).toContain(BODY);
  expect(await seenByReader()).toContain('Documento adicional 1');
  expect(await seenByReader()).not.toContain('Alisios');

  const second = await answer({ target: first.target });
  await expectRefusal(evaluator.get(second.url), 404, 'not_found');
});

it('hides a web address, as any type that is not known to be anonymous', async () => {
  const convocatoria = await blindConvocatoria();
  await reviseForm(portal, convocatoria, formPlus(field('web', 'url', { required: false })));
  const project = await completeDraft(portal, { convocatoria });
  await bodyOf(save(project, { answers: { web: 'https://cifp-los-alisios.example.org' } }));
  await bodyOf(submit(project));
  await bodyOf(portal.coordinador.post(`${project.url}/admit`));
  const { evaluator } = await assignedEvaluation(portal, project);
  expect(JSON.stringify(await bodyOf(evaluator.get(project.url)))).not.toContain('alisios');
});
