import { describe, expect, it } from '@jest/globals';
import sharp from 'sharp';
import { extractLinks, getDocumentProxy } from 'unpdf';
import { PASTED_MARKDOWN } from './fixtures/clipboards.js';
import {
  convocatoriaWithForm,
  publishedConvocatoria,
  reviseForm,
} from './support/convocatorias.js';
import { bytesOf, textOf } from './support/downloads.js';
import { assignedEvaluation } from './support/evaluations.js';
import { deliver, deliveryOf, plannedDelivery, runningProject } from './support/execution.js';
import { field, formPlus, rows } from './support/forms.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';
import { completeDraft, save, submit, type TestProject, upload } from './support/projects.js';
import { pendingSubsanacion } from './support/subsanaciones.js';

const portal = usePortal();

const FORM = formPlus(
  field('texto', 'rich_text', { maxLength: 200 }),
  field('plan', 'work_plan', { required: false }),
);
const photo = () =>
  sharp({ create: { width: 40, height: 30, channels: 3, background: 'teal' } })
    .withExif({ IFD0: { Artist: 'Autora Secreta' } })
    .jpeg()
    .toBuffer();
const write = (project: TestProject, answers: object) => save(project, { answers });
const problemsOf = async (project: TestProject, answers: object) =>
  (await bodyOf(write(project, answers))).problems.map(({ message }) => message);

async function illustrated(changes = {}) {
  const project = await completeDraft(portal, {
    convocatoria: await convocatoriaWithForm(portal, FORM, changes),
  });
  const { id: pictureId } = await bodyOf(upload(project, 'foto.jpg', await photo()));
  const texto = PASTED_MARKDOWN.replace('archivo:1', `archivo:${pictureId}`);
  await bodyOf(write(project, { texto }));
  return { ...project, pictureId, texto };
}

describe('a rich text', () => {
  it('is limited by what can be seen, and asks for a description of each picture', async () => {
    const project = await illustrated();
    const link = `[${'a'.repeat(200)}](https://example.org/${'b'.repeat(500)})`;
    expect(await problemsOf(project, { texto: `**${link}**` })).toEqual([]);
    expect(await problemsOf(project, { texto: `${link}.` })).toEqual([
      'Tiene 201 caracteres y el máximo es 200.',
    ]);
    expect(await problemsOf(project, { texto: '##\n\n| |\n|-|' })).toEqual([
      'Escribe una respuesta.',
    ]);
    expect(await problemsOf(project, { texto: `![](archivo:${project.pictureId})` })).toEqual([
      'Describe la imagen para quien no puede verla.',
    ]);
    expect(
      await problemsOf(project, { texto: `${'|a'.repeat(13)}|\n${'|-'.repeat(13)}|` }),
    ).toEqual([expect.stringContaining('12 columnas')]);
  });

  it('is refused when it has more marks than could be read at once', async () => {
    const { fields } = await expectRefusal(
      write(await illustrated(), { texto: '- a\n'.repeat(20_001) }),
      400,
      'invalid_input',
    );
    expect(fields.answers).toContain('demasiadas líneas');
  });

  it("refuses a picture that is another project's, or is no picture", async () => {
    const [project, other] = [await illustrated(), await illustrated()];
    for (const id of [other.pictureId, project.fileId]) {
      const { fields } = await expectRefusal(
        write(project, { texto: `![a](archivo:${id})` }),
        400,
        'invalid_input',
      );
      expect(fields['field:texto']).toContain('no está entre las subidas');
    }
  });

  it('is drawn in the PDF with its picture and its safe links, and as words in an export', async () => {
    const project = await illustrated();
    const texto = `${project.texto}\n\n[x](javascript:alert(1)) ![y](https://example.org/y.png) <b>z</b>`;
    const plan = rows({
      actividad: 'Montar',
      inicio: '2027-01-10',
      fin: '2027-03-01',
      responsable: 'Ana',
    });
    await bodyOf(write(project, { texto, plan }));
    await bodyOf(submit(project));
    const download = () => portal.coordinador.get(`${project.url}/pdf`);
    const pdf = await getDocumentProxy(new Uint8Array(await bytesOf(download())));
    expect((await extractLinks(pdf)).links).toEqual(['https://example.org/guia']);
    expect((await bytesOf(download())).toString('latin1')).toMatch(
      /\/Subtype \/Image[^>]*\/Width 40\s+\/Height 30/,
    );
    const text = await textOf(download());
    expect(text).toMatch(
      /Objetivos Queremos medir el consumo del taller, con sensores y una guía\. • Instalar • En el aula • Medir Fases 1\. Montaje 2\. Pruebas .*Indicador Meta/,
    );
    expect(text).toMatch(
      /x y <b>z<\/b>.*Quién la dirige Montar .* Ana ene-27 feb-27 mar-27 Montar/,
    );

    const { blocks } = (await bodyOf(portal.coordinador.get(project.url))).submitted.content;
    const [{ values }] = blocks[1].parts.find(({ target }) => target === 'field:texto').rows;
    expect(values[0].text).toMatch(
      /^Objetivos\n\nQueremos medir .*\[Imagen: Plano del taller\]\n\nx y <b>z<\/b>$/s,
    );
  });

  it('gives a blind reader its picture with no metadata, and the plan without its leaders', async () => {
    const project = await illustrated({ blindReview: true });
    await bodyOf(
      write(project, {
        plan: rows({ actividad: 'Montar', fin: '2027-03-01', responsable: 'Autora Secreta' }),
      }),
    );
    await bodyOf(submit(project));
    await bodyOf(portal.coordinador.post(`${project.url}/admit`));
    const { evaluator, url } = await assignedEvaluation(portal, project);
    const picture = await bytesOf(evaluator.get(`${project.url}/files/${project.pictureId}`));
    expect(await sharp(picture).metadata()).toMatchObject({ width: 40 });
    const seen = [
      picture,
      await bytesOf(evaluator.get(`${project.url}/pdf`)),
      JSON.stringify(await bodyOf(evaluator.get(url))),
      await textOf(evaluator.get(`${project.url}/pdf`)),
    ];
    expect(seen.filter((one) => one.includes('Secreta'))).toEqual([]);
    expect(seen[3]).toContain('Montar');
  });

  it('takes a new picture in a subsanación that asks for it', async () => {
    const project = await illustrated();
    await bodyOf(submit(project));
    await pendingSubsanacion(portal, project, ['field:texto']);
    const { id } = await bodyOf(upload(project, 'otra.jpg', await photo()));
    const { workingCopy } = await bodyOf(write(project, { texto: `![Otra](archivo:${id})` }));
    expect(workingCopy.content.files.map((file) => file.id)).toEqual([project.fileId, id]);
  });

  it("is drawn with its picture in a delivery's receipt", async () => {
    const deliveries = [plannedDelivery('memoria', '2026-06-15', [field('texto', 'rich_text')])];
    const project = await runningProject(portal, { typePlan: { deliveries } });
    const delivery = await deliveryOf(project);
    const { id } = await bodyOf(
      project.owner.post(`${delivery.url}/files`).attach('file', await photo(), 'foto.jpg'),
    );
    const { receipts } = await deliver(delivery, {
      texto: `## Avance\n\nVa **bien**.\n\n![Banco](archivo:${id})`,
    });
    const download = () => project.owner.get(`${project.url}/filings/${receipts[0].id}`);
    expect(await textOf(download())).toContain('Avance Va bien.');
    expect((await bytesOf(download())).toString('latin1')).toMatch(
      /\/Subtype \/Image[^>]*\/Width 40\s+\/Height 30/,
    );
  });

  it('leaves its pictures described in a project that starts from it', async () => {
    const project = await illustrated();
    const copy = await bodyOf(
      project.owner
        .post('/api/proyectos')
        .send({ projectTypeId: project.convocatoria.typeId, copyFromId: project.id }),
    );
    const { answers, files } = (await bodyOf(project.owner.get(`/api/proyectos/${copy.id}`)))
      .workingCopy.content;
    expect([answers.texto, files]).toEqual([
      project.texto.replace(/!\[.*/, '\\[Imagen: Plano del taller\\]'),
      [],
    ]);
  });

  it('takes over a long text as it was, and its earlier texts too', async () => {
    const convocatoria = await convocatoriaWithForm(portal, formPlus(field('texto', 'long_text')));
    const project = await completeDraft(portal, { convocatoria });
    await bodyOf(write(project, { texto: '# 1 es el *primer* texto que hubo aquí' }));
    await bodyOf(write(project, { texto: '- 2 * 3\n\n[a](b)' }));
    await reviseForm(portal, convocatoria, FORM);
    const { workingCopy } = await bodyOf(project.owner.get(project.url));
    expect(workingCopy.content.answers.texto).toBe('\\- 2 \\* 3\n\n\\[a\\](b)');
    expect(workingCopy.formChanges.filter(({ formerText }) => formerText)).toEqual([]);
    const { items } = await bodyOf(project.owner.get(`${project.url}/draft-history`));
    expect(items).toMatchObject([
      { target: 'field:texto', value: '\\# 1 es el \\*primer\\* texto que hubo aquí' },
    ]);
  });
});

it('gives a work plan its own columns, and refuses an activity that ends before it starts', async () => {
  const project = await illustrated();
  const { form, problems } = await bodyOf(
    write(project, { plan: rows({ actividad: 'a', inicio: '2027-03-02', fin: '2027-03-01' }) }),
  );
  expect(form.sections[0].fields.at(-1).columns.map(({ id }) => id)).toEqual([
    'actividad',
    'inicio',
    'fin',
    'responsable',
    'resultado',
  ]);
  expect(problems).toMatchObject([
    { place: { entryId: 'r0', inputs: ['fin'], message: 'Es anterior a la de inicio.' } },
  ]);
});

it('draws the public bases with no script, outside picture or odd link', async () => {
  const bases =
    '## Objeto\n\n<script>a</script> ![b](https://example.org/b.png) [c](javascript:d) **e**';
  const { id } = await publishedConvocatoria(portal, { isPublic: true, bases });
  const { text } = await portal.administrador.get(`/publico/convocatorias/${id}`);
  expect(text).toContain('<p>&lt;script>a&lt;/script> b c <strong>e</strong></p>');
});
