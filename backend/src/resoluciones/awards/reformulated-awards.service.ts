import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { readCase } from '#model/proyectos/project-case';
import { Award } from '#model/resoluciones/award.entity';
import { FormalNotices } from '#official/notices/formal-notices.service';
import { Clock } from '#platform/clock/clock';
import { spelledDay } from '#platform/clock/days';
import { DomainEvents } from '#platform/events/domain-events';
import { conflict } from '#platform/http/api-error';
import { formatEuros } from '#platform/text/spanish';
import { resultNews } from '#resoluciones/news';
import { BudgetReformulated } from '#subsanaciones/budget-reformulated.event';
import { budgetInForce } from './award-rules.js';
import { AwardChanged } from './award.events.js';

/** An award never exceeds its budget: one reformulated to less gives the difference back. */
@Injectable()
export class ReformulatedAwards implements OnModuleInit {
  constructor(
    private readonly events: DomainEvents,
    private readonly formal: FormalNotices,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.events.on(BudgetReformulated, async (tx, event) => {
      await this.lower(tx, event);
      await this.events.emit(tx, new AwardChanged(event.actor, event.projectId));
    });
  }

  private async lower(tx: EntityManager, { actor, projectId }: BudgetReformulated): Promise<void> {
    const projectCase = await readCase(tx, actor, projectId);
    const { project } = projectCase;
    const { amount: held, givenBack } = await tx.findOneByOrFail(Award, { projectId });
    const { total: amount } = await budgetInForce(tx, projectCase);
    if (amount === 0)
      throw conflict(
        'nothing_eligible',
        'Ninguno de esos gastos es subvencionable: rechaza el presupuesto.',
      );
    if (amount >= held) return;

    const remark = `Ajustada al presupuesto reformulado el ${spelledDay(this.clock.dayOf(actor.at))}.`;
    await tx.update(Award, projectId, { amount, remark, givenBack: givenBack + held - amount });
    const note = `La ayuda pasa de ${formatEuros(held)} a ${formatEuros(amount)}, que es lo que suma el presupuesto reformulado.`;
    await this.audit.onProject(tx, actor, 'proyecto.lower-award', projectId, { note });
    const news = resultNews(project, 'Tu ayuda se ajusta al presupuesto', note);
    await this.formal.decision(tx, actor, news);
  }
}
