import { describe, expect, it } from '@jest/globals';
import {
  convocatoriaInput,
  draftConvocatoria,
  projectTypeInput,
  publishedConvocatoria,
  reviseForm,
} from './support/convocatorias.js';
import { bytesOf } from './support/downloads.js';
import { field, formPlus } from './support/forms.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';
import { submittedProject } from './support/projects.js';
import { PDF } from './support/samples.js';

const portal = usePortal();

const upload = ({ url }, kind = 'bases', bytes = PDF) =>
  portal.administrador.post(`${url}/files?kind=${kind}`).attach('file', bytes, `${kind}.pdf`);
const withTemplate = (templateFileId: number) => ({
  attachments: [{ id: 'anexo', title: 'Anexo', required: false, templateFileId }],
});
const duplicate = async ({ url }) => {
  const copy = await bodyOf(portal.administrador.post(`${url}/duplicate`));
  return { ...copy, url: `/api/convocatorias/${copy.id}` };
};

describe("a call's files", () => {
  it('are for everyone once it is published, and only through their own call', async () => {
    const [convocatoria, other] = [
      await draftConvocatoria(portal),
      await publishedConvocatoria(portal),
    ];
    const { id } = await bodyOf(upload(convocatoria));
    const visitor = await portal.signedIn('visitante');
    await expectRefusal(
      portal.coordinador.get(`${convocatoria.url}/files/${id}`),
      404,
      'not_found',
    );
    await bodyOf(portal.administrador.post(`${convocatoria.url}/publish`));
    expect((await bodyOf(visitor.get(convocatoria.url))).files).toMatchObject([
      { id, name: 'bases.pdf' },
    ]);
    expect(await bytesOf(visitor.get(`${convocatoria.url}/files/${id}`))).toEqual(PDF);
    await expectRefusal(visitor.get(`${other.url}/files/${id}`), 404, 'not_found');

    await bodyOf(portal.administrador.delete(`${convocatoria.url}/files/${id}`));
    await expectRefusal(visitor.get(`${convocatoria.url}/files/${id}`), 404, 'not_found');
  });

  it("never lead to a project's attachment", async () => {
    const { convocatoria, fileId } = await submittedProject(portal);
    for (const method of ['get', 'delete']) {
      await expectRefusal(
        portal.administrador[method](`${convocatoria.url}/files/${fileId}`),
        404,
        'not_found',
      );
    }
  });

  it('are templates only if uploaded as such to the same call, and then stay', async () => {
    const [convocatoria, other] = [
      await publishedConvocatoria(portal),
      await publishedConvocatoria(portal),
    ];
    for (const { id } of [
      await bodyOf(upload(other, 'template')),
      await bodyOf(upload(convocatoria)),
    ]) {
      const reply = portal.administrador
        .put(convocatoria.typeUrl)
        .send(projectTypeInput(withTemplate(id)));
      expect(Object.keys((await expectRefusal(reply, 400, 'invalid_input')).fields)).toEqual([
        'attachments.0.templateFileId',
      ]);
    }
    const { id } = await bodyOf(upload(convocatoria, 'template'));
    await reviseForm(portal, convocatoria, withTemplate(id));
    await expectRefusal(
      portal.administrador.delete(`${convocatoria.url}/files/${id}`),
      404,
      'not_found',
    );
    const teacher = await portal.signedIn('presentador');
    expect(await bytesOf(teacher.get(`${convocatoria.url}/files/${id}`))).toEqual(PDF);
    expect((await bodyOf(teacher.get(convocatoria.url))).files).toMatchObject([
      { name: 'bases.pdf' },
    ]);
  });

  it('need a known kind, and a call that can still change', async () => {
    const convocatoria = await publishedConvocatoria(portal);
    await expectRefusal(upload(convocatoria, 'otro'), 400, 'invalid_input');
    await bodyOf(portal.administrador.post(`${convocatoria.url}/annul`).send({ reason: 'Error' }));
    await expectRefusal(upload(convocatoria), 409, 'invalid_state');
  });
});

describe('a duplicate', () => {
  it('is a draft for a year later, with the latest form and a rubric of its own', async () => {
    const terms = { maxPerCenter: 2, committee: [{ name: 'Ana Pérez', position: 'Presidenta' }] };
    const convocatoria = await publishedConvocatoria(portal, {
      ...terms,
      executionEndsOn: '2028-02-29',
    });
    await submittedProject(portal, { convocatoria });
    const type = await reviseForm(portal, convocatoria, {
      ...formPlus(field('web', 'url')),
      maxAwards: 3,
    });
    const copy = await duplicate(convocatoria);
    expect(copy).toMatchObject({
      ...{
        title: 'Innovación 2027',
        status: 'borrador',
        bases: '## Objeto',
        history: [],
        ...terms,
      },
      ...{ opensOn: '2027-03-01', closesOn: '2027-03-15', executionEndsOn: '2029-02-28' },
      projectTypes: [{ name: type.name, maxAwards: 3, formVersion: 1, form: type.form }],
    });
    const { rubric } = copy.projectTypes[0];
    expect(rubric.id).not.toBe(type.rubric.id);
    expect(rubric).toEqual({ ...type.rubric, id: rubric.id });
    expect((await bodyOf(portal.coordinador.get(convocatoria.url))).projectTypes).toEqual([type]);
    expect((await bodyOf(portal.administrador.post(`${copy.url}/publish`))).status).toBe(
      'programada',
    );
    expect(
      (await bodyOf(portal.coordinador.get(`/api/proyectos?convocatoriaId=${copy.id}`))).total,
    ).toBe(0);
  });

  it('keeps its files and templates when the original goes', async () => {
    const convocatoria = await draftConvocatoria(portal);
    const files = [
      await bodyOf(upload(convocatoria)),
      await bodyOf(upload(convocatoria, 'template')),
    ];
    await reviseForm(portal, convocatoria, withTemplate(files[1].id));
    const copy = await duplicate(convocatoria);
    await bodyOf(portal.administrador.delete(convocatoria.url));
    for (const { id } of files) {
      expect(await bytesOf(portal.administrador.get(`${copy.url}/files/${id}`))).toEqual(PDF);
    }
    await bodyOf(portal.administrador.delete(copy.url));
    expect(
      await portal.database.query('SELECT FROM stored_file WHERE id = ANY($1)', [
        files.map(({ id }) => id),
      ]),
    ).toEqual([]);
  });

  it('can be made of a call with no dates and no types', async () => {
    const { id } = await bodyOf(
      portal.administrador
        .post('/api/convocatorias')
        .send(convocatoriaInput({ opensOn: null, closesOn: null })),
    );
    expect(await duplicate({ url: `/api/convocatorias/${id}` })).toMatchObject({
      closesOn: null,
      projectTypes: [],
    });
  });
});

it('keeps the shares within the credit from publication on', async () => {
  const { administrador } = portal;
  const convocatoria = await draftConvocatoria(portal);
  const share = (creditShare: number) =>
    administrador.put(convocatoria.typeUrl).send(projectTypeInput({ creditShare }));
  await bodyOf(share(3_000_001));
  await expectRefusal(administrador.post(`${convocatoria.url}/publish`), 409, 'call_incomplete');
  await bodyOf(share(3_000_000));
  await bodyOf(administrador.post(`${convocatoria.url}/publish`));

  await expectRefusal(share(3_000_001), 400, 'invalid_input');
  await expectRefusal(
    administrador.put(convocatoria.url).send(convocatoriaInput({ credit: 1 })),
    400,
    'invalid_input',
  );
  await expectRefusal(
    administrador.post(`${convocatoria.url}/project-types`).send(projectTypeInput()),
    400,
    'invalid_input',
  );
  expect(await bodyOf(administrador.get(convocatoria.url))).toMatchObject({
    credit: 3_000_000,
    projectTypes: [{ creditShare: 3_000_000 }],
  });
});

it('shows its privacy notice to applicants, keeps it when a save leaves it out, and copies it', async () => {
  const privacyNotice = 'Trata tus datos **la red**.';
  const { url } = await publishedConvocatoria(portal, { privacyNotice });
  await bodyOf(portal.administrador.put(url).send(convocatoriaInput()));
  const teacher = await portal.signedIn('presentador');
  expect(await bodyOf(teacher.get(url))).toMatchObject({ privacyNotice });
  expect(await bodyOf(portal.administrador.post(`${url}/duplicate`))).toMatchObject({
    privacyNotice,
  });
});
