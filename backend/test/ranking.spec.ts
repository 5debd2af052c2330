import { beforeAll, describe, expect, it } from '@jest/globals';
import {
  convocatoriaInput,
  closeConvocatoria,
  publishedConvocatoria,
  type TestConvocatoria,
} from './support/convocatorias.js';
import { scoredProject, sentEvaluation } from './support/evaluations.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';
import { completeDraft, submittedProject } from './support/projects.js';
import { budgetLine, WORKED_CONVOCATORIA } from './support/samples.js';
import { pendingSubsanacion } from './support/subsanaciones.js';

const portal = usePortal();
const rankingOf = ({ url }: TestConvocatoria) => bodyOf(portal.coordinador.get(`${url}/ranking`));

describe('the worked call', () => {
  let convocatoria: TestConvocatoria;
  beforeAll(async () => {
    convocatoria = await publishedConvocatoria(portal, { credit: WORKED_CONVOCATORIA.credit });
    for (const { requested, readings } of WORKED_CONVOCATORIA.projects) {
      await scoredProject(portal, {
        convocatoria,
        readings,
        changes: { budget: [budgetLine(requested)] },
      });
    }
    await completeDraft(portal, { convocatoria });
    await closeConvocatoria(portal, convocatoria);
  });

  it('is ranked by score and then by relevance', async () => {
    const { credit, items, unsettled } = await rankingOf(convocatoria);
    expect([credit, unsettled]).toEqual([3_000_000, []]);
    expect(
      items.map((item) => [item.registryNumber, item.position, item.score, item.notes]),
    ).toEqual([
      [2, 1, 81.5, ['Empate resuelto por Relevancia: 27,5 puntos.']],
      [1, 2, 81.5, ['Empate resuelto por Relevancia: 25 puntos.']],
      [3, 3, 74.83, []],
      [4, 4, 69.5, []],
      [6, 5, 60, []],
      [5, null, 82.75, ['Asociación: 9,75 puntos, y el mínimo es 10.']],
    ]);
  });

  it('puts no. 3 first when only the third reading and the closest one count', async () => {
    const changes = { thirdReadingRule: 'dos_proximas', closesOn: '2026-03-02' };
    await bodyOf(portal.administrador.put(convocatoria.url).send(convocatoriaInput(changes)));
    const { items, unsettled } = await rankingOf(convocatoria);
    expect(unsettled).toEqual([]);
    expect(items.map((item) => [item.registryNumber, item.position, item.score])).toEqual([
      [3, 1, 83.25],
      [2, 2, 81.5],
      [1, 3, 81.5],
      [4, 4, 69.5],
      [6, 5, 60],
      [5, null, 82.75],
    ]);
  });

  it.each([
    ['detener', [9000, 12_000, 0, 0, 0, 0], 9000],
    ['saltar', [9000, 12_000, 0, 6000, 2500, 0], 500],
    ['parcial', [9000, 12_000, 9000, 0, 0, 0], 0],
  ])('is funded under %s', async (allocationRule, euros, left) => {
    await bodyOf(
      portal.administrador
        .put(convocatoria.url)
        .send(convocatoriaInput({ allocationRule, closesOn: '2026-03-02' })),
    );
    const { credit, awarded, items } = await rankingOf(convocatoria);
    expect(items.map((item) => item.awarded / 100)).toEqual(euros);
    expect((credit - awarded) / 100).toBe(left);
  });
});

describe('a ranking', () => {
  it('says what can still change it', async () => {
    const convocatoria = await publishedConvocatoria(portal);
    await pendingSubsanacion(portal, await submittedProject(portal, { convocatoria }));
    await scoredProject(portal, { convocatoria, readings: ['20/20/15/15'] });
    await scoredProject(portal, { convocatoria, readings: ['27/27/18/18', '18/18/12/12'] });
    const { items, unsettled } = await rankingOf(convocatoria);
    expect(items.map(({ registryNumber }) => registryNumber)).toEqual([3, 2]);
    expect(unsettled.map(({ reasons }) => reasons)).toEqual([
      ['Está pendiente de admisión.', 'Tiene una subsanación abierta.'],
      ['Tiene 1 de 2 evaluaciones.'],
      [expect.stringContaining('discrepan')],
    ]);
  });

  it('leaves out an annulled reading', async () => {
    const project = await scoredProject(portal, { readings: ['20/20/15/15'] });
    const { url } = await sentEvaluation(portal, project, '0/0/0/0');
    await bodyOf(portal.coordinador.post(`${url}/annul`).send({ reason: 'Recusación' }));
    expect((await rankingOf(project.convocatoria)).items).toMatchObject([
      { score: 70, outcome: 'concedido' },
    ]);
  });

  it('is closed to staff whose own project competes', async () => {
    const owner = await portal.signedIn('administrador');
    const { convocatoria } = await submittedProject(portal, { owner });
    await expectRefusal(owner.get(`${convocatoria.url}/ranking`), 403, 'own_project');
  });
});
