import { describe, expect, it } from '@jest/globals';
import {
  callInput,
  draftCall,
  projectTypeInput,
  publishedCall,
  reviseForm,
} from './support/calls.js';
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
    const [call, other] = [await draftCall(portal), await publishedCall(portal)];
    const { id } = await bodyOf(upload(call));
    const visitor = await portal.signedIn('visitante');
    await expectRefusal(portal.coordinador.get(`${call.url}/files/${id}`), 404, 'not_found');
    await bodyOf(portal.administrador.post(`${call.url}/publish`));
    expect((await bodyOf(visitor.get(call.url))).files).toMatchObject([{ id, name: 'bases.pdf' }]);
    expect(await bytesOf(visitor.get(`${call.url}/files/${id}`))).toEqual(PDF);
    await expectRefusal(visitor.get(`${other.url}/files/${id}`), 404, 'not_found');

    await bodyOf(portal.administrador.delete(`${call.url}/files/${id}`));
    await expectRefusal(visitor.get(`${call.url}/files/${id}`), 404, 'not_found');
  });

  it("never lead to a project's attachment", async () => {
    const { call, fileId } = await submittedProject(portal);
    for (const method of ['get', 'delete']) {
      await expectRefusal(
        portal.administrador[method](`${call.url}/files/${fileId}`),
        404,
        'not_found',
      );
    }
  });

  it('are templates only if uploaded as such to the same call, and then stay', async () => {
    const [call, other] = [await publishedCall(portal), await publishedCall(portal)];
    for (const { id } of [await bodyOf(upload(other, 'template')), await bodyOf(upload(call))]) {
      const reply = portal.administrador.put(call.typeUrl).send(projectTypeInput(withTemplate(id)));
      expect(Object.keys((await expectRefusal(reply, 400, 'invalid_input')).fields)).toEqual([
        'attachments.0.templateFileId',
      ]);
    }
    const { id } = await bodyOf(upload(call, 'template'));
    await reviseForm(portal, call, withTemplate(id));
    await expectRefusal(portal.administrador.delete(`${call.url}/files/${id}`), 404, 'not_found');
    const teacher = await portal.signedIn('presentador');
    expect(await bytesOf(teacher.get(`${call.url}/files/${id}`))).toEqual(PDF);
    expect((await bodyOf(teacher.get(call.url))).files).toMatchObject([{ name: 'bases.pdf' }]);
  });

  it('need a known kind, and a call that can still change', async () => {
    const call = await publishedCall(portal);
    await expectRefusal(upload(call, 'otro'), 400, 'invalid_input');
    await bodyOf(portal.administrador.post(`${call.url}/annul`).send({ reason: 'Error' }));
    await expectRefusal(upload(call), 409, 'invalid_state');
  });
});

describe('a duplicate', () => {
  it('is a draft for a year later, with the latest form and a rubric of its own', async () => {
    const terms = { maxPerCenter: 2, committee: [{ name: 'Ana Pérez', position: 'Presidenta' }] };
    const call = await publishedCall(portal, { ...terms, executionEndsOn: '2028-02-29' });
    await submittedProject(portal, { call });
    const type = await reviseForm(portal, call, { ...formPlus(field('web', 'url')), maxAwards: 3 });
    const copy = await duplicate(call);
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
    expect((await bodyOf(portal.coordinador.get(call.url))).projectTypes).toEqual([type]);
    expect((await bodyOf(portal.administrador.post(`${copy.url}/publish`))).status).toBe(
      'programada',
    );
    expect(
      (await bodyOf(portal.coordinador.get(`/api/proyectos?convocatoriaId=${copy.id}`))).total,
    ).toBe(0);
  });

  it('keeps its files and templates when the original goes', async () => {
    const call = await draftCall(portal);
    const files = [await bodyOf(upload(call)), await bodyOf(upload(call, 'template'))];
    await reviseForm(portal, call, withTemplate(files[1].id));
    const copy = await duplicate(call);
    await bodyOf(portal.administrador.delete(call.url));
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
        .send(callInput({ opensOn: null, closesOn: null })),
    );
    expect(await duplicate({ url: `/api/convocatorias/${id}` })).toMatchObject({
      closesOn: null,
      projectTypes: [],
    });
  });
});

it('keeps the shares within the credit from publication on', async () => {
  const { administrador } = portal;
  const call = await draftCall(portal);
  const share = (creditShare: number) =>
    administrador.put(call.typeUrl).send(projectTypeInput({ creditShare }));
  await bodyOf(share(3_000_001));
  await expectRefusal(administrador.post(`${call.url}/publish`), 409, 'call_incomplete');
  await bodyOf(share(3_000_000));
  await bodyOf(administrador.post(`${call.url}/publish`));

  await expectRefusal(share(3_000_001), 400, 'invalid_input');
  await expectRefusal(
    administrador.put(call.url).send(callInput({ credit: 1 })),
    400,
    'invalid_input',
  );
  await expectRefusal(
    administrador.post(`${call.url}/project-types`).send(projectTypeInput()),
    400,
    'invalid_input',
  );
  expect(await bodyOf(administrador.get(call.url))).toMatchObject({
    credit: 3_000_000,
    projectTypes: [{ creditShare: 3_000_000 }],
  });
});
