import { Any, EntityManager } from 'typeorm';
import { ProjectChange } from '#model/ejecucion/change.entity';
import { CHANGE_LIFECYCLE } from '#model/ejecucion/change.lifecycle';
import { unlessExecuting } from '#model/ejecucion/delivery.lifecycle';
import { ExecutionPlan } from '#model/ejecucion/plan.entity';
import { Endorsement } from '#model/endorsements/endorsement.entity';
import type { ProjectCase } from '#model/proyectos/project-case';
import { unlessInCharge } from '#model/proyectos/project.rules';
import { type Day, spelledDay } from '#platform/clock/days';
import { groupedBy } from '#platform/grouped';
import { conflict } from '#platform/http/api-error';
import { asAction, type Refusal } from '#platform/lifecycle/lifecycle';
import { stampOf } from '#platform/saves/seen';
import { listed } from '#platform/text/spanish';
import type { ChangeCase } from './change-case.js';
import { changeRules } from './change-kinds.js';
import { ChangeDto } from './change.dto.js';

export function unlessChangeable(
  { facts }: ProjectCase,
  { changesUntil }: ExecutionPlan,
  today: Day,
): Refusal {
  const tooLate =
    changesUntil && today > changesUntil
      ? conflict('term_ended', `Los cambios se podían pedir hasta el ${spelledDay(changesUntil)}.`)
      : undefined;
  return unlessInCharge(facts) ?? unlessExecuting(facts.status) ?? tooLate;
}

/** The last answer of each party that these changes have asked, by the change's id. */
export async function endorsementsOfChanges(
  db: EntityManager,
  changeIds: readonly number[],
): Promise<Map<number | null, Endorsement[]>> {
  const all = await db.find(Endorsement, {
    where: { changeId: Any([...changeIds]) },
    order: { id: 'ASC' },
  });
  return groupedBy(
    new Map(all.map((one) => [one.partyKey, one])).values(),
    ({ changeId }) => changeId,
  );
}

export function unlessGrantable(
  { status, details }: ProjectChange,
  of: ChangeCase,
  endorsements: readonly Endorsement[] = [],
): Refusal {
  const refusal = CHANGE_LIFECYCLE.refusal('conceder', { ...of.facts, status });
  if (refusal) return refusal;
  const [fault] = Object.values(changeRules(details).faults(details, of));
  if (fault) return conflict('change_not_possible', `Hoy no se puede conceder. ${fault}`);
  const missing = endorsements.filter(
    (one) => one.status === 'pendiente' || one.status === 'denegado',
  );
  return missing.length > 0
    ? conflict(
        'endorsement_missing',
        `Falta la conformidad de ${listed(missing.map(({ name }) => name))}. Se puede registrar o dispensar en «Vistos buenos».`,
      )
    : undefined;
}

export function toChangeDto(
  change: ProjectChange,
  of: ChangeCase,
  endorsements: readonly Endorsement[] = [],
): ChangeDto {
  const { id, status, details, reason, askedAt, decidedAt, answer } = change;
  const rules = changeRules(details);
  const facts = { ...of.facts, status };
  const comparison = status === 'solicitado' ? rules.comparison(details, of) : [];
  const refuse = CHANGE_LIFECYCLE.action('denegar', facts);
  return {
    ...{ id, status, reason, askedAt, decidedAt, answer, comparison },
    kind: details.kind,
    summary: rules.summary(details, of),
    endorsements: endorsements.map((one) => ({ name: one.name, status: one.status })),
    actions: {
      grant: refuse && asAction(unlessGrantable(change, of, endorsements)),
      refuse,
      withdraw: CHANGE_LIFECYCLE.action('retirar', facts),
    },
    stamp: stampOf([id, status, comparison]),
  };
}
