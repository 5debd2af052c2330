import { expect, it } from '@jest/globals';
import { closeConvocatoria } from './support/convocatorias.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { usePortal } from './support/portal.js';
import { submittedProject, type TestProject } from './support/projects.js';
import { newReason } from './support/reasons.js';
import {
  accept,
  awardsOf,
  publish,
  quickConvocatoria,
  rankedProjects,
  resolve,
  resolvedProjects,
  resultOf,
} from './support/resolution.js';
import { budgetLine } from './support/samples.js';
import { openSubsanacionOf } from './support/subsanaciones.js';

const portal = usePortal();

const rectify = ({ url }: TestProject, outcome: string, more: object = {}) =>
  portal.coordinador.post(`${url}/rectify`).send({ outcome, reason: 'Error material', ...more });

it('changes a decided project within the credit, each time with a new list', async () => {
  const [first, second] = await resolvedProjects(portal, [9000, 8000], { credit: 1_000_000 });
  const lists = () => bodyOf(second.owner.get(`${first.convocatoria.url}/lists`));
  await bodyOf(accept(first));
  await expectRefusal(rectify(second, 'concedido'), 409, 'over_credit');
  await expectRefusal(rectify(second, 'reserva'), 400, 'invalid_input');
  await expectRefusal(rectify(first, 'concedido', { amount: 900_001 }), 400, 'invalid_input');
  await expectRefusal(rectify(first, 'denegado', { reason: ' ' }), 400, 'invalid_input');
  await expectRefusal(
    publish(portal.coordinador, first.convocatoria, 'definitiva', { reason: 'Nada' }),
    409,
    'already_published',
  );
  expect(await lists()).toHaveLength(2);

  await bodyOf(rectify(first, 'denegado'));
  const { award, published } = await bodyOf(rectify(second, 'concedido', { amount: 700_000 }));
  expect(award).toMatchObject({
    status: 'concedido',
    amount: 700_000,
    partial: true,
    term: { daysLeft: 10 },
  });
  expect(published).toMatchObject({
    list: { number: 4, reason: 'Error material' },
    row: { awarded: 700_000 },
  });
  expect((await lists()).map(({ replacedBy }) => replacedBy)).toEqual([null, 4, 4, 4]);
  expect(
    (await bodyOf(second.owner.get(`${first.convocatoria.url}/lists/2`))).content.rows[0],
  ).toMatchObject({ projectId: first.id, outcome: 'concedido' });
  expect(await noticesOf(first.owner, 'Resolución rectificada')).toHaveLength(1);

  // The amount was a decision, so free credit does not raise it.
  expect((await awardsOf(portal, first.convocatoria)).offers).toEqual([]);
  await bodyOf(accept(second));
  expect(await openSubsanacionOf(second)).toMatchObject({ kind: 'reformulacion' });
});

it('brings an excluded project into the awards, and lifts a strike', async () => {
  const convocatoria = await quickConvocatoria(portal);
  const budget = [budgetLine(400_000), budgetLine(50_000, 'viajes')];
  const [struck] = await rankedProjects(portal, convocatoria, [0], { changes: { budget } });
  await bodyOf(
    portal.coordinador
      .put(`${struck.url}/struck-lines`)
      .send({ lines: [{ lineId: 'viajes', reason: 'Turismo' }] }),
  );
  const excluded = await submittedProject(portal, { convocatoria });
  await bodyOf(
    portal.coordinador
      .post(`${excluded.url}/exclude`)
      .send({ reasonIds: [(await newReason(portal, 'exclusion')).id] }),
  );
  await expectRefusal(rectify(excluded, 'concedido'), 409, 'invalid_state');
  await closeConvocatoria(portal, convocatoria);
  await resolve(portal, convocatoria);

  await bodyOf(rectify(excluded, 'concedido'));
  expect((await resultOf(excluded)).published.row).toMatchObject({
    outcome: 'concedido',
    awarded: 500_000,
    notes: [],
  });
  expect((await bodyOf(excluded.owner.get(excluded.url))).exclusion).toBeNull();
  await bodyOf(rectify(struck, 'concedido', { amount: 450_000 }));
  expect(await resultOf(struck)).toMatchObject({
    published: { row: { eligible: 450_000 }, detail: { struckLines: [] } },
    award: { partial: false },
  });
});
