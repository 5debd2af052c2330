import { EntityManager, In } from 'typeorm';
import type { ProjectTerm } from '#model/deadlines/project-term.entity';
import { ProjectChange } from '#model/ejecucion/change.entity';
import { Delivery } from '#model/ejecucion/delivery.entity';
import { OPEN_DELIVERY_STATUSES } from '#model/ejecucion/delivery.lifecycle';
import { notOwn, PROJECT_LIFECYCLE, type ProjectFacts } from '#model/proyectos/project.lifecycle';
import { inWrongState } from '#model/proyectos/project.rules';
import type { Actor } from '#platform/access/actor';
import { conflict, invalidFields } from '#platform/http/api-error';
import type { Refusal } from '#platform/lifecycle/lifecycle';
import { byLargestRemainder, sumOf } from '#platform/text/decimal';
import { formatEuros, listed } from '#platform/text/spanish';
import { isOver } from '#resoluciones/awards/award-rules';
import { ApproveJustificationDto, BalanceDto } from './justification.dto.js';

/** Whoever could approve it can ask for corrections instead. */
export function unlessReviewable(facts: ProjectFacts): Refusal {
  return PROJECT_LIFECYCLE.refusal('aprobar_justificacion', facts);
}

export function unlessReviewerAssignable(facts: ProjectFacts): Refusal {
  return (
    notOwn(facts) ??
    (facts.status === 'aceptado' || facts.status === 'justificado'
      ? undefined
      : inWrongState(facts))
  );
}

export function unlessExtendable(facts: ProjectFacts): Refusal {
  return notOwn(facts) ?? (facts.status === 'aceptado' ? undefined : inWrongState(facts));
}

export function unlessFailable(
  actor: Actor,
  facts: ProjectFacts,
  term: ProjectTerm | null,
): Refusal {
  const refusal = PROJECT_LIFECYCLE.refusal('declarar_incumplimiento', facts);
  if (refusal || facts.status !== 'aceptado') return refusal;
  if (!term) return conflict('no_term', 'Antes tienes que darle un plazo para justificar.');
  if (!isOver(actor, term))
    return conflict('term_running', 'El plazo para justificar no ha terminado.');
  return facts.hasOpenSubsanacion
    ? conflict('subsanacion_open', 'Aún está reformulando su presupuesto.')
    : undefined;
}

/** Closing fixes the team, the budget and what was delivered, so nothing of those may be left open. */
export async function unlessClosable(db: EntityManager, projectId: number): Promise<Refusal> {
  if (await db.existsBy(ProjectChange, { projectId, status: 'solicitado' }))
    return conflict(
      'change_pending',
      'Antes hay que decidir sobre el cambio que ha pedido el proyecto.',
    );
  const open = await db.find(Delivery, {
    where: { projectId, status: In(OPEN_DELIVERY_STATUSES) },
    order: { id: 'ASC' },
  });
  return open.length > 0
    ? conflict(
        'delivery_pending',
        `Antes hay que aprobar o dispensar ${listed(open.map(({ title }) => `«${title}»`))}.`,
      )
    : undefined;
}

/** What is taken as justified of each centre, by its id. */
export function approvedByCenter(
  { centers, justified }: BalanceDto,
  { approvedAmount, approvedByCenter: named }: ApproveJustificationDto,
): Record<number, number> {
  if ((approvedAmount ?? 0) > justified)
    throw invalidFields({
      approvedAmount: `No puede superar lo gastado dentro de la ayuda, ${formatEuros(justified)}.`,
    });
  const shares = byLargestRemainder(
    named ? justified : (approvedAmount ?? justified),
    centers.map((center) => center.justified),
  );
  const approved = new Map(centers.map(({ id }, index) => [id, shares[index] ?? 0]));
  named?.forEach(({ centerId, amount }, index) => {
    const center = centers.find(({ id }) => id === centerId);
    if (!center || named.findIndex((other) => other.centerId === centerId) < index)
      throw invalidFields({
        [`approvedByCenter.${index}.centerId`]:
          'Ese centro está repetido, o no tiene parte en la ayuda.',
      });
    if (amount > center.justified)
      throw invalidFields({
        [`approvedByCenter.${index}.amount`]: `No puede superar lo que ${center.name} ha gastado de su parte, ${formatEuros(center.justified)}.`,
      });
    approved.set(centerId, amount);
  });
  if (named && approvedAmount !== undefined && approvedAmount !== sumOf([...approved.values()]))
    throw invalidFields({ approvedAmount: 'No coincide con la suma de los importes por centro.' });
  return Object.fromEntries(approved);
}
