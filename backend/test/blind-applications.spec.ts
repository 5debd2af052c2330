import { buffer } from 'node:stream/consumers';
import { expect, it } from '@jest/globals';
import PDFDocument from 'pdfkit';
import { publishedConvocatoria } from './support/convocatorias.js';
import { assignedEvaluation } from './support/evaluations.js';
import { bodyOf, expectRefusal, idsOf } from './support/http.js';
import { usePortal } from './support/portal.js';
import { admittedProject, emptyDraft, submittedProject, upload } from './support/projects.js';
import { PDF } from './support/samples.js';
import { requestSubsanacion } from './support/subsanaciones.js';

const portal = usePortal();
const blindConvocatoria = () => publishedConvocatoria(portal, { blindReview: true });

function pdfWith(info: object): Promise<Buffer> {
  const pdf = new PDFDocument({ info });
  pdf.end();
  return buffer(pdf);
}

it("warns, in a blind call only, when a PDF's metadata names an author", async () => {
  const [blind, open] = [
    await emptyDraft(portal, { convocatoria: await blindConvocatoria() }),
    await emptyDraft(portal),
  ];
  const warns = async (project, bytes: Buffer) =>
    Boolean((await bodyOf(upload(project, 'memoria.pdf', bytes))).namesAuthor);
  const signed = await pdfWith({ Author: 'Iria Sosa' });
  expect(await warns(blind, signed)).toBe(true);
  expect(await warns(open, signed)).toBe(false);
  for (const bytes of [await pdfWith({}), await pdfWith({ Author: ' ' }), PDF])
    expect(await warns(blind, bytes)).toBe(false);
});

it('does not let a blind evaluator ask for a part that names people', async () => {
  const project = await admittedProject(portal, { convocatoria: await blindConvocatoria() });
  const { evaluator } = await assignedEvaluation(portal, project);
  for (const target of ['team', 'partners'])
    await expectRefusal(requestSubsanacion(evaluator, project, [target]), 400, 'invalid_input');
});

it('finds a project by its alias only where the alias is shown', async () => {
  const [blind, open] = [
    await submittedProject(portal, { convocatoria: await blindConvocatoria() }),
    await submittedProject(portal),
  ];
  await portal.database.query(`UPDATE project SET alias = 'K7K7K7K7' WHERE id = ANY($1)`, [
    [blind.id, open.id],
  ]);
  expect(await idsOf(portal.coordinador.get('/api/proyectos?q=k7k7'))).toEqual([blind.id]);
});
