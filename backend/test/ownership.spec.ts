import { describe, expect, it } from '@jest/globals';
import { publishedConvocatoria } from './support/convocatorias.js';
import { textOf } from './support/downloads.js';
import { member } from './support/forms.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { coauthorOf, transfer } from './support/people.js';
import { usePortal } from './support/portal.js';
import { completeDraft, save, submit, submittedProject, upload } from './support/projects.js';
import { content } from './support/samples.js';

const portal = usePortal();

describe("filing on a centre's behalf", () => {
  /** A complete draft, as its filer works on it, and the presentador who owns it. */
  async function filedBy(filer = portal.coordinador) {
    const [convocatoria, owner] = [
      await publishedConvocatoria(portal),
      await portal.signedIn('presentador', portal.centerId),
    ];
    const { id } = await bodyOf(
      filer.post('/api/proyectos').send({ projectTypeId: convocatoria.typeId, ownerId: owner.id }),
    );
    const draft = { id, url: `/api/proyectos/${id}`, convocatoria, owner: filer };
    const { id: memoria } = await bodyOf(upload(draft));
    await bodyOf(
      save(draft, {
        ...content({ answers: { ...content().answers, memoria } }),
        centerId: undefined,
      }),
    );
    return { draft, owner };
  }

  it('records the filer, tells the owner, and is no conflict', async () => {
    const { draft, owner } = await filedBy();
    expect(await noticesOf(owner, 'Borrador empezado en tu nombre')).toHaveLength(1);
    expect(await bodyOf(submit(draft))).toMatchObject({
      owner: { id: owner.id },
      center: { id: portal.centerId },
      participates: false,
    });
    expect((await bodyOf(owner.get(`${draft.url}/people`))).filedBy).toBe('Nombre persona2');
    expect(await textOf(owner.get(`${draft.url}/receipt`))).toContain(
      'Enviada por Nombre persona2',
    );
    expect(await noticesOf(owner, 'Solicitud presentada')).toHaveLength(1);
    await bodyOf(portal.coordinador.post(`${draft.url}/admit`));
    await bodyOf(portal.coordinador.get(`${draft.convocatoria.url}/ranking`));
  });

  it('can be retried, but then leaves the project to its owner', async () => {
    const { draft, owner } = await filedBy();
    const first = await bodyOf(submit(draft, { version: 2 }));
    expect(await bodyOf(submit(draft, { version: 2 }))).toEqual(first);
    expect(first.workingCopy).toBeNull();
    await bodyOf(save({ ...draft, owner }, { title: 'Sin enviar' }));
    await expectRefusal(submit(draft), 403, 'forbidden');
    await expectRefusal(
      draft.owner.patch(draft.url).send({ version: 3, title: 'a' }),
      403,
      'forbidden',
    );
    await expectRefusal(draft.owner.post(`${draft.url}/withdraw`), 403, 'forbidden');
  });

  it('links its filer to the project in a role that can open it', async () => {
    const filer = await portal.signedIn(['coordinador', 'presentador']);
    const { draft } = await filedBy(filer);
    await bodyOf(submit(draft));
    expect(await noticesOf(filer, 'Solicitud presentada')).toMatchObject([
      { link: `/proyectos/${draft.id}?actuar=coordinador` },
    ]);
  });

  it('opens the draft to no other staff', async () => {
    const { draft } = await filedBy();
    expect((await bodyOf(portal.administrador.get(draft.url))).workingCopy).toBeNull();
    await expectRefusal(submit({ ...draft, owner: portal.administrador }), 403, 'forbidden');
  });

  it('is for staff, on behalf of a presentador, while the call is open', async () => {
    const [{ typeId }, teacher] = [
      await publishedConvocatoria(portal),
      await portal.signedIn('presentador'),
    ];
    const file = (by, { id }) =>
      by.post('/api/proyectos').send({ projectTypeId: typeId, ownerId: id });
    await expectRefusal(file(await portal.signedIn('presentador'), teacher), 403, 'forbidden');
    await expectRefusal(
      file(portal.coordinador, await portal.signedIn('evaluador')),
      400,
      'invalid_input',
    );
    await portal.travelTo('2026-03-16T00:00:00Z');
    await expectRefusal(file(portal.coordinador, teacher), 409, 'call_not_open');
  });
});

describe('a transfer', () => {
  it('moves the project to its new owner, with its reason on record, and tells both', async () => {
    const project = await submittedProject(portal);
    const heir = await coauthorOf(portal, project);
    await bodyOf(transfer(portal.coordinador, project, heir));
    await expectRefusal(project.owner.get(project.url), 404, 'not_found');
    expect(await bodyOf(heir.get(project.url))).toMatchObject({
      owner: { id: heir.id },
      registryNumber: 1,
      actions: { withdraw: { allowed: true } },
    });
    expect((await bodyOf(heir.get(`${project.url}/people`))).coauthors).toEqual([]);
    expect((await bodyOf(heir.get(`${project.url}/history`)))[0]).toMatchObject({
      description: 'Cambio de responsable',
      note: expect.stringContaining('Cambio de destino'),
    });
    for (const person of [project.owner, heir])
      expect(await noticesOf(person, 'Cambio de responsable')).toHaveLength(1);
  });

  it('rescues a project whose owner has deleted their account', async () => {
    const [project, heir] = [await submittedProject(portal), await portal.signedIn('presentador')];
    await bodyOf(project.owner.delete('/api/users/profile'));
    expect((await bodyOf(portal.coordinador.get(project.url))).needsOwner).toBe(true);
    await bodyOf(transfer(portal.coordinador, project, heir));
    expect((await bodyOf(heir.get(project.url))).needsOwner).toBe(false);
  });

  it('needs a reason, another presentador and a project that is under way', async () => {
    const [project, heir] = [await submittedProject(portal), await portal.signedIn('presentador')];
    await expectRefusal(
      portal.coordinador.post(`${project.url}/transfer`).send({ ownerId: heir.id }),
      400,
      'invalid_input',
    );
    for (const person of [project.owner, portal.administrador, { id: 999_999 }]) {
      await expectRefusal(transfer(portal.coordinador, project, person), 400, 'invalid_input');
    }
    await expectRefusal(transfer(project.owner, project, heir), 403, 'forbidden');
    await bodyOf(project.owner.post(`${project.url}/withdraw`));
    await expectRefusal(transfer(portal.coordinador, project, heir), 409, 'invalid_state');
  });

  it('lets no staff take a project, or hand over one in which they have a stake', async () => {
    const [staff, heir] = [
      await portal.signedIn(['coordinador', 'presentador']),
      await portal.signedIn('presentador'),
    ];
    await expectRefusal(transfer(staff, await completeDraft(portal), staff), 403, 'own_project');
    for (const options of [{ owner: staff }, { changes: { team: [member(staff.email)] } }]) {
      await expectRefusal(
        transfer(staff, await submittedProject(portal, options), heir),
        403,
        'own_project',
      );
    }
  });
});
