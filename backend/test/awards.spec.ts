import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { runJobAt, remindersOf, tasksOf } from './support/deadlines.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { coauthorOf } from './support/people.js';
import { usePortal } from './support/portal.js';
import {
  accept,
  awardsOf,
  offer,
  publish,
  renounce,
  resolve,
  resolvedProjects,
  resultOf,
  workedConvocatoria,
} from './support/resolution.js';

const portal = usePortal();

const standing = async (convocatoria) => {
  const { items, pools } = await awardsOf(portal, convocatoria);
  const funded = items.filter(({ amount }) => amount > 0);
  return {
    funded: funded.map(({ registryNumber, amount }) => [registryNumber, amount / 100]),
    reserve: items.filter(({ status }) => status === 'reserva').map((item) => item.registryNumber),
    left: (pools[0].credit - pools[0].awarded) / 100,
  };
};

describe('the worked call', () => {
  const afterRenouncing = {
    funded: [
      [2, 9000],
      [3, 11_000],
      [4, 6000],
      [6, 2500],
    ],
    reserve: [],
    left: 1500,
  };

  it.each([
    [
      'detener',
      {
        funded: [
          [2, 9000],
          [1, 12_000],
        ],
        reserve: [3, 4, 6],
        left: 9000,
      },
      [11_000, 6000, 2500],
    ],
    [
      'parcial',
      {
        funded: [
          [2, 9000],
          [1, 12_000],
          [3, 9000],
        ],
        reserve: [4, 6],
        left: 0,
      },
      [2000, 6000, 2500],
    ],
  ])(
    'under %s gives its awards, and its offers when no. 1 renounces',
    async (allocationRule, resolved, offered) => {
      const { convocatoria, projects } = await workedConvocatoria(portal, { allocationRule });
      await resolve(portal, convocatoria);
      expect(await standing(convocatoria)).toEqual(resolved);
      expect((await resultOf(projects[4])).award).toMatchObject({ status: 'denegado', amount: 0 });
      await expectRefusal(offer(portal, convocatoria), 409, 'nothing_to_offer');

      await bodyOf(renounce(projects[0]));
      const { offers, offersDigest } = await awardsOf(portal, convocatoria);
      expect(offers.map(({ added }) => added / 100)).toEqual(offered);
      expect(await tasksOf(portal.coordinador, 'offer_credit', convocatoria.id)).toHaveLength(1);
      const replies = await Promise.all(
        [1, 2].map(() => offer(portal, convocatoria, { digest: offersDigest })),
      );
      expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
      expect(await standing(convocatoria)).toEqual(afterRenouncing);
      expect(await noticesOf(projects[3].owner, 'Te ofrecemos una ayuda')).toHaveLength(1);

      const { content } = await bodyOf(
        publish(portal.coordinador, convocatoria, 'definitiva', { reason: 'Tras una renuncia' }),
      );
      expect(content.rows.map((row) => [row.registryNumber, row.outcome])).toEqual([
        ...[2, 3, 4, 6].map((number) => [number, 'concedido']),
        [5, 'denegado'],
        [1, 'renunciado'],
      ]);
      expect((await bodyOf(portal.coordinador.get(`${convocatoria.url}/ranking`))).awarded).toBe(
        2_850_000,
      );
    },
  );

  it('under saltar stays within the credit through acts that come all at once', async () => {
    const { convocatoria, projects } = await workedConvocatoria(portal, {
      allocationRule: 'saltar',
    });
    await resolve(portal, convocatoria);
    expect(await standing(convocatoria)).toEqual({
      funded: [
        [2, 9000],
        [1, 12_000],
        [4, 6000],
        [6, 2500],
      ],
      reserve: [3],
      left: 500,
    });

    const act = fc.tuple(
      fc.constantFrom('accept', 'renounce', 'offer', 'offer', 'rectify'),
      fc.nat(5),
    );
    const done = new Set<string>();
    for (const round of fc.sample(fc.array(act, { minLength: 4, maxLength: 4 }), {
      seed: 2026,
      numRuns: 10,
    })) {
      const send = ([name, index]) =>
        name === 'offer'
          ? offer(portal, convocatoria)
          : name === 'rectify'
            ? portal.coordinador
                .post(`${projects[index].url}/rectify`)
                .send({ outcome: index % 2 ? 'concedido' : 'reserva', reason: 'Error' })
            : projects[index].owner.post(`${projects[index].url}/${name}`);
      (await Promise.all(round.map(send))).forEach(({ status }, index) => {
        expect([200, 400, 409]).toContain(status);
        if (status === 200) done.add(round[index][0]);
      });
      expect((await standing(convocatoria)).left).toBeGreaterThanOrEqual(0);
    }
    expect(done.size).toBeGreaterThanOrEqual(3);
  });
});

describe('an award', () => {
  it('is accepted by its owner alone, once', async () => {
    const [project, waiting] = await resolvedProjects(portal, [9000, 9000], { credit: 1_000_000 });
    const coauthor = await coauthorOf(portal, project);
    await expectRefusal(coauthor.post(`${project.url}/accept`), 403, 'owner_only');
    await expectRefusal(coauthor.post(`${project.url}/renounce`), 403, 'owner_only');
    await expectRefusal(portal.coordinador.post(`${project.url}/accept`), 403, 'forbidden');
    await expectRefusal(waiting.owner.post(`${project.url}/accept`), 404, 'not_found');
    await expectRefusal(accept(waiting), 409, 'invalid_state');
    expect(await tasksOf(project.owner, 'accept_award')).toMatchObject([
      { deadline: { at: '2026-03-16T23:59:59.999Z', daysLeft: 10 } },
    ]);

    await Promise.all([bodyOf(accept(project)), bodyOf(accept(project))]);
    expect((await resultOf(project)).award).toMatchObject({
      status: 'aceptado',
      amount: 900_000,
      partial: false,
    });
    expect(await noticesOf(coauthor, 'Ayuda aceptada')).toHaveLength(1);
    expect(await tasksOf(project.owner, 'accept_award')).toEqual([]);
  });

  it('is reminded of, and lapses only by a decision after its term', async () => {
    const [silent, late, waiting] = await resolvedProjects(portal, [4000, 4000, 4000], {
      credit: 800_000,
    });
    const lapse = () => portal.coordinador.post(`${silent.url}/lapse`);
    for (const day of ['11', '13', '16']) await runJobAt(portal, `2026-03-${day}T09:00Z`);
    await portal.travelTo('2026-03-16T23:59:30Z');
    await expectRefusal(lapse(), 409, 'term_running');

    await runJobAt(portal, '2026-03-17T09:00Z');
    expect(await remindersOf(silent.owner)).toEqual([
      expect.stringMatching(/^03-11 Recordatorio, tienes una ayuda sin aceptar/),
      expect.stringMatching(/^03-13 Último aviso/),
      expect.stringMatching(/^03-17 Ha terminado el plazo para aceptar/),
    ]);
    expect((await noticesOf(portal.coordinador, 'Resumen de plazos'))[0].body).toContain(
      'Ayudas sin aceptar con el plazo terminado',
    );
    expect(await tasksOf(portal.coordinador, 'lapsed_acceptance', silent.id)).toHaveLength(1);
    await bodyOf(accept(late));
    expect((await bodyOf(late.owner.get(`${late.url}/history`)))[0].note).toContain(
      'fuera de plazo',
    );

    expect((await bodyOf(lapse())).award).toMatchObject({ status: 'renunciado', amount: 0 });
    await expectRefusal(accept(silent), 409, 'invalid_state');
    await expectRefusal(
      offer(portal, silent.convocatoria, { digest: 'otra' }),
      409,
      'stale_version',
    );
    await bodyOf(offer(portal, silent.convocatoria));
    expect((await resultOf(waiting)).award).toMatchObject({
      status: 'concedido',
      term: { daysLeft: 10 },
    });
  });

  it('cannot pass the credit even behind the portal’s back', async () => {
    const [, waiting] = await resolvedProjects(portal, [9000, 9000], { credit: 1_000_000 });
    await expect(
      portal.database.query('UPDATE award SET amount = claim WHERE project_id = $1', [waiting.id]),
    ).rejects.toThrow('exceed the credit');
  });
});

it('closes the reserve, and archives the call only once every project has ended', async () => {
  const [funded, waiting] = await resolvedProjects(portal, [9000, 9000], { credit: 1_000_000 });
  const { url } = funded.convocatoria;
  const archive = () => portal.administrador.post(`${url}/archive`);
  const close = () =>
    portal.coordinador.post(`${url}/awards/close-reserve`).send({ reason: 'Fin del ejercicio' });
  expect((await expectRefusal(archive(), 409, 'projects_unfinished')).message).toContain(
    '2 proyectos',
  );

  await bodyOf(close());
  await expectRefusal(close(), 409, 'invalid_state');
  expect((await noticesOf(waiting.owner, 'Se cierra la lista de reserva'))[0].body).toContain(
    'Fin del ejercicio',
  );
  await bodyOf(renounce(funded));
  await expectRefusal(offer(portal, funded.convocatoria), 409, 'nothing_to_offer');
  await expectRefusal(archive(), 409, 'list_outdated');
  const updates = async () =>
    (await tasksOf(portal.coordinador, 'update_resolution')).filter(
      ({ subjectId }) => subjectId === funded.convocatoria.id,
    );
  expect(await updates()).toHaveLength(1);
  await bodyOf(
    publish(portal.coordinador, funded.convocatoria, 'definitiva', { reason: 'Cierre' }),
  );
  expect(await updates()).toEqual([]);
  await bodyOf(archive());
  expect((await bodyOf(portal.coordinador.get(`${url}/publication`))).steps).toEqual([]);
  await expectRefusal(
    portal.coordinador
      .post(`${waiting.url}/rectify`)
      .send({ outcome: 'concedido', reason: 'Tarde' }),
    409,
    'invalid_state',
  );
});

it('keeps staff with a project in the reserve from handing out credit', async () => {
  const owner = await portal.signedIn(['presentador', 'coordinador']);
  const [funded] = await resolvedProjects(portal, [9000, 9000], { credit: 1_000_000 }, { owner });
  await bodyOf(renounce(funded));
  await expectRefusal(owner.post(`${funded.convocatoria.url}/awards/offer`), 403, 'own_project');
  expect((await bodyOf(owner.get(`${funded.convocatoria.url}/awards`))).offer.allowed).toBe(false);
});
