import { REASON } from '#test/support/execution';
import { propose } from '#test/support/resolution';
import { updateUser } from '../accounts.js';
import { bodyOf } from '../http.js';
import { newReason } from '../reasons.js';
import { allege, strike } from '../resolution.js';
import { requestSubsanacion } from '../subsanaciones.js';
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
import type { ProjectState, World } from './world.js';

function onReader(leave: (world: World, reader: World['staff']) => Promise<unknown>): Command {
  return (world, { isResolved }) =>
    (isResolved ? [] : world.readers).map((reader) => async () => {
      await leave(world, reader);
      world.readers.splice(world.readers.indexOf(reader), 1);
    });
}

function onAdmitted(
  move: (world: World, project: ProjectState, eligible: number) => Promise<unknown>,
): Command {
  return onProject(
    (world, project) =>
      project.view.status === 'admitido' &&
      (async () =>
        move(
          world,
          project,
          (await bodyOf(world.staff.get(`${project.url}/proposed-award`))).eligible,
        )),
  );
}

async function decide({ portal, dice, ceilings }: World, project: ProjectState, amount: number) {
  await bodyOf(
    propose(portal.coordinador, project, amount, {
      conditions: dice.pick(['', 'Publicar la guía.']),
    }),
  );
  ceilings.set(project.id, amount);
}

/** Changes of mind, mistakes and departures. */
export const SETBACKS: Record<string, Command> = {
  reopen: onEvaluation(
    (world, { url, actions, evaluator }) =>
      can(actions.reopen) && evaluator && byStaff(world, `${url}/reopen`),
  ),

  annul: onEvaluation(
    (world, { url, actions }) => can(actions.annul) && byStaff(world, `${url}/annul`),
  ),

  'waive readings': onProject(
    (world, { id, seats }) =>
      seats?.emptySeats > 0 &&
      seats.evaluations.some(({ status }) => status === 'enviada') &&
      byStaff(world, '/api/assignments/waivers', { ...REASON, projectId: id }),
  ),

  'deactivate an evaluator': onReader(({ portal }, reader) =>
    bodyOf(updateUser(portal.administrador, reader, { isActive: false })),
  ),

  "delete an evaluator's account": onReader((_world, reader) =>
    bodyOf(reader.delete('/api/users/profile')),
  ),

  "delete an owner's account": onProject(
    ({ goneIds }, { owner, ownResult }) =>
      ownResult &&
      (() => bodyOf(owner.delete('/api/users/profile')).then(() => goneIds.push(owner.id))),
  ),

  'ask for a subsanación': onProject(
    ({ staff }, project) =>
      can(project.view.actions.requestSubsanacion) &&
      (() => bodyOf(requestSubsanacion(staff, project, ['budget:material']))),
  ),

  'end a request unanswered': onProject(
    (world, { request }) =>
      can(request?.actions.cancel) &&
      byStaff(
        world,
        `/api/subsanation-requests/${request.id}/${can(request.actions.expire) ? 'expire' : 'cancel'}`,
      ),
  ),

  strike: onProject(
    ({ portal, dice }, project) =>
      project.view.status === 'admitido' &&
      (() =>
        bodyOf(
          strike(portal, project, dice.pick([['viajes'], ['viajes'], ['viajes', 'material'], []])),
        )),
  ),

  'cut an amount': onAdmitted((world, project, eligible) =>
    decide(world, project, world.dice.below(eligible + 1)),
  ),
  'approve with no funding': onAdmitted((world, project) => decide(world, project, 0)),
  'withdraw a decision': onProject(
    ({ staff, ceilings }, { id, url, view }) =>
      view.status === 'admitido' &&
      ceilings.has(id) &&
      (() => bodyOf(staff.delete(`${url}/proposed-award`)).then(() => ceilings.delete(id))),
  ),
  'open a notice': onProject(
    (_world, { owner, url, ownResult, result }) =>
      ownResult &&
      result.published &&
      (async () => {
        const [last] = await bodyOf(owner.get(`${url}/notifications`));
        await bodyOf(owner.post(`${url}/notifications/${last.id}/open`));
      }),
  ),
  exclude: onProject(
    (world, { url, view }, { projects }) =>
      can(view.actions.exclude) &&
      !projects.some((other) => other.view.status === 'excluido') &&
      (async () =>
        byStaff(world, `${url}/exclude`, {
          reasonIds: [(await newReason(world.portal, 'exclusion')).id],
        })()),
  ),

  readmit: onProject(
    (world, { url, view }) => can(view.actions.readmit) && byStaff(world, `${url}/readmit`),
  ),

  allege: onProject(
    (_world, project) =>
      can(project.ownResult?.alegaciones[0]?.actions.send) && (() => allege(project)),
  ),

  'let three weeks pass': onConvocatoria(
    ({ portal }) =>
      () =>
        passWeeks(portal),
  ),

  renounce: onProject(
    (_world, project) =>
      can(project.ownResult?.award?.actions.renounce) && byOwner(project, 'renounce'),
  ),

  lapse: onProject(
    (world, { url, result }) =>
      can(result.award?.actions.lapse) && byStaff(world, `${url}/lapse`, {}),
  ),

  rectify: onProject((world, { id, url, result: { award } }, { awards }) => {
    const [{ credit, awarded }] = awards.pools;
    const room = Math.min(credit - awarded + (award?.amount ?? 0), world.asked.get(id)!);
    return (
      can(award?.actions.rectify) &&
      room > 2000 &&
      (() => {
        const amount = room - 1 - world.dice.below(Math.floor(room / 2));
        // A rectification that goes above the committee's amount takes its place.
        if (amount > world.ceilings.get(id)!) world.ceilings.delete(id);
        return byStaff(world, `${url}/rectify`, { ...REASON, outcome: 'concedido', amount })();
      })
    );
  }),

  'ask for a reformulation': onProject(
    (world, { url, result }) =>
      can(result.award?.actions.reformulate) && byStaff(world, `${url}/reformulation`, {}),
  ),

  'declare a failure': onProject(
    (world, { url, justification }) =>
      can(justification?.actions.declareFailure) && byStaff(world, `${url}/justification/fail`),
  ),
};
