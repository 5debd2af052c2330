import { describe, expect, it } from '@jest/globals';
import {
  convocatoriaInput,
  closeConvocatoria,
  draftConvocatoria,
  projectTypeInput,
  publishedConvocatoria,
} from './support/convocatorias.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';
import { completeDraft, emptyDraft, submit, submittedProject } from './support/projects.js';
import { FORM } from './support/samples.js';

const portal = usePortal();
const read = (url: string) => bodyOf(portal.administrador.get(url));

describe('a draft call', () => {
  it('is known only to administradores, who can change and delete it', async () => {
    const { id, url, typeId } = await draftConvocatoria(portal);
    const { administrador, coordinador } = portal;
    await expectRefusal(coordinador.get(url), 404, 'not_found');
    await expectRefusal(
      coordinador.post('/api/proyectos').send({ projectTypeId: typeId }),
      404,
      'not_found',
    );
    expect(
      (await bodyOf(coordinador.get('/api/convocatorias'))).map((convocatoria) => convocatoria.id),
    ).not.toContain(id);

    const changes = { title: 'Otra', closesOn: '2026-07-31' };
    expect(await bodyOf(administrador.put(url).send(convocatoriaInput(changes)))).toMatchObject({
      ...changes,
      closes: { at: '2026-07-31T22:59:59.999Z' },
    });
    expect((await administrador.delete(url)).status).toBe(204);
    await expectRefusal(administrador.get(url), 404, 'not_found');
  });

  it('lists what it lacks, and cannot be published without it', async () => {
    const { administrador } = portal;
    const convocatoria = await bodyOf(
      administrador
        .post('/api/convocatorias')
        .send(convocatoriaInput({ credit: 0, closesOn: null })),
    );
    expect(convocatoria.checklist.map(({ done }) => done)).toEqual([false, false, false, false]);
    const { message } = await expectRefusal(
      administrador.post(`/api/convocatorias/${convocatoria.id}/publish`),
      409,
      'call_incomplete',
    );
    expect(convocatoria.actions.publish).toEqual({ allowed: false, reason: message });
  });

  it.each([{ closesOn: '2026-02-28' }, { calendarId: 999 }, { credit: 10.5 }])(
    'refuses %j',
    async (changes) => {
      const reply = portal.administrador
        .post('/api/convocatorias')
        .send(convocatoriaInput(changes));
      expect(Object.keys((await expectRefusal(reply, 400, 'invalid_input')).fields)).toEqual(
        Object.keys(changes),
      );
    },
  );
});

describe('a published call', () => {
  it('opens and closes by the clock alone', async () => {
    const convocatoria = await publishedConvocatoria(portal, { opensOn: '2026-03-05' });
    const start = () =>
      portal.coordinador.post('/api/proyectos').send({ projectTypeId: convocatoria.typeId });
    for (const [instant, status, reply] of [
      ['2026-03-04T23:59:59Z', 'programada', 409],
      ['2026-03-05T00:00:00Z', 'en_curso', 201],
      ['2026-03-16T00:00:00Z', 'en_evaluacion', 409],
    ] as const) {
      await portal.travelTo(instant);
      expect([(await read(convocatoria.url)).status, (await start()).status]).toEqual([
        status,
        reply,
      ]);
    }
  });

  it('keeps its dates, its credit, a type and a rubric, and cannot be deleted', async () => {
    const { url, typeUrl } = await publishedConvocatoria(portal);
    const { administrador } = portal;
    await bodyOf(administrador.put(url).send(convocatoriaInput({ title: 'Corregida' })));
    await expectRefusal(
      administrador.put(url).send(convocatoriaInput({ closesOn: '2026-03-10' })),
      409,
      'locked',
    );
    await expectRefusal(
      administrador.put(url).send(convocatoriaInput({ credit: 0 })),
      400,
      'invalid_input',
    );
    await expectRefusal(
      administrador.put(typeUrl).send(projectTypeInput({ rubricId: null })),
      400,
      'invalid_input',
    );
    await expectRefusal(administrador.delete(typeUrl), 409, 'last_type');
    await expectRefusal(administrador.delete(url), 409, 'invalid_state');
    await expectRefusal(administrador.post(`${url}/publish`), 409, 'invalid_state');
  });

  it('closes early, once and with a reason', async () => {
    const draft = await completeDraft(portal);
    const close = (reason: string) =>
      portal.administrador.post(`${draft.convocatoria.url}/close`).send({ reason });
    await expectRefusal(close(' '), 400, 'invalid_input');
    expect((await closeConvocatoria(portal, draft.convocatoria)).status).toBe('en_evaluacion');
    await expectRefusal(submit(draft), 409, 'call_not_open');
    await expectRefusal(close('Otra vez'), 409, 'invalid_state');
  });
});

describe('a project type', () => {
  it("shares the call's own copy of a library rubric", async () => {
    const { url } = await draftConvocatoria(portal);
    await bodyOf(portal.administrador.post(`${url}/project-types`).send(projectTypeInput()));
    const [first, second] = (await read(url)).projectTypes;
    expect(first.rubric.copiedFromId).toBe(1);
    expect(second.rubric.id).toBe(first.rubric.id);
    const foreign = projectTypeInput({ rubricId: first.rubric.id });
    await expectRefusal(
      portal.administrador.put((await draftConvocatoria(portal)).typeUrl).send(foreign),
      400,
      'invalid_input',
    );
  });

  it('is deleted only through its own call, and only with no projects', async () => {
    const { convocatoria } = await emptyDraft(portal);
    const spare = await draftConvocatoria(portal);
    await expectRefusal(portal.administrador.delete(convocatoria.typeUrl), 409, 'type_in_use');
    await expectRefusal(
      portal.administrador.delete(`${convocatoria.url}/project-types/${spare.typeId}`),
      404,
      'not_found',
    );
    await bodyOf(portal.administrador.delete(spare.typeUrl));
    expect((await read(spare.url)).projectTypes).toEqual([]);
  });

  it('refuses a form that nobody could fill in', async () => {
    const { typeUrl } = await draftConvocatoria(portal);
    const input = projectTypeInput({ budgetSections: [FORM.budgetSections[1]] });
    expect(
      (await expectRefusal(portal.administrador.put(typeUrl).send(input), 400, 'invalid_input'))
        .fields,
    ).toHaveProperty('budgetSections');
  });
});

describe('a new version of a form', () => {
  const [resumen, alumnado, , memoria] = FORM.sections[0].fields;
  const withFields = (...fields: object[]) =>
    projectTypeInput({ sections: [{ ...FORM.sections[0], fields }] });

  it('is made only when the form changes', async () => {
    const { typeUrl } = await publishedConvocatoria(portal);
    const put = (input: object) => bodyOf(portal.administrador.put(typeUrl).send(input));
    expect((await put(projectTypeInput({ name: 'Otro nombre' }))).formVersion).toBe(1);
    expect((await put(withFields(resumen))).formVersion).toBe(2);
  });

  it('moves drafts with their answers, and leaves submitted projects as they were', async () => {
    const draft = await completeDraft(portal);
    const sent = await submittedProject(portal, { convocatoria: draft.convocatoria });
    const before = await bodyOf(sent.owner.get(sent.url));
    const added = { id: 'empresa', type: 'short_text', label: 'Empresa', required: true };
    await bodyOf(
      portal.administrador
        .put(draft.convocatoria.typeUrl)
        .send(withFields(resumen, memoria, added)),
    );

    expect(await bodyOf(sent.owner.get(sent.url))).toEqual(before);
    expect(await bodyOf(draft.owner.get(draft.url))).toMatchObject({
      problems: [{ target: 'field:empresa' }],
      workingCopy: { content: { answers: { resumen: 'Un resumen.' } } },
    });
    expect((await read(draft.url)).progress).toBeLessThan(100);
    await expectRefusal(submit(draft, { version: 2 }), 409, 'stale_version');
    await bodyOf(draft.owner.patch(draft.url).send({ version: 3, answers: { empresa: 'Acme' } }));
    expect((await bodyOf(submit(draft))).submitted.content.answers).toEqual({
      resumen: 'Un resumen.',
      memoria: draft.fileId,
      empresa: 'Acme',
    });
  });

  it("never takes a file's id for a number, or a number for a file", async () => {
    const draft = await completeDraft(portal);
    const swapped = withFields(
      resumen,
      { ...alumnado, type: 'file' },
      { ...memoria, type: 'number' },
    );
    await bodyOf(portal.administrador.put(draft.convocatoria.typeUrl).send(swapped));
    const { problems } = await bodyOf(draft.owner.get(draft.url));
    expect(problems.map(({ target }) => target)).toEqual(['field:alumnado', 'field:memoria']);
  });
});

it('deletes a draft whose registry numbers a restore has skipped', async () => {
  const { id, url } = await draftConvocatoria(portal);
  await portal.database.query('INSERT INTO registry_counter VALUES ($1, 1000)', [id]);
  expect((await portal.administrador.delete(url)).status).toBe(204);
});
