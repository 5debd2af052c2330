import { describe, expect, it } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { readSheet } from 'read-excel-file/node';
import { projectTypeInput, publishedConvocatoria } from './support/convocatorias.js';
import { bytesOf } from './support/downloads.js';
import { assignedEvaluation } from './support/evaluations.js';
import { bodyOf, expectRefusal, idsOf } from './support/http.js';
import { newCenter } from './support/people.js';
import { usePortal } from './support/portal.js';
import { admittedProject, completeDraft, save, submittedProject } from './support/projects.js';
import { pendingSubsanacion } from './support/subsanaciones.js';

const portal = usePortal();

it('filters by type, centre, family and open subsanación, on what was submitted', async () => {
  const [convocatoria, centerId] = [await publishedConvocatoria(portal), await newCenter(portal)];
  const type = await bodyOf(
    portal.administrador.post(`${convocatoria.url}/project-types`).send(projectTypeInput()),
  );
  const changes = { centerId, familyIds: [2, 3] };
  const plain = await submittedProject(portal, { convocatoria });
  const other = await submittedProject(portal, {
    convocatoria: { ...convocatoria, typeId: type.id },
    changes,
  });
  const draft = await completeDraft(portal, { convocatoria, changes });
  await bodyOf(save(plain, changes));
  await pendingSubsanacion(portal, other);
  const find = (query: object) =>
    idsOf(
      portal.coordinador.get('/api/proyectos').query({ convocatoriaId: convocatoria.id, ...query }),
    );
  for (const query of [
    { projectTypeId: type.id },
    { centerId },
    { familyId: 3 },
    { inSubsanacion: true },
  ]) {
    expect(await find(query)).toEqual([other.id]);
  }
  expect((await find({ inSubsanacion: false })).sort()).toEqual([plain.id, draft.id].sort());
  expect(await find({ centerId, familyId: 1 })).toEqual([]);
});

describe('in bulk', () => {
  it('admits those that it can, and says why not for each of the rest', async () => {
    const staff = await portal.signedIn(['coordinador', 'presentador']);
    const [own, held, ready] = [
      await submittedProject(portal, { owner: staff }),
      await submittedProject(portal),
      await submittedProject(portal),
    ];
    await pendingSubsanacion(portal, held);
    const projectIds = [own.id, held.id, 999_999, ready.id, ready.id];
    expect(await bodyOf(staff.post('/api/proyectos/bulk/admit').send({ projectIds }))).toEqual({
      done: [ready.id],
      refused: [
        { id: own.id, message: expect.stringContaining('Participas') },
        { id: held.id, message: expect.stringContaining('subsanación abierta') },
        { id: 999_999, message: expect.stringContaining('No se ha encontrado') },
      ],
    });
    expect((await bodyOf(ready.owner.get(ready.url))).status).toBe('admitido');
  });

  it("transfers up to the call's limit", async () => {
    const convocatoria = await publishedConvocatoria(portal, { maxPerPresentador: 1 });
    const projectIds = [
      (await submittedProject(portal, { convocatoria })).id,
      (await submittedProject(portal, { convocatoria })).id,
    ];
    const heir = await portal.signedIn('presentador');
    const reply = portal.coordinador
      .post('/api/proyectos/bulk/transfer')
      .send({ projectIds, ownerId: heir.id, reason: 'Baja' });
    expect(await bodyOf(reply)).toMatchObject({
      done: [projectIds[0]],
      refused: [{ id: projectIds[1] }],
    });
    expect(await idsOf(heir.get('/api/proyectos'))).toEqual([projectIds[0]]);
  });

  it('takes between one project and a page of them', async () => {
    for (const projectIds of [[], Array(201).fill(1), ['1']]) {
      await expectRefusal(
        portal.coordinador.post('/api/proyectos/bulk/admit').send({ projectIds }),
        400,
        'invalid_input',
      );
    }
  });
});

describe('the export', () => {
  const download = (by, query: object) => bytesOf(by.get('/api/proyectos/export').query(query));
  const csvOf = async (by, query: object): Promise<any[]> =>
    parse(await download(by, query), { bom: true, delimiter: ';', columns: true });
  const titlesOf = async (by, query: object) => (await csvOf(by, query)).map((row) => row.Título);

  it('holds what its reader may see, with the filters and the order of the list', async () => {
    const sent = await admittedProject(portal, { changes: { title: 'Zeta' } });
    const draft = await completeDraft(portal, {
      convocatoria: sent.convocatoria,
      changes: { title: 'Álgebra' },
    });
    await bodyOf(save(sent, { title: 'Sin enviar' }));
    const { evaluator } = await assignedEvaluation(portal, sent);
    const query = { convocatoriaId: sent.convocatoria.id, sort: '-title' };
    expect(await csvOf(portal.coordinador, query)).toMatchObject([
      {
        Registro: '1',
        Título: 'Zeta',
        Estado: 'Admitido',
        'Importe solicitado': '5000,00',
        Presentación: '02/03/2026 10:00:00',
      },
      {
        Registro: '',
        Título: 'Álgebra',
        Estado: 'Borrador sin presentar',
        Centro: '',
        'Importe solicitado': '',
      },
    ]);
    expect(await titlesOf(portal.coordinador, { ...query, status: 'admitido' })).toEqual(['Zeta']);
    expect(await titlesOf(portal.coordinador, { ids: `${draft.id},999999` })).toEqual(['Álgebra']);
    expect(await titlesOf(evaluator, {})).toEqual(['Zeta']);
    expect(await titlesOf(draft.owner, { ids: `${sent.id},${draft.id}` })).toEqual(['Álgebra']);
    expect(await titlesOf(await portal.signedIn('visitante'), {})).toEqual([]);
  });

  it('keeps as text a title that starts with =, +, - or @, in a file that a Spanish Excel opens', async () => {
    const titles = ['=1+1', '+34 Ł', '-2; "dos"', '@SUMA(A1)'];
    const [convocatoria, owner] = [
      await publishedConvocatoria(portal),
      await portal.signedIn('presentador'),
    ];
    const order = { sort: 'registryNumber' };
    for (const title of titles)
      await submittedProject(portal, { convocatoria, owner, changes: { title } });
    expect(String(await download(owner, order))).toMatch(/^\ufeffRegistro;Título;/);
    expect(await titlesOf(owner, order)).toEqual(titles.map((title) => `'${title}`));
    const sheet = await readSheet(await download(owner, { ...order, format: 'xlsx' }));
    expect(sheet.slice(1).map((row) => row.slice(0, 2))).toEqual(
      titles.map((title, n) => [n + 1, title]),
    );
  });
});
