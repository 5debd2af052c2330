import { describe, expect, it } from '@jest/globals';
import { closeConvocatoria } from './support/convocatorias.js';
import { textOf } from './support/downloads.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { usePortal } from './support/portal.js';
import type { TestProject } from './support/projects.js';
import { proposalsOn } from './support/proposals.js';
import {
  accept,
  allege,
  answerAlegacion,
  awardsOf,
  justify,
  offer,
  propose,
  publish,
  quickConvocatoria,
  rankedProjects,
  renounce,
  resolve,
  resultOf,
  strike,
} from './support/resolution.js';
import { budgetLine } from './support/samples.js';
import { openSubsanacionOf } from './support/subsanaciones.js';
import { inboxOf, operationsFor, readEverything, sightings } from './support/walk.js';

const portal = usePortal();
const { ranked, decide } = proposalsOn(portal);

const rectify = ({ url }: TestProject, body: object) =>
  portal.coordinador
    .post(`${url}/rectify`)
    .send({ outcome: 'concedido', reason: 'Recurso estimado.', ...body });

describe('a cut', () => {
  it('sends the credit further down the ranking, until it is withdrawn', async () => {
    const { projects, awarded } = await ranked([7000, 5000, 3000]);
    const before = [
      ['concedido', 700_000],
      ['reserva', 0],
      ['reserva', 0],
    ];
    expect(await awarded()).toEqual(before);
    await decide(projects[0], 3000);
    expect(await awarded()).toEqual([
      ['concedido', 300_000],
      ['concedido', 500_000],
      ['reserva', 0],
    ]);
    await bodyOf(portal.coordinador.delete(`${projects[0].url}/proposed-award`));
    expect(await awarded()).toEqual(before);
  });

  it("reaches its authors with the list, and nobody else's eyes", async () => {
    const {
      convocatoria,
      projects: [cut, other],
    } = await ranked([7000, 5000]);
    await decide(cut, 3000, { reason: 'zqmotivoqz', conditions: 'zqcondicionqz' });
    const ids = {
      proyectos: [cut.id],
      convocatorias: [convocatoria.id],
      lists: [1],
      notifications: [],
    };
    const seenBy = async ({ owner }: TestProject) => {
      const replies = new Map([
        ...(await readEverything(owner, operationsFor('presentador'), ids)),
        ...(await inboxOf(portal, owner)),
      ]);
      return [
        ...new Set(sightings(replies, ['zqmotivoqz', 'zqcondicionqz']).map(([marker]) => marker)),
      ];
    };
    expect(await seenBy(cut)).toEqual([]);
    const { content } = await bodyOf(publish(portal.coordinador, convocatoria, 'provisional'));
    expect(content.rows[0]).toMatchObject({
      requested: 700_000,
      eligible: 700_000,
      committeeAmount: 300_000,
      awarded: 300_000,
    });
    expect((await resultOf(cut)).published.detail).toMatchObject({
      committeeReason: 'zqmotivoqz',
      conditions: 'zqcondicionqz',
    });
    expect((await noticesOf(cut.owner, 'Lista provisional'))[0].body).toMatch(
      /fija su importe en 3\.000,00\s€\. Motivo: zqmotivoqz\nCondiciones: zqcondicionqz/,
    );
    expect(await seenBy(other)).toEqual([]);
    expect(await textOf(other.owner.get(`${convocatoria.url}/lists/1/pdf`))).toContain(
      'Importe fijado por la comisión: 3.000,00 €. Con condiciones.',
    );
    expect(await textOf(portal.coordinador.get(`${convocatoria.url}/lists/1/acta`))).toContain(
      'Motivo: zqmotivoqz Condiciones: zqcondicionqz',
    );
  });

  it('is accepted with its conditions, reformulated to fit, and never raised by an offer', async () => {
    const {
      convocatoria,
      projects: [cut, leaves, waits],
    } = await ranked([7000, 5000, 4000]);
    await decide(cut, 3000, { conditions: 'Publicar la guía.' });
    await resolve(portal, convocatoria);
    expect((await bodyOf(accept(cut))).award).toMatchObject({
      amount: 300_000,
      partial: true,
      conditions: 'Publicar la guía.',
    });
    expect(await bodyOf(cut.owner.get(`${cut.url}/history`))).toContainEqual(
      expect.objectContaining({ note: expect.stringContaining('Condiciones: Publicar la guía.') }),
    );
    for (const reader of [cut.owner, portal.coordinador])
      expect((await bodyOf(reader.get(`${cut.url}/justification`))).conditions).toBe(
        'Publicar la guía.',
      );
    expect(await openSubsanacionOf(cut)).toMatchObject({
      kind: 'reformulacion',
      items: [{ message: expect.stringMatching(/3\.000,00/) }],
    });
    await bodyOf(renounce(leaves));
    expect((await awardsOf(portal, convocatoria)).offers).toMatchObject([
      { projectId: waits.id, amount: 400_000 },
    ]);
    await bodyOf(offer(portal, convocatoria));
    await expectRefusal(offer(portal, convocatoria), 409, 'nothing_to_offer');
    expect((await resultOf(cut)).award.amount).toBe(300_000);
  });

  it('bounds what is offered to a project in the reserve, which is told its conditions', async () => {
    const {
      convocatoria,
      projects: [leaves, waits],
    } = await ranked([9000, 7000]);
    await decide(waits, 3000, { conditions: 'Publicar la guía.' });
    await resolve(portal, convocatoria);
    await bodyOf(renounce(leaves));
    await bodyOf(offer(portal, convocatoria));
    expect((await noticesOf(waits.owner, 'Te ofrecemos'))[0].body).toMatch(
      /una ayuda de 3\.000,00\s€\.\n\nCondiciones: Publicar la guía\./,
    );
  });

  it('gives way to a later strike that leaves less', async () => {
    const convocatoria = await quickConvocatoria(portal);
    const [project] = await rankedProjects(portal, convocatoria, [0], {
      changes: { budget: [budgetLine(500_000), budgetLine(50_000, 'viajes')] },
    });
    await decide(project, 5200);
    await bodyOf(strike(portal, project, ['viajes']));
    await closeConvocatoria(portal, convocatoria);
    expect((await resolve(portal, convocatoria)).content.rows[0].awarded).toBe(500_000);
  });

  it('is not what conditions alone make: the award follows an expense that is put back', async () => {
    const convocatoria = await quickConvocatoria(portal);
    const [project] = await rankedProjects(portal, convocatoria, [0], {
      changes: { budget: [budgetLine(500_000), budgetLine(50_000, 'viajes')] },
    });
    await bodyOf(strike(portal, project, ['viajes']));
    await expectRefusal(propose(portal.coordinador, project, null), 400, 'invalid_input');
    await bodyOf(propose(portal.coordinador, project, null, { conditions: 'Publicar la guía.' }));
    await bodyOf(strike(portal, project, []));
    await closeConvocatoria(portal, convocatoria);
    await resolve(portal, convocatoria);
    expect((await resultOf(project)).award).toMatchObject({
      amount: 550_000,
      conditions: 'Publicar la guía.',
    });
  });

  it('is not given as the reason for a later denial, which each later list keeps', async () => {
    const {
      convocatoria,
      projects: [cut, other],
    } = await ranked([7000, 5000]);
    await decide(cut, 3000, { conditions: 'Publicar la guía.' });
    await resolve(portal, convocatoria);
    const { published } = await bodyOf(
      rectify(cut, { outcome: 'denegado', reason: 'Doble financiación.' }),
    );
    expect([published.detail.committeeReason, published.detail.conditions]).toEqual([
      undefined,
      undefined,
    ]);
    await bodyOf(rectify(other, { amount: 400_000 }));
    const [list, acta] = await Promise.all(
      ['pdf', 'acta'].map((document) =>
        textOf(portal.coordinador.get(`${convocatoria.url}/lists/4/${document}`)),
      ),
    );
    expect(list).toMatch(
      /ya se han notificado siguen su curso.*Solicitudes denegadas.*Motivo: Doble financiación\./,
    );
    expect(list).not.toMatch(/fijado por la comisión|Con condiciones/);
    expect(acta).toContain('cambios posteriores a la propuesta de la comisión');
    expect(acta).not.toContain('La comisión propone');
  });

  it('is what a rectification restores, unless it names a higher amount', async () => {
    const {
      convocatoria,
      projects: [cut],
    } = await ranked([7000]);
    await decide(cut, 3000, { conditions: 'Publicar la guía.' });
    await resolve(portal, convocatoria);
    await bodyOf(renounce(cut));
    expect((await bodyOf(rectify(cut, {}))).award).toMatchObject({
      amount: 300_000,
      conditions: 'Publicar la guía.',
    });
    const { published, award } = await bodyOf(rectify(cut, { amount: 600_000, conditions: '' }));
    expect(award).toMatchObject({ amount: 600_000, conditions: '' });
    expect([
      published.row.committeeAmount,
      published.detail.committeeReason,
      published.row.conditionsStamp,
    ]).toEqual([undefined, undefined, undefined]);
  });
});

describe('an approval with no funding', () => {
  it('is granted past the cut, and goes on to hours and a certificate', async () => {
    const { convocatoria, projects, awarded } = await ranked([9000, 5000, 4000]);
    const unfunded = projects[2];
    await decide(unfunded, 0);
    expect(await awarded()).toEqual([
      ['concedido', 900_000],
      ['reserva', 0],
      ['concedido', 0],
    ]);
    await resolve(portal, convocatoria);
    expect(await textOf(unfunded.owner.get(`${convocatoria.url}/lists/2/pdf`))).toMatch(
      /1 ayuda por un total de 9\.000,00 € y 1 proyecto aprobado sin financiación.*Aprobado sin financiación\./,
    );
    expect((await bodyOf(accept(unfunded))).award).toMatchObject({
      status: 'aceptado',
      amount: 0,
      partial: false,
    });
    expect(await openSubsanacionOf(unfunded)).toBeNull();
    await expectRefusal(
      portal.coordinador.post(`${unfunded.url}/reformulation`),
      409,
      'invalid_state',
    );
    await bodyOf(renounce(projects[0]));
    expect((await awardsOf(portal, convocatoria)).offers.map(({ projectId }) => projectId)).toEqual(
      [projects[1].id],
    );
    await justify(unfunded, 0);
    const { certificates } = await bodyOf(
      portal.coordinador.post(`${unfunded.url}/justification/approve`).send({}),
    );
    expect(
      await textOf(unfunded.owner.get(`/api/certificates/${certificates[0].id}`)),
    ).not.toContain('financiado');
  });

  it('cannot be sent to wait for money, and can be given some', async () => {
    const {
      convocatoria,
      projects: [unfunded],
    } = await ranked([4000]);
    await decide(unfunded, 0);
    await resolve(portal, convocatoria);
    expect(
      (await expectRefusal(rectify(unfunded, { outcome: 'reserva' }), 400, 'invalid_input'))
        .message,
    ).toContain('sin financiación');
    expect((await bodyOf(rectify(unfunded, { amount: 100_000 }))).award.amount).toBe(100_000);
  });
});

describe('after the provisional list', () => {
  async function published() {
    const call = await ranked([5000, 4000], { alegacionDays: 5 });
    await decide(call.projects[0], 3000, { conditions: 'Publicar la guía.' });
    await bodyOf(publish(portal.coordinador, call.convocatoria, 'provisional'));
    return { ...call, final: () => publish(portal.coordinador, call.convocatoria, 'definitiva') };
  }

  it('an upheld alegación can raise the amount and reword the conditions', async () => {
    const {
      convocatoria,
      projects: [cut],
      final,
    } = await published();
    await bodyOf(answerAlegacion(portal.coordinador, await allege(cut), { upheld: true }));
    const forgotten = async () =>
      (
        await bodyOf(
          portal.coordinador.get(`${convocatoria.url}/publication/preview?kind=definitiva`),
        )
      ).upheldUnchanged;
    expect(await forgotten()).toEqual([1]);
    await decide(cut, 4500, { conditions: 'Publicar un resumen.' });
    expect(await forgotten()).toEqual([]);
    await portal.travelTo('2026-03-20T10:00Z');
    await bodyOf(final());
    expect((await resultOf(cut)).award).toMatchObject({
      amount: 450_000,
      conditions: 'Publicar un resumen.',
    });
  });

  it.each([
    ['a lower amount', 0, 2000, {}],
    ['other conditions', 0, 3000, { conditions: 'Ceder el equipo.' }],
    ['first conditions', 1, 4000, { conditions: 'Ceder el equipo.' }],
  ])('%s must be heard before the resolución', async (_what, index, euros, more) => {
    const { convocatoria, projects, final } = await published();
    await decide(projects[index], euros, more);
    await portal.travelTo('2026-03-20T10:00Z');
    await expectRefusal(final(), 409, 'change_unheard');
    const corrected = await bodyOf(
      publish(portal.coordinador, convocatoria, 'provisional', { reason: 'Otro acuerdo.' }),
    );
    expect(corrected.termFor).toEqual([index + 1]);
  });
});
