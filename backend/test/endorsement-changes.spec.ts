import { describe, expect, it } from '@jest/globals';
import { convocatoriaWithForm } from './support/convocatorias.js';
import {
  endorsedProject,
  endorsementOf,
  EVERY_ENDORSEMENT,
  NO,
  recordAnswers,
  statusesOf,
} from './support/endorsements.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { headOf } from './support/people.js';
import { usePortal } from './support/portal.js';
import { save, submit, type TestProject } from './support/projects.js';
import {
  answeredSubsanacion,
  pendingSubsanacion,
  requestSubsanacion,
  verify,
} from './support/subsanaciones.js';

const portal = usePortal();

const admit = ({ url }: TestProject) => portal.coordinador.post(`${url}/admit`);

describe('a later version', () => {
  it('asks again only those whose part has changed', async () => {
    const project = await endorsedProject(portal);
    const { budget, team } = project.content;
    const resubmit = async (changes: object) => {
      await recordAnswers(portal, project);
      await bodyOf(save(project, changes));
      await bodyOf(submit(project));
      return Object.entries(await statusesOf(project)).flatMap(([kind, status]) =>
        status === 'pendiente' ? kind : [],
      );
    };
    expect(await resubmit({ title: 'Huerto solar escolar', budget: budget.toReversed() })).toEqual(
      [],
    );
    expect(await resubmit({ budget: [budget[0], { ...budget[1], unitPrice: 100_001 }] })).toEqual([
      'partnerCenter',
    ]);
    expect(await resubmit({ team: [{ ...team[0], role: 'Coordinación' }] })).toEqual([
      'partnerCenter',
      'member',
    ]);
  });

  it('does not wash away a refusal', async () => {
    const project = await endorsedProject(portal);
    await recordAnswers(portal, project, NO, ['leadCenter']);
    await bodyOf(save(project, { title: 'Otro título' }));
    await bodyOf(submit(project));
    expect((await statusesOf(project)).leadCenter).toBe('denegado');
  });
});

describe('as an item of a subsanación', () => {
  it('asks the party again within its term, and lets the authors drop it', async () => {
    const project = await endorsedProject(portal);
    await recordAnswers(portal, project, NO, ['partnerCenter']);
    await recordAnswers(portal, project);
    await portal.travelTo('2026-03-23T09:00:00Z');
    const request = await pendingSubsanacion(portal, project, [
      (await endorsementOf(project, 'partnerCenter')).target,
    ]);
    const { deadline } = await bodyOf(project.owner.get(request.url));
    expect(await endorsementOf(project, 'partnerCenter')).toMatchObject({
      status: 'pendiente',
      term: { at: deadline },
    });

    const { partners, budget } = project.content;
    await bodyOf(save(project, { partners: [partners[1]], budget: [budget[0]] }));
    await bodyOf(project.owner.post(`${request.url}/respond`));
    await bodyOf(verify(portal.coordinador, request));
    expect(await statusesOf(project)).toEqual({
      leadCenter: 'concedido',
      company: 'concedido',
      member: 'concedido',
    });
    await bodyOf(admit(project));
  });

  it('gives the party its own last day, if that comes first', async () => {
    const convocatoria = await convocatoriaWithForm(
      portal,
      { endorsements: EVERY_ENDORSEMENT },
      { subsanacionDays: 3 },
    );
    const project = await endorsedProject(portal, convocatoria);
    const head = await headOf(portal, project.leadId);
    await pendingSubsanacion(portal, project, ['endorsement:lead']);
    const { url } = await endorsementOf(project, 'leadCenter');
    expect((await bodyOf(head.get(`${url}/request`))).term.at).toBe('2026-03-05T23:59:59.999Z');
    expect((await noticesOf(head, 'Visto bueno pendiente'))[0].body).toContain(
      'hasta el 5 de marzo',
    );
  });

  it('does not promise the party a last day that opening the notice will bring forward', async () => {
    const convocatoria = await convocatoriaWithForm(
      portal,
      { endorsements: EVERY_ENDORSEMENT },
      { subsanacionDays: 3, termsFrom: 'acceso' },
    );
    const project = await endorsedProject(portal, convocatoria);
    const head = await headOf(portal, project.leadId);
    await pendingSubsanacion(portal, project, ['endorsement:lead']);
    const { url } = await endorsementOf(project, 'leadCenter');
    expect((await bodyOf(head.get(`${url}/request`))).term.latestPossible).toBe(true);
    expect((await noticesOf(head, 'Visto bueno pendiente'))[0].body).toMatch(
      /Responde cuanto antes.*como muy tarde el 17 de marzo/,
    );
  });

  it('cannot be rejected while an accepted one drops its party', async () => {
    const project = await endorsedProject(portal);
    const targets = [
      (await endorsementOf(project, 'company')).target,
      (await endorsementOf(project, 'partnerCenter')).target,
    ];
    const request = await answeredSubsanacion(portal, project, targets, {
      partners: [project.content.partners[0]],
    });
    await expectRefusal(
      verify(portal.coordinador, request, [false, true]),
      409,
      'inconsistent_verdicts',
    );
    await bodyOf(verify(portal.coordinador, request, [true, false]));
  });

  it('can be met by the answer alone', async () => {
    const project = await endorsedProject(portal);
    const request = await pendingSubsanacion(portal, project, ['endorsement:lead']);
    await recordAnswers(portal, project);
    await bodyOf(project.owner.post(`${request.url}/respond`));
    await bodyOf(verify(portal.coordinador, request));
    await bodyOf(admit(project));
    await expectRefusal(
      requestSubsanacion(portal.coordinador, project, ['endorsement:lead']),
      400,
      'invalid_input',
    );
  });
});
