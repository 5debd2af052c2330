import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { MeritValidation } from '#model/merits/merit-validation.entity';
import { meritsOf, type ProjectMerit } from '#model/merits/project-merits';
import { onCase } from '#model/proyectos/project-case';
import { unlessAssignable } from '#model/proyectos/project.rules';
import type { Actor } from '#platform/access/actor';
import { upsert } from '#platform/database/upsert';
import { conflict, found, invalidFields } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { requireSeen, type Seen } from '#platform/saves/seen';
import { hundredths } from '#platform/text/decimal';
import { counted, formatNumber } from '#platform/text/spanish';
import { meritsStamp } from './merit-views.service.js';
import { MeritCorrectionInputDto } from './merits.dto.js';

@Injectable()
export class MeritValidations {
  constructor(
    private readonly db: EntityManager,
    private readonly audit: AuditService,
  ) {}

  /** Validates all of an admitted project's merits at once. */
  validate(
    actor: Actor,
    id: number,
    corrections: readonly MeritCorrectionInputDto[],
    seen?: Seen,
  ): Promise<void> {
    return this.onMerits(actor, id, seen, (merits) => corrected(merits, corrections));
  }

  /** For many projects at a time. What needs a judgement of its own is not passed over unread. */
  validateAsComputed(actor: Actor, id: number, seen?: Seen): Promise<void> {
    return this.onMerits(actor, id, seen, (merits) => {
      if (
        merits.some(
          ({ status, validation }) =>
            status === 'reabierto' || (status === 'cambiado' && validation?.reason),
        )
      )
        throw conflict(
          'needs_review',
          'Tiene una corrección anterior o una alegación estimada: valida sus méritos desde su ficha.',
        );
      return merits;
    });
  }

  /** After an upheld alegación. The caller holds the project's lock. */
  async reopen(tx: EntityManager, actor: Actor, projectId: number): Promise<void> {
    await tx.update(MeritValidation, { projectId }, { isReopened: true });
    await this.audit.onProject(tx, actor, 'merit.reopen', projectId);
  }

  private onMerits(
    actor: Actor,
    projectId: number,
    seen: Seen,
    decide: (merits: ProjectMerit[]) => ProjectMerit[],
  ): Promise<void> {
    return onCase(this.db, actor, projectId, async (tx, { project, facts }) => {
      refuseWith(unlessAssignable(facts));
      const before = found(
        (await meritsOf(tx, [project])).get(projectId),
        'ningún mérito de ese proyecto',
      );
      requireSeen(seen, meritsStamp(before), 'La baremación');
      const changed = decide(before).filter(
        (one, index) =>
          one.status !== 'validado' ||
          one.points !== before[index]?.points ||
          one.reason !== before[index].reason,
      );
      if (changed.length === 0) return;
      await upsert(
        tx,
        MeritValidation,
        changed.map(({ merit, sourceDigest, computed, points, basis, reason }) => ({
          ...{ projectId, sourceDigest, basis, reason, isReopened: false },
          meritId: merit.id,
          computed: Number(hundredths(computed)),
          points: Number(hundredths(points)),
          validatedById: actor.userId,
          validatedAt: actor.at,
        })),
      );
      const lines = changed.map(
        ({ merit, points, computed, reason }) =>
          `${merit.title}: ${formatNumber(points)}${reason ? `, en lugar de ${formatNumber(computed)}. Motivo: ${reason}` : '.'}`,
      );
      await this.audit.onProject(tx, actor, 'merit.validate', projectId, {
        note: lines.join('\n'),
      });
    });
  }
}

function corrected(
  merits: readonly ProjectMerit[],
  corrections: readonly MeritCorrectionInputDto[],
): ProjectMerit[] {
  const ids = corrections.map(({ meritId }) => meritId);
  if (
    ids.some((id, index) => ids.indexOf(id) < index || !merits.some(({ merit }) => merit.id === id))
  )
    throw invalidFields({
      corrections: 'Hay correcciones repetidas, o de un mérito que la rúbrica no tiene.',
    });
  return merits.map((one) => {
    const { id, title, maxPoints } = one.merit;
    const index = ids.indexOf(id);
    const { points, reason } = corrections[index] ?? one;
    if (points > maxPoints)
      throw invalidFields({
        [`corrections.${index}.points`]: `«${title}» da ${counted(maxPoints, 'punto', 'puntos')} como mucho.`,
      });
    if (points === one.computed) return { ...one, points, reason: null };
    if (!reason)
      throw invalidFields({
        [`corrections.${index}.reason`]: `Explica por qué corriges «${title}».`,
      });
    return { ...one, points, reason };
  });
}
