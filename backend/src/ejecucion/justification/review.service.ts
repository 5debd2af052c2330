import { Injectable, type OnModuleInit } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { CertificateIssuing } from '#ejecucion/certificates/certificate-issuing.service';
import { storeFigures } from '#ejecucion/deliveries/indicators';
import { justificationNews } from '#ejecucion/news';
import { correctionsOn } from '#ejecucion/reviewers';
import { ReportedFigure } from '#model/ejecucion/delivery.entity';
import { Closure } from '#model/ejecucion/ledger.entity';
import { onCase, type ProjectCase } from '#model/proyectos/project-case';
import { Award } from '#model/resoluciones/award.entity';
import { FormalNotices } from '#official/notices/formal-notices.service';
import type { Actor } from '#platform/access/actor';
import { DomainEvents } from '#platform/events/domain-events';
import { conflict, invalidFields } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import type { Seen } from '#platform/saves/seen';
import { sumOf } from '#platform/text/decimal';
import { formatEuros } from '#platform/text/spanish';
import { ProjectTransitions } from '#proyectos/project-transitions.service';
import { AwardChanged, AwardRectified } from '#resoluciones/awards/award.events';
import { RequestsService } from '#subsanaciones/request/requests.service';
import { SubsanacionTransitions } from '#subsanaciones/subsanacion-transitions.service';
import type { VerifySubsanacionDto } from '#subsanaciones/subsanacion.dto';
import { Verdicts } from '#subsanaciones/verdicts.service';
import { ProjectTerms } from '#work/project-terms.service';
import { balanceOf } from './balance.js';
import { justificationOf, requireSeenJustification } from './justification-case.js';
import {
  approvedByCenter,
  unlessClosable,
  unlessFailable,
  unlessReviewable,
} from './justification-rules.js';
import type { ApproveJustificationDto, CorrectionItemDto } from './justification.dto.js';

/** What its reviewer, or the staff, decide on a final report. */
@Injectable()
export class ReviewService implements OnModuleInit {
  constructor(
    private readonly db: EntityManager,
    private readonly projects: ProjectTransitions,
    private readonly requesting: RequestsService,
    private readonly subsanaciones: SubsanacionTransitions,
    private readonly verdicts: Verdicts,
    private readonly certificates: CertificateIssuing,
    private readonly terms: ProjectTerms,
    private readonly formal: FormalNotices,
    private readonly events: DomainEvents,
  ) {}

  onModuleInit(): void {
    this.events.on(AwardRectified, async (tx, { projectId }) => {
      await tx.delete(Closure, { projectId });
      await tx.delete(ReportedFigure, { projectId, deliveryKey: '' });
    });
  }

  askCorrections(
    actor: Actor,
    id: number,
    items: readonly CorrectionItemDto[],
    seen?: Seen,
  ): Promise<void> {
    return onCase(this.db, actor, id, async (tx, projectCase) => {
      refuseWith(unlessReviewable(projectCase.facts));
      await requireSeenJustification(tx, projectCase, seen);
      await this.ask(tx, actor, projectCase, items);
    });
  }

  /** Only the accepted items enter the report. */
  verify(actor: Actor, id: number, { items, newRound }: VerifySubsanacionDto): Promise<void> {
    return onCase(this.db, actor, id, async (tx, projectCase) => {
      const subsanacion = projectCase.openSubsanacion;
      if (subsanacion?.kind !== 'justificacion')
        throw conflict('invalid_state', 'La justificación no tiene ninguna subsanación abierta.');
      const verdicts = await this.verdicts.record(
        tx,
        actor,
        await this.subsanaciones.lock(tx, actor, subsanacion.id),
        items,
      );
      const again = verdicts
        .filter(({ accepted }) => !accepted)
        .map(({ target, verifierComment }) => ({
          target,
          message: `La respuesta anterior no se aceptó: ${verifierComment}`,
        }));
      if (newRound && again.length > 0) await this.ask(tx, actor, projectCase, again);
    });
  }

  approve(actor: Actor, id: number, input: ApproveJustificationDto, seen?: Seen): Promise<void> {
    return onCase(this.db, actor, id, async (tx, projectCase) => {
      refuseWith(unlessReviewable(projectCase.facts) ?? (await unlessClosable(tx, id)));
      const { grant, form, inForce = {} } = await requireSeenJustification(tx, projectCase, seen);
      const balance = balanceOf(grant, inForce);
      const { justified, awarded } = balance;
      const { note } = input;
      const byCenter = approvedByCenter(balance, input);
      const approvedAmount = sumOf(Object.values(byCenter));

      if (approvedAmount < justified && !note)
        throw invalidFields({ note: 'Explica qué gastos no se dan por justificados.' });

      const rest =
        approvedAmount < awarded
          ? ` Quedan sin justificar ${formatEuros(awarded - approvedAmount)}.`
          : '';
      const result = [
        awarded > 0
          ? `Se dan por justificados ${formatEuros(approvedAmount)} de ${formatEuros(awarded)}.${rest}`
          : 'Se aprueba la memoria final.',
        note,
      ]
        .filter(Boolean)
        .join('\n');
      await this.projects.apply(tx, actor, projectCase, 'aprobar_justificacion', { note: result });
      await tx.update(Award, id, { approvedAmount, closingNote: note || null });

      const { project } = projectCase;
      const awaitsCertificates = await this.certificates.issueUnlessInDoubt(tx, actor, project);
      await tx.insert(Closure, { projectId: id, justified: byCenter, awaitsCertificates });
      await storeFigures(tx, id, '', form, inForce);
      const news = justificationNews(
        project,
        'Justificación aprobada',
        `${result}\n\n${awaitsCertificates ? 'La coordinación confirmará los certificados del equipo.' : 'Ya puedes descargar los certificados del equipo.'}`,
      );
      await this.formal.decision(tx, actor, news);
      await this.events.emit(tx, new AwardChanged(actor, id));
    });
  }

  declareFailure(actor: Actor, id: number, reason: string, seen?: Seen): Promise<void> {
    return onCase(this.db, actor, id, async (tx, projectCase) => {
      const { project, facts } = projectCase;
      refuseWith(unlessFailable(actor, facts, await this.terms.of(tx, id, 'justificacion')));
      await requireSeenJustification(tx, projectCase, seen);
      await this.projects.apply(tx, actor, projectCase, 'declarar_incumplimiento', {
        note: reason,
      });
      await tx.update(Award, id, { closingNote: reason });
      const news = justificationNews(
        project,
        'La ayuda se da por no justificada',
        `Motivo: ${reason}`,
      );
      await this.formal.decision(tx, actor, news);
      await this.events.emit(tx, new AwardChanged(actor, id));
    });
  }

  private async ask(
    tx: EntityManager,
    actor: Actor,
    projectCase: ProjectCase,
    items: readonly CorrectionItemDto[],
  ): Promise<void> {
    const { form, inForce = {} } = await justificationOf(tx, projectCase);
    await this.requesting.open(tx, actor, projectCase.project, {
      kind: 'justificacion',
      items: correctionsOn(form, inForce, items).map((item) => ({ ...item, isNewDocument: false })),
    });
  }
}
