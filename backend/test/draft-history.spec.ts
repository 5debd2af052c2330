import { describe, expect, it } from '@jest/globals';
import { LIMITS } from '#platform/limits';
import { convocatoriaWithForm, closeConvocatoria, reviseForm } from './support/convocatorias.js';
import { field, formPlus, formWith, member, OPTIONS, rows } from './support/forms.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { coauthorOf } from './support/people.js';
import { usePortal } from './support/portal.js';
import {
  completeDraft,
  emptyDraft,
  save,
  submittedProject,
  type TestProject,
} from './support/projects.js';
import { budgetLine, FORM } from './support/samples.js';

const portal = usePortal();

const write = (project: TestProject, resumen: string) =>
  bodyOf(save(project, { answers: { resumen } }));
const historyOf = async ({ owner, url }: TestProject, query = '') =>
  (await bodyOf(owner.get(`${url}/draft-history${query}`))).items;
const textsOf = async (project: TestProject) => (await historyOf(project)).map(({ text }) => text);
const copyOf = async ({ owner, url }: TestProject) => (await bodyOf(owner.get(url))).workingCopy;

describe('the history', () => {
  it('keeps what a co-author overwrote, with its writer, and a save recovers it', async () => {
    const draft = await emptyDraft(portal);
    const other = { ...draft, owner: await coauthorOf(portal, draft) };
    await write(draft, 'Lo que escribió quien lo presenta.');
    await write(other, 'Otra cosa.');

    const [earlier] = await historyOf(other);
    expect(earlier).toMatchObject({
      target: 'field:resumen',
      label: 'Resumen',
      text: 'Lo que escribió quien lo presenta.',
      cause: 'overwritten',
      writer: `Nombre ${draft.owner.username}`,
    });
    await write(draft, earlier.value);
    expect(await textsOf(draft)).toEqual(['Otra cosa.', 'Lo que escribió quien lo presenta.']);
  });

  it('takes nothing of plain typing, one copy of a slow deletion, and one of each sitting', async () => {
    const draft = await emptyDraft(portal);
    const text =
      'El alumnado montará un huerto solar en la azotea del centro, con riego automático.';
    for (const length of [5, 20, 47, 82]) await write(draft, text.slice(0, length));
    await write(draft, text.replace('solar', 'polar'));
    await write(draft, text);
    expect(await textsOf(draft)).toEqual([]);

    for (const length of [40, 21, 6]) await write(draft, text.slice(0, length));
    expect(await textsOf(draft)).toEqual([text]);
    await portal.travelTo('2026-03-03T10:00:00Z');
    await write(draft, 'El aluminio');
    expect(await textsOf(draft)).toEqual(['El alu', text]);
  });

  it('lets a recovery be undone, however little it changes', async () => {
    const draft = await emptyDraft(portal);
    const [three, four] = ['tres', 'cuatro'].map(
      (count) => `Participarán ${count} grupos de segundo curso.`,
    );
    await write(draft, three);
    await portal.travelTo('2026-03-03T10:00:00Z');
    await write(draft, four);
    await write(draft, three);
    expect(await textsOf(draft)).toEqual([four, three]);
  });

  it('keeps removed rows and lines, and discarded changes', async () => {
    const project = await submittedProject(portal);
    await bodyOf(save(project, { team: [member('iria@example.org')] }));
    await bodyOf(
      save(project, { team: [], budget: [budgetLine(1250, 'material', { units: 3, taxRate: 7 })] }),
    );
    await write(project, 'Un resumen mucho mejor.');
    await bodyOf(project.owner.post(`${project.url}/discard-changes`));

    expect((await historyOf(project, '?target=team'))[0].text).toContain('iria@example.org');
    const discarded = (await historyOf(project)).filter(({ cause }) => cause === 'discarded');
    expect(discarded.map(({ text }) => text.replace(/\s/g, ' ')).sort()).toEqual([
      'Un gasto: 3 × 12,50 € + 7 % de impuesto = 40,13 €',
      'Un resumen mucho mejor.',
    ]);
  });

  it('takes the losing side of a clash, and tells the other writer', async () => {
    const draft = await emptyDraft(portal);
    const coauthor = await coauthorOf(portal, draft);
    await write(draft, 'Lo guardado.');
    await bodyOf(
      coauthor
        .post(`${draft.url}/draft-history`)
        .send({ cause: 'clash', answers: { resumen: 'Lo otro.' } }),
    );

    expect(await historyOf(draft)).toMatchObject([{ text: 'Lo otro.', cause: 'clash' }]);
    expect((await copyOf(draft)).content.answers.resumen).toBe('Lo guardado.');
    expect(await noticesOf(draft.owner, 'Habéis escrito a la vez')).toHaveLength(1);
  });

  it('takes what could not be saved after the close, once however long it grows', async () => {
    const project = await submittedProject(portal);
    await closeConvocatoria(portal, project.convocatoria);
    await expectRefusal(save(project, { title: 'Tarde' }), 409, 'call_not_open');
    for (const title of ['Tarde', 'Tarde, pero escrito'])
      await bodyOf(project.owner.post(`${project.url}/draft-history`).send({ title }));
    expect(await historyOf(project)).toMatchObject([
      { text: 'Tarde, pero escrito', cause: 'unsaved' },
    ]);
  });

  it('is for authors only, and goes with the draft', async () => {
    const draft = await emptyDraft(portal);
    await write(draft, 'Un secreto del borrador.');
    await write(draft, 'Nada.');
    const url = `${draft.url}/draft-history`;
    await expectRefusal(portal.coordinador.get(url), 403, 'forbidden');
    await expectRefusal(portal.administrador.post(url).send({ title: 'Mío' }), 403, 'forbidden');
    await expectRefusal((await portal.signedIn('presentador')).get(url), 404, 'not_found');

    await bodyOf(draft.owner.delete(draft.url));
    expect(await portal.dump()).not.toContain('Un secreto del borrador');
  });

  it("stays within its limit by dropping the writer's own smallest changes", async () => {
    const draft = await emptyDraft(portal);
    await write(draft, 'Sí.');
    await write(
      { ...draft, owner: await coauthorOf(portal, draft) },
      'Un párrafo entero que luego se borra.',
    );
    await portal.database.query(
      `INSERT INTO earlier_text (project_id, target, label, form_version_id, value, cause, size, lost, written_at)
       SELECT project_id, 'title', 'Título', form_version_id, '"Retoque"', 'edited', 7, 7, saved_at
       FROM working_copy, generate_series(1, $2) WHERE project_id = $1`,
      [draft.id, LIMITS.earlierTexts],
    );
    await write(draft, 'Fin.');

    expect((await bodyOf(draft.owner.get(`${draft.url}/draft-history`))).total).toBe(
      LIMITS.earlierTexts,
    );
    expect(await historyOf(draft, '?target=field:resumen')).toMatchObject([
      { text: 'Un párrafo entero que luego se borra.' },
      { text: 'Sí.' },
    ]);
  });
});

describe('the notice of form changes', () => {
  const extra = field('extra', 'long_text');
  const dismiss = ({ owner, url }: TestProject, seen: string) =>
    owner.delete(`${url}/form-changes`).query({ seen });

  it('gets what was being typed in a field, a column or a section that the form lost', async () => {
    const table = (...ids: string[]) =>
      field('tabla', 'table', { columns: ids.map((id) => field(id, 'short_text')) });
    const draft = await emptyDraft(portal, {
      convocatoria: await convocatoriaWithForm(portal, formWith(extra, table('a', 'b'))),
    });
    await bodyOf(save(draft, { answers: { extra: 'Empecé' } }));
    await reviseForm(portal, draft.convocatoria, {
      ...formWith(table('a')),
      budgetSections: FORM.budgetSections.slice(0, 1),
    });
    await bodyOf(
      save(draft, {
        answers: { extra: 'Empecé y seguí.', tabla: rows({ a: 'Queda', b: 'Sin columna' }) },
        budget: [budgetLine(10_000, 'viajes', { units: 2, taxRate: 7 })],
      }),
    );

    const { formChanges } = await copyOf(draft);
    expect(
      formChanges.map(({ label, formerText }) => [label, formerText.replace(/\s/g, ' ')]).sort(),
    ).toEqual([
      ['Partida: Viajes', 'Un gasto: 2 × 100,00 € + 7 % de impuesto = 214,00 €'],
      ['extra', 'Empecé y seguí.'],
      ['tabla', 'Queda · Sin columna'],
    ]);
  });

  it('dismisses only what was shown, and keeps its texts in the history', async () => {
    const other = field('otro', 'long_text');
    const draft = await emptyDraft(portal, {
      convocatoria: await convocatoriaWithForm(portal, formPlus(extra, other)),
    });
    await bodyOf(save(draft, { answers: { extra: 'Lo primero.', otro: 'Lo segundo.' } }));
    await reviseForm(portal, draft.convocatoria, formPlus(other));
    const { formChangesStamp } = await copyOf(draft);
    await reviseForm(portal, draft.convocatoria, formPlus());

    await bodyOf(dismiss(draft, formChangesStamp));
    await expectRefusal(dismiss(draft, formChangesStamp), 409, 'stale_version');
    expect((await copyOf(draft)).formChanges).toMatchObject([{ formerText: 'Lo segundo.' }]);
    expect(await historyOf(draft)).toMatchObject([
      { text: 'Lo primero.', cause: 'form', target: null },
    ]);
  });

  it('names a removed option, whose id shows nowhere', async () => {
    const choices = (options: typeof OPTIONS) =>
      formWith(field('una', 'choice', { options }), field('varias', 'multi_choice', { options }));
    const draft = await emptyDraft(portal, {
      convocatoria: await convocatoriaWithForm(portal, choices(OPTIONS)),
    });
    await bodyOf(save(draft, { answers: { una: 'c', varias: ['a', 'c'] } }));
    await reviseForm(portal, draft.convocatoria, choices(OPTIONS.slice(0, 2)));

    const { content, formChanges } = await copyOf(draft);
    expect(content.answers).toEqual({ varias: ['a'] });
    expect(formChanges.map(({ formerText }) => formerText)).toEqual([
      'Opción c',
      'Opción a · Opción c',
    ]);
    const { workingCopy } = await bodyOf(save(draft, { answers: { una: 'c' } }));
    expect(workingCopy.content.blocks[1].parts[0].rows[0].values[0].text).toBe(
      'Una opción que ya no existe',
    );
  });
});

it('leaves a deactivated centre out of a new project, says so, and does not take it again', async () => {
  const { id: centerId } = await bodyOf(
    portal.administrador
      .post('/api/educational-centers')
      .send({ code: '99000077', name: 'IES Cerrado' }),
  );
  const team = [member('iria@example.org', { centerId })];
  const source = await completeDraft(portal, { changes: { centerId, team } });
  await bodyOf(portal.administrador.delete(`/api/educational-centers/${centerId}`));
  const { id, workingCopy } = await bodyOf(
    source.owner
      .post('/api/proyectos')
      .send({ projectTypeId: source.convocatoria.typeId, copyFromId: source.id }),
  );

  expect(workingCopy.content).toMatchObject({ center: null, team: [{ centerId: null }] });
  expect(workingCopy.formChanges).toContainEqual({ kind: 'inactive', label: 'IES Cerrado' });
  await expectRefusal(
    save({ ...source, url: `/api/proyectos/${id}` }, { centerId }),
    400,
    'invalid_input',
  );
  await bodyOf(save(source, { title: 'Sigue valiendo', centerId, team }));
});
