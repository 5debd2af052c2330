import { describe, expect, it } from '@jest/globals';
import { convocatoriaWithForm, reviseForm } from './support/convocatorias.js';
import { textOf } from './support/downloads.js';
import { company, field, formPlus, formWith, member, rows } from './support/forms.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { coauthorOf } from './support/people.js';
import { usePortal } from './support/portal.js';
import {
  completeDraft,
  emptyDraft,
  save,
  submit,
  submittedProject,
  upload,
} from './support/projects.js';
import { budgetLine, content, FORM } from './support/samples.js';

const portal = usePortal();
const targets = ({ problems }) => problems.map(({ target }) => target);

describe('a field removed after use', () => {
  const withoutSummary = formWith(...FORM.sections[0].fields.slice(1));

  it('leaves a submitted project whole: on the screen, as a PDF and in its next version', async () => {
    const sent = await submittedProject(portal);
    const before = await bodyOf(portal.coordinador.get(sent.url));
    await reviseForm(portal, sent.convocatoria, {
      ...withoutSummary,
      budgetSections: [{ id: 'otra', title: 'Otra' }],
    });
    expect(await bodyOf(portal.coordinador.get(sent.url))).toEqual(before);
    expect(await textOf(sent.owner.get(`${sent.url}/pdf`))).toMatch(
      /Resumen Un resumen\..*Material: 5\.000,00/,
    );
    expect(await noticesOf(sent.owner, 'Ha cambiado el formulario')).toEqual([]);
    await bodyOf(save(sent, { title: 'Mejorado' }));
    expect((await bodyOf(submit(sent))).submitted.content.answers).toEqual(
      before.submitted.content.answers,
    );
  });

  it("is reported with its text to a draft's authors, through later versions, until they dismiss it", async () => {
    const draft = await completeDraft(portal);
    const coauthor = await coauthorOf(portal, draft);
    const changes = async () => (await bodyOf(coauthor.get(draft.url))).workingCopy.formChanges;
    await reviseForm(portal, draft.convocatoria, withoutSummary);
    for (const author of [draft.owner, coauthor]) {
      expect(await noticesOf(author, 'Ha cambiado el formulario')).toMatchObject([
        { body: expect.stringContaining('«Resumen»') },
      ]);
    }
    await reviseForm(portal, draft.convocatoria, { ...withoutSummary, minPartnerCenters: 1 });
    await reviseForm(portal, draft.convocatoria, { ...withoutSummary, minPartnerCenters: 2 });
    expect(await changes()).toEqual([
      { kind: 'removed', label: 'Resumen', formerText: 'Un resumen.' },
      { kind: 'changed', label: 'Mínimo de centros socios' },
    ]);
    await expectRefusal(portal.coordinador.delete(`${draft.url}/form-changes`), 403, 'forbidden');
    await bodyOf(draft.owner.delete(`${draft.url}/form-changes`));
    expect(await changes()).toEqual([]);
  });
});

it('keeps a hidden answer in the draft, and its text and file out of what staff get', async () => {
  const condition = { fieldId: 'linea', anyOf: ['verde'] };
  const convocatoria = await convocatoriaWithForm(
    portal,
    formPlus(field('huella', 'long_text', { condition }), field('estudio', 'file', { condition })),
  );
  const draft = await completeDraft(portal, { convocatoria });
  expect(targets(await bodyOf(save(draft, { answers: { linea: 'verde' } })))).toEqual([
    'field:huella',
    'field:estudio',
  ]);
  const { id } = await bodyOf(upload(draft, 'estudio.pdf'));
  await bodyOf(save(draft, { answers: { linea: 'digital', huella: 'Reservado', estudio: id } }));
  expect((await bodyOf(submit(draft))).workingCopy).toMatchObject({
    hasUnsentChanges: false,
    content: { answers: { huella: 'Reservado' } },
  });
  expect(JSON.stringify((await bodyOf(portal.coordinador.get(draft.url))).submitted)).not.toMatch(
    /Reservado|estudio/,
  );
  await expectRefusal(portal.coordinador.get(`${draft.url}/files/${id}`), 404, 'not_found');
});

describe('a trial', () => {
  const tryOut = (form: object, changes: object) =>
    portal.administrador.post('/api/forms/trial').send({ form, content: changes });

  it('gives the problems and totals of a real save, and stores nothing', async () => {
    const changes = {
      title: 'Solo un ensayo',
      answers: { alumnado: 0 },
      budget: [budgetLine(1000, 'viajes')],
    };
    const tried = await bodyOf(tryOut(FORM, changes));
    expect(await portal.dump()).not.toContain('Solo un ensayo');
    const { problems, workingCopy } = await bodyOf(save(await emptyDraft(portal), changes));
    expect(tried).toEqual({ problems, content: workingCopy.content });
  });

  it('takes any id for a file, and tells nothing of that file', async () => {
    const { fileId } = await submittedProject(portal);
    const tried = await bodyOf(
      tryOut(FORM, content({ answers: { ...content().answers, memoria: fileId } })),
    );
    expect(tried.problems).toEqual([]);
    expect(JSON.stringify(tried)).not.toContain('memoria.pdf');
  });

  it('points at what is wrong with the form itself', async () => {
    const { fields } = await expectRefusal(
      tryOut(formWith(field('t', 'table')), {}),
      400,
      'invalid_input',
    );
    expect(Object.keys(fields)).toEqual(['sections.0.fields.0.columns']);
  });
});

it('ships a template that can be published, filled in and submitted as it is', async () => {
  const [{ form }] = await bodyOf(portal.administrador.get('/api/form-templates'));
  const draft = await emptyDraft(portal, {
    convocatoria: await convocatoriaWithForm(portal, form),
  });
  const [memoria, carta] = [await bodyOf(upload(draft)), await bodyOf(upload(draft, 'carta.pdf'))];
  const saved = await bodyOf(
    save(
      draft,
      content({
        answers: {
          ...{
            resumen: 'a',
            objetivos: 'a',
            difusion: 'a',
            linea: 'verde',
            continuacion: false,
            alumnado: 20,
          },
          ...{
            niveles: ['medio'],
            telefono: '922 123 456',
            'otras-ayudas': false,
            veracidad: true,
          },
          actividades: rows({ actividad: 'Medir', fin: '2026-12-01' }),
        },
        team: [member('ana@centro.es', { role: 'coordinacion' })],
        partners: [company('Acme')],
        budget: [budgetLine(500_000, 'equipamiento')],
        documents: { memoria: { main: memoria.id } },
      }),
    ),
  );
  expect(saved.form).toEqual(form);
  expect(targets(saved)).toEqual(['attachment:compromiso']);
  await bodyOf(save(draft, { documents: { compromiso: { empresa: carta.id } } }));
  expect((await bodyOf(submit(draft))).submitted.content.files).toEqual([memoria, carta]);
});
