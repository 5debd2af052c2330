import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { ProposedAward } from '#model/committee/proposed-award.entity';
import { unlessImpartial } from '#model/proyectos/impartiality';
import { onCase, type ProjectCase, readCase } from '#model/proyectos/project-case';
import { unlessAssignable } from '#model/proyectos/project.rules';
import type { Actor } from '#platform/access/actor';
import { upsert } from '#platform/database/upsert';
import { invalidFields } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { requireSeen, type Seen, stampOf } from '#platform/saves/seen';
import { formatEuros } from '#platform/text/spanish';
import { budgetInForce } from '#resoluciones/awards/award-rules';
import { conditionsInWords } from '#resoluciones/lists/list-words';
import { ProposedAwardDto, ProposedAwardInputDto } from './committee.dto.js';

/** The committee's amount for one project, which staff record. */
@Injectable()
export class ProposedAwards {
  constructor(
    private readonly db: EntityManager,
    private readonly audit: AuditService,
  ) {}

  async of(actor: Actor, projectId: number): Promise<ProposedAwardDto> {
    return viewOf(this.db, actor, await readCase(this.db, actor, projectId));
  }

  /** Sending the same decision again changes nothing. */
  set(actor: Actor, projectId: number, input: ProposedAwardInputDto, seen?: Seen): Promise<void> {
    return onCase(this.db, actor, projectId, async (tx, projectCase) => {
      const stored = await viewOf(tx, actor, projectCase);
      const { amount, reason, conditions = stored.conditions } = input;
      if (amount === stored.amount && reason === stored.reason && conditions === stored.conditions)
        return;
      requireSeen(seen, stored.stamp, 'La decisión sobre este proyecto');
      if (amount === null && !conditions)
        throw invalidFields({ amount: 'Indica un importe menor, o alguna condición.' });
      if (amount !== null && amount > stored.eligible)
        throw invalidFields({
          amount: `No puede superar lo subvencionable, ${formatEuros(stored.eligible)}.`,
        });
      await upsert(tx, ProposedAward, { projectId, amount, reason, conditions });
      const note = [`${amountInWords(amount)}. Motivo: ${reason}`, conditionsInWords(conditions)];
      await this.audit.onProject(tx, actor, 'ranking.propose', projectId, {
        note: note.filter(Boolean).join('\n'),
      });
    });
  }

  remove(actor: Actor, projectId: number, seen?: Seen): Promise<void> {
    return onCase(this.db, actor, projectId, async (tx, projectCase) => {
      const { amount, reason, stamp } = await viewOf(tx, actor, projectCase);
      if (!reason) return;
      requireSeen(seen, stamp, 'La decisión sobre este proyecto');
      await tx.delete(ProposedAward, projectId);
      await this.audit.onProject(tx, actor, 'ranking.withdraw-proposal', projectId, {
        note: `${amountInWords(amount)}. Su motivo era: ${reason}`,
      });
    });
  }
}

function amountInWords(amount: number | null): string {
  return amount === null ? 'Todo lo subvencionable' : formatEuros(amount);
}

/** One project's amount moves the credit of all the others, so a stake in any of them bars it. */
async function viewOf(
  db: EntityManager,
  actor: Actor,
  projectCase: ProjectCase,
): Promise<ProposedAwardDto> {
  const { project, facts } = projectCase;
  refuseWith(
    unlessAssignable(facts) ??
      (await unlessImpartial(db, actor, project.convocatoriaId, 'fijar importes')),
  );
  const {
    amount = null,
    reason = '',
    conditions = '',
  } = (await db.findOneBy(ProposedAward, { projectId: project.id })) ?? {};
  const view = {
    ...{ amount, reason, conditions },
    requested: project.requestedAmount ?? 0,
    eligible: (await budgetInForce(db, projectCase)).total,
  };
  return { ...view, stamp: stampOf(view) };
}
