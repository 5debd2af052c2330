import { REASON } from '#test/support/execution';
import { assign, resend } from '../evaluations.js';
import { bodyOf } from '../http.js';
import { transfer } from '../people.js';
import { save } from '../projects.js';
import { answerAlegacion, justify, publish } from '../resolution.js';
import { budgetLine } from '../samples.js';
import { asTestSubsanacion, verify } from '../subsanaciones.js';
import {
  byOwner,
  byStaff,
  can,
  type Command,
  onConvocatoria,
  onEvaluation,
  onProject,
  passWeeks,
} from './moves.js';
import type { State } from './world.js';

/** Together they give passes, denials and discrepancies. */
const POINTS = [
  '28/27/18/18',
  '26/25/17/17',
  '24/24/16/16',
  '22/22/15/15',
  '20/20/14/14',
  '15/15/10/9',
];

const isUnsent = ({ status }: any) => status === 'asignada' || status === 'en_curso';
const stepOf = ({ publication }: State, kind: string) =>
  publication.steps.find((step) => step.kind === kind);

/** The call always ends if people do only these. */
export const ADVANCES: Record<string, Command> = {
  admit: onProject(
    (world, { url, view }) => can(view.actions.admit) && byStaff(world, `${url}/admit`, {}),
  ),

  seat: onProject(
    ({ portal, staff, dice, readers }, project) =>
      (project.seats?.emptySeats > 0 || project.seats?.thirdDue) &&
      (async () => {
        const free = readers.filter(
          ({ id }) => !project.evaluations.some(({ evaluator }) => evaluator.id === id),
        );
        if (free.length === 0) readers.push((free[0] = await portal.signedIn('evaluador')));
        await bodyOf(assign(staff, project, [dice.pick(free)]));
      }),
  ),

  score: onEvaluation(
    ({ dice }, evaluation) =>
      isUnsent(evaluation) &&
      (async () => {
        await bodyOf(evaluation.evaluator.post(`${evaluation.url}/confirm`));
        await bodyOf(resend(evaluation, dice.pick(POINTS)));
      }),
  ),

  'settle an outdated reading': onEvaluation(
    (world, { url, outdated, evaluator, actions }) =>
      outdated &&
      can(actions.annul) &&
      (evaluator
        ? () => bodyOf(evaluator.post(`${url}/${world.dice.pick(['uphold', 'revise'])}`))
        : byStaff(world, `${url}/annul`)),
  ),

  'answer a request': onProject(
    ({ dice }, project) =>
      project.ownResult &&
      project.request?.status === 'pendiente' &&
      (async () => {
        const { kind, id } = project.request;
        const { amount } = project.result.award ?? {};
        const isShort = amount > 1000 && dice.below(3) > 0;
        const budget =
          kind === 'reformulacion'
            ? [
                budgetLine(
                  isShort ? amount - 1 - dice.below(Math.floor(amount / 2)) : amount,
                  'material',
                  { id: 'nuevo' },
                ),
              ]
            : [budgetLine(200_000 + dice.below(100_000)), budgetLine(10_000, 'viajes')];
        await bodyOf(save(project, { budget }));
        await bodyOf(project.owner.post(`/api/subsanation-requests/${id}/respond`));
      }),
  ),

  verify: onProject(
    ({ staff, dice, asked }, { id, request }) =>
      can(request?.actions.verify) &&
      (async () => {
        const accepted = dice.below(4) > 0;
        const { after } = await bodyOf(verify(staff, asTestSubsanacion(request), [accepted]));
        if (accepted && request.kind === 'solicitud') asked.set(id, after.total);
      }),
  ),

  'give an orphan a new owner': onProject(
    ({ portal, staff }, { project, view, ownResult }) =>
      !ownResult &&
      can(view.actions.transfer) &&
      (async () => {
        const owner = await portal.signedIn('presentador');
        await bodyOf(transfer(staff, project, owner));
        project.owner = owner;
      }),
  ),

  'publish the provisional list': onConvocatoria(({ staff, convocatoria }, state) => {
    const step = stepOf(state, 'provisional');
    return (
      can(step?.publish) &&
      (!step.published || step.outdated) &&
      (() => bodyOf(publish(staff, convocatoria, 'provisional', REASON)))
    );
  }),

  'waive the alegación': onProject(
    (_world, project) =>
      can(project.ownResult?.alegaciones[0]?.actions.waive) && byOwner(project, 'alegacion/waive'),
  ),

  'answer an alegación': onProject(({ staff, dice }, { result }) => {
    const sent = result.alegaciones.find(({ actions }) => can(actions.answer));
    const upheld = { upheld: true, effect: sent?.effects[0], evaluatorNote: 'Revísalo.' };
    return sent && (() => bodyOf(answerAlegacion(staff, sent.id, dice.below(3) > 0 ? upheld : {})));
  }),

  'let the terms end': onConvocatoria(({ portal }, { projects }) => {
    const waitsForNobody = projects.some(
      ({ ownResult, result, view }) =>
        !ownResult &&
        !can(view.actions.transfer) &&
        result.alegaciones[0]?.term?.expired === false &&
        view.status !== 'retirado',
    );
    return waitsForNobody && (() => passWeeks(portal));
  }),

  'publish the final list': onConvocatoria(({ staff, convocatoria }, state) => {
    const step = stepOf(state, 'definitiva');
    return (
      can(step?.publish) &&
      (!step.published || step.outdated) &&
      (() => bodyOf(publish(staff, convocatoria, 'definitiva', REASON)))
    );
  }),

  accept: onProject(
    (_world, project) =>
      can(project.ownResult?.award?.actions.accept) && byOwner(project, 'accept'),
  ),

  offer: onConvocatoria(
    (world, { awards }) =>
      can(awards.offer) && byStaff(world, `${world.convocatoria.url}/awards/offer`, {}),
  ),

  'close the reserve': onConvocatoria(
    (world, { awards, projects }) =>
      can(awards.closeReserve) &&
      !awards.offer &&
      !projects.some(({ view }) => ['concedido', 'aceptado'].includes(view.status)) &&
      byStaff(world, `${world.convocatoria.url}/awards/close-reserve`),
  ),

  justify: onProject(
    ({ dice }, project) =>
      project.ownResult &&
      project.view.status === 'aceptado' &&
      !project.request &&
      (() => justify(project, project.result.award.amount > 0 ? 1000 + dice.below(4000) : 0)),
  ),

  approve: onProject(
    (world, { url, justification }) =>
      can(justification?.actions.approve) && byStaff(world, `${url}/justification/approve`, {}),
  ),

  archive: onConvocatoria(
    ({ portal, convocatoria }, state) =>
      can(state.convocatoria.actions.archive) &&
      (() => bodyOf(portal.administrador.post(`${convocatoria.url}/archive`))),
  ),
};
