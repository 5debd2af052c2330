import { EntityManager } from 'typeorm';
import { Delivery } from '#model/ejecucion/delivery.entity';
import {
  type DeliveryFacts,
  type DeliveryStatus,
  unlessExecuting,
} from '#model/ejecucion/delivery.lifecycle';
import { Filing } from '#model/filings/filing.entity';
import { type ProjectCase, readCase } from '#model/proyectos/project-case';
import { Project } from '#model/proyectos/project.entity';
import { notOwn, type ProjectFacts } from '#model/proyectos/project.lifecycle';
import { seesOutcomeOf } from '#model/proyectos/project.scope';
import { type Actor, actsAs } from '#platform/access/actor';
import { conflict, found, notFound } from '#platform/http/api-error';
import type { Refusal } from '#platform/lifecycle/lifecycle';
import { stampOf } from '#platform/saves/seen';

/** A delivery as one actor finds it. */
export interface DeliveryCase {
  delivery: Delivery;
  project: Project;
  projectFacts: ProjectFacts;
  facts: DeliveryFacts;
}

export function reviewerIdOf(delivery: Delivery, project: Project): number | null {
  return delivery.reviewerId ?? project.reviewerId;
}

function deliveryFacts(
  actor: Actor,
  delivery: Delivery,
  { project, facts }: ProjectCase,
): DeliveryFacts {
  const reviews = reviewerIdOf(delivery, project) === actor.userId && actsAs(actor, ['corrector']);
  return {
    status: delivery.status,
    parties: [
      ...facts.parties.filter((party) => party !== 'reviewer'),
      ...(reviews ? (['reviewer'] as const) : []),
    ],
    isOwn: facts.isOwn,
    projectStatus: project.status,
    overdue: actor.at > delivery.deadline,
  };
}

/** `open` is `readCase` or `lockCase`. The delivery is read after it, and so under the project's lock. */
export async function deliveryCaseOf(
  db: EntityManager,
  actor: Actor,
  id: number,
  open = readCase,
): Promise<DeliveryCase> {
  const read = async (): Promise<Delivery> =>
    found(await db.findOneBy(Delivery, { id }), 'la entrega');
  const projectCase = await open(db, actor, (await read()).projectId);
  const { project } = projectCase;
  if (!seesOutcomeOf(actor, project)) throw notFound('la entrega');
  const delivery = { ...(await read()), project };
  return {
    delivery,
    project,
    projectFacts: projectCase.facts,
    facts: deliveryFacts(actor, delivery, projectCase),
  };
}

/** Each sending is the whole delivery, so the last one is the one that counts. */
export function sendingsOf(db: EntityManager, { projectId, key }: Delivery): Promise<Filing[]> {
  return db.find(Filing, {
    where: { projectId, kind: 'entrega', deliveryKey: key },
    order: { id: 'ASC' },
  });
}

export function deliveryStamp(
  { delivery, project, facts }: DeliveryCase,
  sendings: readonly Filing[],
): string {
  return stampOf([
    delivery.status,
    sendings.map(({ id }) => id),
    facts.isOwn ? null : reviewerIdOf(delivery, project),
  ]);
}

export function unlessArrangeable(
  { status, isOwn, projectStatus }: DeliveryFacts,
  statuses: readonly DeliveryStatus[],
): Refusal {
  return (
    notOwn({ isOwn }) ??
    unlessExecuting(projectStatus) ??
    (statuses.includes(status)
      ? undefined
      : conflict('invalid_state', 'La entrega ya no está pendiente.'))
  );
}

/** Brings up to date who can open these projects for reviewing one of their deliveries. */
export async function listReviewers(
  tx: EntityManager,
  projectIds: readonly number[],
): Promise<void> {
  await tx.query(
    `UPDATE project SET delivery_reviewer_ids = ARRAY(SELECT DISTINCT reviewer_id FROM delivery WHERE project_id = project.id AND reviewer_id IS NOT NULL)
     WHERE id = ANY($1)`,
    [projectIds],
  );
}
