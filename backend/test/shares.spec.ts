import { beforeAll, describe, expect, it } from '@jest/globals';
import {
  closeConvocatoria,
  projectTypeInput,
  type TestConvocatoria,
} from './support/convocatorias.js';
import { textOf } from './support/downloads.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';
import { submittedProject, type TestProject } from './support/projects.js';
import {
  awardsOf,
  offer,
  publish,
  quickConvocatoria,
  rankedProjects,
  renounce,
  resolve,
} from './support/resolution.js';
import { budgetLine } from './support/samples.js';

const portal = usePortal();
const rankingOf = ({ url }: TestConvocatoria, query = '') =>
  bodyOf(portal.coordinador.get(`${url}/ranking?${query}`));
const awardsIn = ({ items }) => items.map(({ position, awarded }) => [position, awarded / 100]);

describe('a call where one type has its own share and one award', () => {
  let convocatoria: TestConvocatoria;
  let networkId: number;
  let inNetwork: TestProject[];
  const transfer = (changes: object) =>
    portal.coordinador.post(`${convocatoria.url}/credit-transfers`).send({
      fromPoolId: networkId,
      toPoolId: null,
      amount: 200_000,
      reason: 'Sobra',
      ...changes,
    });

  beforeAll(async () => {
    convocatoria = await quickConvocatoria(portal, { credit: 2_000_000 });
    const network = projectTypeInput({ name: 'En red', creditShare: 1_000_000, maxAwards: 1 });
    networkId = (
      await bodyOf(portal.administrador.post(`${convocatoria.url}/project-types`).send(network))
    ).id;
    await rankedProjects(portal, convocatoria, [7000, 5000]);
    inNetwork = await rankedProjects(portal, { ...convocatoria, typeId: networkId }, [4000, 3000]);
  });

  it('ranks each pool apart, and explains each position', async () => {
    const { pools, items } = await rankingOf(convocatoria);
    expect(pools).toEqual([
      { id: networkId, name: 'En red', credit: 1_000_000, awarded: 400_000 },
      { id: null, name: 'Aplicada', credit: 1_000_000, awarded: 700_000 },
    ]);
    expect(
      items.map(({ position, explanation }) => [position, explanation.replaceAll('\u00a0', ' ')]),
    ).toEqual([
      [1, 'Quedaban 10.000,00 € y necesitaba 4.000,00 €: recibe todo.'],
      [2, 'Su modalidad ya tiene el número máximo de ayudas.'],
      [1, 'Quedaban 10.000,00 € y necesitaba 7.000,00 €: recibe todo.'],
      [2, 'Quedaban 3.000,00 € y necesitaba 5.000,00 €: el crédito no alcanza.'],
    ]);
  });

  it('tries other credits, shares and rules, and stores none', async () => {
    expect(awardsIn(await rankingOf(convocatoria, 'rule=parcial')).at(-1)).toEqual([2, 3000]);
    expect(awardsIn(await rankingOf(convocatoria, 'credit=2200000')).at(-1)).toEqual([2, 5000]);
    expect(awardsIn(await rankingOf(convocatoria, `shares=${networkId}:300000`))).toEqual([
      [1, 0],
      [2, 0],
      [1, 7000],
      [2, 5000],
    ]);
    expect(awardsIn(await rankingOf(convocatoria)).at(-1)).toEqual([2, 0]);
    for (const query of [
      'credit=999999',
      'credit=-1',
      'rule=sorteo',
      'shares=1',
      'shares=999999:5',
    ])
      await expectRefusal(
        portal.coordinador.get(`${convocatoria.url}/ranking?${query}`),
        400,
        'invalid_input',
      );
  });

  it('moves only unused credit, after the close, and the acta says why', async () => {
    await expectRefusal(transfer({}), 409, 'call_open');
    await closeConvocatoria(portal, convocatoria);
    for (const bad of [
      { amount: 600_001 },
      { toPoolId: networkId },
      { fromPoolId: convocatoria.typeId },
      { reason: '' },
    ])
      await expectRefusal(transfer(bad), 400, 'invalid_input');
    expect(awardsIn(await bodyOf(transfer({}))).at(-1)).toEqual([2, 5000]);
    const { number } = await resolve(portal, convocatoria);
    expect(
      await textOf(portal.coordinador.get(`${convocatoria.url}/lists/${number}/acta`)),
    ).toContain('de «En red» a «Aplicada». Motivo: Sobra');
    await expectRefusal(
      portal.coordinador.get(`${convocatoria.url}/ranking?rule=saltar`),
      409,
      'call_resolved',
    );
  });

  it('keeps to the maximum in rectifications and offers', async () => {
    const rectify = portal.coordinador
      .post(`${inNetwork[1].url}/rectify`)
      .send({ outcome: 'concedido', reason: 'Error' });
    await expectRefusal(rectify, 409, 'no_places');
    await expectRefusal(offer(portal, convocatoria), 409, 'nothing_to_offer');
    await bodyOf(renounce(inNetwork[0]));
    expect((await awardsOf(portal, convocatoria)).offers).toMatchObject([
      { projectId: inNetwork[1].id, added: 300_000 },
    ]);
  });
});

it('takes struck lines off what a project gets, and denies one with none left', async () => {
  const convocatoria = await quickConvocatoria(portal);
  const budget = [budgetLine(400_000), budgetLine(50_000, 'viajes')];
  const [project] = await rankedProjects(portal, convocatoria, [0], { changes: { budget } });
  const strike = (ids: string[], { url }: TestProject = project) =>
    portal.coordinador
      .put(`${url}/struck-lines`)
      .send({ lines: ids.map((lineId) => ({ lineId, reason: 'Fuera de las bases' })) });
  await expectRefusal(strike(['otra']), 400, 'invalid_input');
  await expectRefusal(strike(['viajes', 'viajes']), 400, 'invalid_input');
  await expectRefusal(strike([], await submittedProject(portal)), 409, 'invalid_state');

  await bodyOf(strike(['viajes', 'material']));
  expect((await rankingOf(convocatoria)).items).toMatchObject([
    { position: null, outcome: 'denegado', eligible: 0 },
  ]);
  await bodyOf(strike([]));
  expect((await rankingOf(convocatoria)).awarded).toBe(450_000);
  expect((await bodyOf(strike(['viajes']))).map(({ reason }) => reason)).toEqual([
    null,
    'Fuera de las bases',
  ]);
  await closeConvocatoria(portal, convocatoria);
  const { content } = await bodyOf(publish(portal.coordinador, convocatoria, 'provisional'));
  expect(content.rows).toMatchObject([{ requested: 450_000, eligible: 400_000, awarded: 400_000 }]);
});
