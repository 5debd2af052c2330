import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { lineAmount } from '#convocatorias/forms/budget';
import { lockCase, type ProjectCase, readCase } from '#model/proyectos/project-case';
import type { ProjectVersion } from '#model/proyectos/project-version.entity';
import { unlessAssignable } from '#model/proyectos/project.rules';
import { StruckLine } from '#model/resoluciones/struck-line.entity';
import type { Actor } from '#platform/access/actor';
import { invalidFields } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { requireSeen, type Seen, stampOf } from '#platform/saves/seen';
import { formatEuros } from '#platform/text/spanish';
import { versionOf } from '#proyectos/content/stored-content';
import { eligibleBudget } from './eligible-budget.js';
import type { ReviewedLineDto, StrikesDto } from './ranking.dto.js';

@Injectable()
export class StruckLines {
  constructor(
    private readonly db: EntityManager,
    private readonly audit: AuditService,
  ) {}

  async of(actor: Actor, projectId: number): Promise<ReviewedLineDto[]> {
    return reviewedLines(
      this.db,
      await versionToReview(this.db, await readCase(this.db, actor, projectId)),
    );
  }

  replace(actor: Actor, projectId: number, { lines }: StrikesDto, seen?: Seen): Promise<void> {
    return this.db.transaction(async (tx) => {
      const version = await versionToReview(tx, await lockCase(tx, actor, projectId));
      const [{ stamp }] = (await reviewedLines(tx, version)) as [ReviewedLineDto];
      requireSeen(seen, stamp, 'La revisión de estos gastos');
      const { budget } = version;
      lines.forEach(({ lineId }, index) => {
        if (!budget.some(({ id }) => id === lineId))
          throw invalidFields({
            lines: 'El presupuesto ya no tiene uno de esos gastos: vuelve a abrirlo.',
          });
        if (lines.findIndex((line) => line.lineId === lineId) < index)
          throw invalidFields({ lines: 'Hay un gasto repetido.' });
      });

      await tx.delete(StruckLine, { projectId });
      await tx.insert(
        StruckLine,
        lines.map(({ lineId, reason }) => ({ projectId, lineId, reason })),
      );
      const struck = eligibleBudget(budget, lines).struck.map(
        ({ concept, amount, reason }) => `${concept} (${formatEuros(amount)}): ${reason}`,
      );
      await this.audit.record(tx, actor, 'ranking.strike', {
        subjectId: projectId,
        projectId,
        note: struck.join('\n') || 'Todos los gastos son subvencionables.',
      });
    });
  }
}

function versionToReview(
  db: EntityManager,
  { project, facts }: ProjectCase,
): Promise<ProjectVersion> {
  refuseWith(unlessAssignable(facts));
  return versionOf(db, project.versionInForceId);
}

async function reviewedLines(
  db: EntityManager,
  { projectId, budget, formVersion }: ProjectVersion,
): Promise<ReviewedLineDto[]> {
  const strikes = await db.findBy(StruckLine, { projectId });
  const lines = budget.map((line) => ({
    id: line.id,
    section:
      formVersion.definition.budgetSections.find(({ id }) => id === line.sectionId)?.title ?? '',
    concept: line.concept,
    amount: lineAmount(line),
    reason: strikes.find(({ lineId }) => lineId === line.id)?.reason ?? null,
  }));
  const stamp = stampOf(lines);
  return lines.map((line) => ({ ...line, stamp }));
}
