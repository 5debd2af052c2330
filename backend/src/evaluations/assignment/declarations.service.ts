import { Injectable } from '@nestjs/common';
import { EntityManager, In, IsNull, Not } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { lockConvocatoria } from '#convocatorias/lock-convocatoria';
import { ScoringService } from '#evaluations/scoring.service';
import { Convocatoria, UNRESOLVED_STAGES } from '#model/convocatorias/convocatoria.entity';
import { unlessUnresolved } from '#model/convocatorias/convocatoria.lifecycle';
import { ConvocatoriaEvaluator } from '#model/evaluations/convocatoria-evaluator.entity';
import { Evaluation } from '#model/evaluations/evaluation.entity';
import { UNSENT_EVALUATION_STATUSES } from '#model/evaluations/evaluation.lifecycle';
import { requireCenters } from '#model/master-records/references';
import type { Actor } from '#platform/access/actor';
import { upsert } from '#platform/database/upsert';
import { conflict, found } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import type { CallDeclarationDto, DeclarationDto } from './assignment.dto.js';
import { Roster } from './roster.js';

/** The people and centres with which an evaluator has a conflict in a call. */
@Injectable()
export class Declarations {
  constructor(
    private readonly db: EntityManager,
    private readonly scoring: ScoringService,
    private readonly audit: AuditService,
  ) {}

  /** Gives the caller's declaration for each call that is still to be evaluated. */
  async of({ userId }: Actor): Promise<CallDeclarationDto[]> {
    const convocatorias = await this.db.find(Convocatoria, {
      select: { id: true, title: true, closesAt: true },
      where: { stage: In(UNRESOLVED_STAGES) },
      order: { closesAt: 'ASC' },
    });
    const own = await this.db.findBy(ConvocatoriaEvaluator, { userId });
    return convocatorias.map(({ id, title }) => {
      const terms = own.find(({ convocatoriaId }) => convocatoriaId === id);
      return {
        convocatoria: { id, name: title },
        declaredAt: terms?.declaredAt ?? null,
        centerIds: terms?.declaredCenterIds ?? [],
        people: terms?.declaredPeople ?? [],
      };
    });
  }

  /** Once only: in a blind call, trying one centre after another would tell whose each project is. */
  declare(
    actor: Actor,
    convocatoriaId: number,
    { centerIds, people }: DeclarationDto,
  ): Promise<void> {
    const { userId } = actor;
    return this.db.transaction(async (tx) => {
      const convocatoria = await lockConvocatoria(tx, actor, convocatoriaId);
      refuseWith(unlessUnresolved(convocatoria));
      if (
        await tx.existsBy(ConvocatoriaEvaluator, {
          convocatoriaId,
          userId,
          declaredAt: Not(IsNull()),
        })
      ) {
        throw conflict(
          'already_declared',
          'Ya has hecho tu declaración en esta convocatoria. Ante otro conflicto, abstente en ese proyecto.',
        );
      }
      await requireCenters(tx, 'centerIds', centerIds);
      await upsert(tx, ConvocatoriaEvaluator, {
        convocatoriaId,
        userId,
        declaredAt: actor.at,
        declaredCenterIds: centerIds,
        declaredPeople: people,
      });
      await this.audit.record(tx, actor, 'assignment.declare', { subjectId: convocatoriaId });

      const seats = await tx.find(Evaluation, {
        where: {
          evaluatorId: userId,
          status: In(UNSENT_EVALUATION_STATUSES),
          project: { convocatoriaId },
        },
        relations: { project: true },
      });
      const roster = await Roster.load(
        tx,
        convocatoria,
        seats.map(({ project }) => project),
      );
      const reader = found(roster.reader(userId), 'tu cuenta entre quienes evalúan');
      for (const seat of seats.filter(({ project }) => roster.conflictOf(reader, project))) {
        if (seat.publishedAt)
          await this.scoring.free(tx, actor, seat, 'Conflicto declarado en la convocatoria.');
        else await tx.delete(Evaluation, seat.id);
      }
    });
  }
}
