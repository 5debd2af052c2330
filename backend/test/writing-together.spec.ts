import { describe, expect, it } from '@jest/globals';
import draw from '#platform/pdf/draw.worker';
import { PdfWriter } from '#platform/pdf/pdf-writer';
import { asDocx } from './fixtures/bases.js';
import { EXCEL_BUDGET, PNG_BASE64 } from './fixtures/clipboards.js';
import { convocatoriaWithForm } from './support/convocatorias.js';
import { company, field, formPlus, member } from './support/forms.js';
import { bodyOf, expectRefusal, type Person } from './support/http.js';
import { coauthorOf } from './support/people.js';
import { NOW, usePortal } from './support/portal.js';
import {
  completeDraft,
  save,
  submit,
  submittedProject,
  type TestProject,
  upload,
} from './support/projects.js';
import { budgetLine } from './support/samples.js';

const portal = usePortal();

describe('presence', () => {
  const announce = (person: Person, { url }: TestProject, target?: string) =>
    person.post(`${url}/presence`).send({ target });

  it('tells each author who else is there and where, until they fall silent', async () => {
    const project = await completeDraft(portal);
    expect(await bodyOf(announce(project.owner, project))).toEqual({
      version: 2,
      others: [],
      againInSeconds: 30,
    });
    const coauthor = await coauthorOf(portal, project);
    await bodyOf(announce(coauthor, project, 'field:resumen'));
    await bodyOf(save({ ...project, owner: coauthor }, { title: 'Otro' }));
    expect(await bodyOf(announce(project.owner, project))).toMatchObject({
      version: 3,
      others: [{ id: coauthor.id, target: 'field:resumen' }],
      againInSeconds: 2,
    });
    await portal.travelTo(new Date(Date.parse(NOW) + 11_000).toISOString());
    expect((await bodyOf(announce(project.owner, project))).others).toEqual([]);
  });

  it('tells a co-author that the owner has submitted', async () => {
    const project = await completeDraft(portal);
    const coauthor = await coauthorOf(portal, project);
    await bodyOf(submit(project));
    expect((await bodyOf(announce(coauthor, project))).submitted).toBe(1);
  });

  it('is for its authors alone, and forgets one who is removed', async () => {
    const project = await submittedProject(portal);
    const coauthor = await coauthorOf(portal, project);
    await bodyOf(announce(coauthor, project));
    await bodyOf(project.owner.delete(`${project.url}/coauthors/${coauthor.id}`));
    expect((await bodyOf(announce(project.owner, project))).others).toEqual([]);
    await expectRefusal(announce(coauthor, project), 404, 'not_found');
    expect((await announce(portal.coordinador, project)).status).toBe(403);
  });
});

describe('the anonymity check', () => {
  const form = formPlus(
    field('anexo', 'file', { required: false }),
    field('foto', 'file', { required: false }),
    field('firma', 'long_text', { required: false, identifying: true }),
  );

  async function revealing(blindReview: boolean) {
    const project = await completeDraft(portal, {
      convocatoria: await convocatoriaWithForm(portal, form, { blindReview }),
    });
    const pdf = new PdfWriter('Memoria', { issuer: '', footer: '' })
      .write('text', 'Una primera página sin nombres.')
      .newPage({ landscape: false })
      .write('text', 'Lo dirige Yaiza Cabrera, del departamento.');
    const idOf = async (name: string, bytes: Uint8Array) =>
      (await bodyOf(upload(project, name, Buffer.from(bytes)))).id;
    await bodyOf(
      save(project, {
        team: [member('yaiza@example.org', { name: 'Yaiza Cabrera Mesa' })],
        partners: [company('Sensores Atlánticos, S.L.')],
        budget: [budgetLine(100, 'material', { concept: 'Kit de Sensores Atlánticos' })],
        answers: {
          resumen: 'Escribid a yaiza@example.org.',
          firma: 'Yaiza Cabrera Mesa',
          memoria: await idOf('memoria.pdf', await draw(pdf.outline)),
          anexo: await idOf('anexo.docx', await asDocx([['Firma la Sra. Cabrera Mesa.']])),
          foto: await idOf('foto.png', Buffer.from(PNG_BASE64, 'base64')),
        },
      }),
    );
    return project;
  }

  it('points to each text and page that a reader would get, and names the files that it cannot read', async () => {
    const { owner, url } = await revealing(true);
    const { places, unchecked } = await bodyOf(owner.get(`${url}/anonymity`));
    expect(places.map(({ target, mentions: [{ words, page }] }) => [target, words, page])).toEqual([
      ['field:resumen', 'yaiza@example.org', undefined],
      ['field:memoria', 'Yaiza Cabrera', 2],
      ['field:anexo', 'Cabrera Mesa', undefined],
      ['budget:material', 'Sensores Atlánticos', undefined],
    ]);
    expect(unchecked).toMatchObject([
      { target: 'field:foto', reason: 'Solo se leen los PDF, DOCX y ODT.' },
    ]);
    await expectRefusal(
      (await portal.signedIn('presentador')).get(`${url}/anonymity`),
      404,
      'not_found',
    );
  });

  it('finds nothing to mend where the review is not blind', async () => {
    const { owner, url } = await revealing(false);
    expect(await bodyOf(owner.get(`${url}/anonymity`))).toEqual({
      places: [],
      unchecked: [],
      pictures: 0,
    });
  });
});

describe('pasted rows', () => {
  const preview = (body: object) => portal.coordinador.post('/api/forms/pasted-rows').send(body);

  it("come back read, with the directory's centres", async () => {
    const budget = await bodyOf(preview({ list: 'budget', text: EXCEL_BUDGET }));
    expect(budget.mapping).toEqual(['concept', 'units', 'price', 'tax', 'amount']);
    const [{ code }] = await portal.database.query(
      'SELECT code FROM educational_center WHERE id = $1',
      [portal.centerId],
    );
    const team = await bodyOf(preview({ list: 'team', text: `Nombre\tCentro\nAna\t${code}` }));
    expect(team.rows[0].values).toEqual({ name: 'Ana', center: portal.centerId });
  });

  it.each([
    [
      'Kit;2;10\nCable;1;5',
      'Esas filas no vienen en celdas: ábrelas en tu hoja de cálculo y cópialas desde allí.',
    ],
    [' \t\n', 'No has pegado ninguna fila.'],
    ['a\t1\n'.repeat(600), 'Has pegado 600 filas: pega 500 como mucho.'],
    ['a\t'.repeat(41), 'Has pegado 41 columnas: copia solo las que hacen falta.'],
  ])('are refused when they are none, too many or not cells', async (text, message) => {
    const { fields } = await expectRefusal(preview({ list: 'budget', text }), 400, 'invalid_input');
    expect(fields).toEqual({ text: message });
  });
});
