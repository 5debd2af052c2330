// What people can do in a call. Each command offers its moves from what the screens allow, and a
// move that is offered must succeed. A new step of the procedure adds its commands here.
import { updateUser } from '../accounts.js';
import { assign, resend } from '../evaluations.js';
import { bodyOf } from '../http.js';
import { transfer } from '../people.js';
import { save } from '../projects.js';
import { newReason } from '../reasons.js';
import { allege, answerAlegacion, justify, publish, strike } from '../resolution.js';
import { budgetLine } from '../samples.js';
import { asTestSubsanacion, requestSubsanacion, verify } from '../subsanaciones.js';
import type { ProjectState, State, World } from './world.js';

export type Move = () => Promise<unknown>;
export type Command = (world: World, state: State) => Move[];
type Offer = Move | false | undefined | null;

const REASON = { reason: 'Un motivo' };
/** Together they give passes, denials and discrepancies. */
const POINTS = [
  '28/27/18/18',
  '26/25/17/17',
  '24/24/16/16',
  '22/22/15/15',
  '20/20/14/14',
  '15/15/10/9',
];

const can = (action?: { allowed: boolean }) => Boolean(action?.allowed);
const moves = (offers: Offer[]) => offers.filter((offer): offer is Move => Boolean(offer));
const isUnsent = ({ status }: any) => status === 'asignada' || status === 'en_curso';
const stepOf = ({ publication }: State, kind: string) =>
  publication.steps.find((step) => step.kind === kind);
const byStaff =
  ({ staff }: World, url: string, body: object = REASON): Move =>
  () =>
    bodyOf(staff.post(url).send(body));
const byOwner =
  ({ owner, url }: ProjectState, route: string): Move =>
  () =>
    bodyOf(owner.post(`${url}/${route}`));

const onCall =
  (offer: (world: World, state: State) => Offer): Command =>
  (world, state) =>
    moves([offer(world, state)]);

const onProject =
  (offer: (world: World, project: ProjectState, state: State) => Offer): Command =>
  (world, state) =>
    moves(state.projects.map((project) => offer(world, project, state)));

const onEvaluation =
  (offer: (world: World, evaluation: any) => Offer): Command =>
  (world, { projects }) =>
    moves(
      projects
        .flatMap(({ evaluations }) => evaluations)
        .map((one) =>
          offer(world, {
            ...one,
            url: `/api/evaluations/${one.id}`,
            evaluator: world.readers.find(({ id }) => id === one.evaluator.id),
          }),
        ),
    );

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

  'publish the provisional list': onCall(({ staff, call }, state) => {
    const step = stepOf(state, 'provisional');
    return (
      can(step?.publish) &&
      (!step.published || step.outdated) &&
      (() => bodyOf(publish(staff, call, 'provisional', REASON)))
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

  'let the terms end': onCall(({ portal }, { projects }) => {
    const waitsForNobody = projects.some(
      ({ ownResult, result, view }) =>
        !ownResult &&
        !can(view.actions.transfer) &&
        result.alegaciones[0]?.term?.expired === false &&
        view.status !== 'retirado',
    );
    return waitsForNobody && (() => passWeeks(portal));
  }),

  'publish the final list': onCall(({ staff, call }, state) => {
    const step = stepOf(state, 'definitiva');
    return (
      can(step?.publish) &&
      (!step.published || step.outdated) &&
      (() => bodyOf(publish(staff, call, 'definitiva', REASON)))
    );
  }),

  accept: onProject(
    (_world, project) =>
      can(project.ownResult?.award?.actions.accept) && byOwner(project, 'accept'),
  ),

  offer: onCall(
    (world, { awards }) =>
      can(awards.offer) && byStaff(world, `${world.call.url}/awards/offer`, {}),
  ),

  'close the reserve': onCall(
    (world, { awards, projects }) =>
      can(awards.closeReserve) &&
      !awards.offer &&
      !projects.some(({ view }) => ['concedido', 'aceptado'].includes(view.status)) &&
      byStaff(world, `${world.call.url}/awards/close-reserve`),
  ),

  justify: onProject(
    ({ dice }, project) =>
      project.ownResult &&
      project.view.status === 'aceptado' &&
      !project.request &&
      (() => justify(project, 1000 + dice.below(4000))),
  ),

  approve: onProject(
    (world, { url, justification }) =>
      can(justification?.actions.approve) && byStaff(world, `${url}/justification/approve`, {}),
  ),

  archive: onCall(
    ({ portal, call }, state) =>
      can(state.call.actions.archive) &&
      (() => bodyOf(portal.administrador.post(`${call.url}/archive`))),
  ),
};

function passWeeks(portal: World['portal']) {
  return portal.travelTo(new Date(portal.clock.now().getTime() + 21 * 86_400_000).toISOString());
}

function onReader(leave: (world: World, reader: World['staff']) => Promise<unknown>): Command {
  return (world, { isResolved }) =>
    (isResolved ? [] : world.readers).map((reader) => async () => {
      await leave(world, reader);
      world.readers.splice(world.readers.indexOf(reader), 1);
    });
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

  'let three weeks pass': onCall(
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
