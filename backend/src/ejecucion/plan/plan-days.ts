import { Any, EntityManager } from 'typeorm';
import { ConvocatoriaDuplicated } from '#convocatorias/convocatoria-duplicated.event';
import { lockConvocatoria } from '#convocatorias/lock-convocatoria';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { ProjectType } from '#model/convocatorias/project-type.entity';
import { ExecutionPlan, TypePlan } from '#model/ejecucion/plan.entity';
import { addMonths, type Day } from '#platform/clock/days';
import { upsert } from '#platform/database/upsert';
import { TermsExtended } from '#work/terms-extended.event';

// A plan's days move with the call's own: to the next year in a copy, and after an outage.

type Shift = (day: Day) => Day;

async function storeShifted(
  tx: EntityManager,
  sourceId: number,
  targetId: number,
  typeIds: ReadonlyMap<number, number>,
  shift: Shift,
): Promise<void> {
  const plan = await tx.findOneBy(ExecutionPlan, { convocatoriaId: sourceId });
  if (plan)
    await upsert(tx, ExecutionPlan, {
      ...plan,
      convocatoriaId: targetId,
      changesUntil: plan.changesUntil && shift(plan.changesUntil),
    });
  for (const own of await tx.findBy(TypePlan, { projectTypeId: Any([...typeIds.keys()]) }))
    await upsert(tx, TypePlan, {
      ...own,
      projectTypeId: typeIds.get(own.projectTypeId),
      deliveries: own.deliveries.map((delivery) => ({ ...delivery, dueOn: shift(delivery.dueOn) })),
    });
}

export function copyPlan(
  tx: EntityManager,
  { sourceId, copyId, typeIds }: ConvocatoriaDuplicated,
): Promise<void> {
  return storeShifted(tx, sourceId, copyId, typeIds, (day) => addMonths(day, 12));
}

/** Whoever accepts from now on gets the same days as those who already have. */
export async function extendPlans(
  tx: EntityManager,
  event: TermsExtended,
  since: Day,
): Promise<void> {
  for (const { id, calendarId } of await tx.find(Convocatoria, {
    where: { stage: 'resuelta' },
    order: { id: 'ASC' },
  })) {
    await lockConvocatoria(tx, event.actor, id);
    const types = await tx.findBy(ProjectType, { convocatoriaId: id });
    await storeShifted(tx, id, id, new Map(types.map((type) => [type.id, type.id])), (day) =>
      day < since ? day : event.after(day, calendarId).dueDate,
    );
  }
}
