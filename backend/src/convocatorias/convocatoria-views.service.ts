import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { DeadlinesService } from '#deadlines/deadlines.service';
import { toFileDto } from '#files/file.dto';
import { ConvocatoriaFile } from '#model/convocatorias/convocatoria-file.entity';
import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import {
  CONVOCATORIA_LIFECYCLE,
  type ConvocatoriaFacts,
  statusAt,
  statusFor,
  unlessAnonymisable,
  unlessEditable,
  unlessOpen,
  unlessTakingLate,
} from '#model/convocatorias/convocatoria.lifecycle';
import { visibleConvocatoria, visibleConvocatorias } from '#model/convocatorias/convocatoria.scope';
import { currentForms } from '#model/convocatorias/current-form';
import { LateApplicant } from '#model/convocatorias/late-applicant.entity';
import { ProjectType } from '#model/convocatorias/project-type.entity';
import { ExecutionPlan } from '#model/ejecucion/plan.entity';
import { convocatoriaIs } from '#model/status-sql';
import { type Actor, isStaff, may } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { forbidden, found } from '#platform/http/api-error';
import { asAction, offeredIf } from '#platform/lifecycle/lifecycle';
import { checklistOf, convocatoriaFacts, looseEndsOf } from './checklist.js';
import { convocatoriaHistory } from './convocatoria-history.js';
import type { ConvocatoriaTermsDto } from './convocatoria-input.dto.js';
import { convocatoriaStamp, projectTypeStamp } from './convocatoria-stamps.js';
import type {
  ConvocatoriaActionsDto,
  ConvocatoriaDto,
  ConvocatoriaRefDto,
  ConvocatoriaSummaryDto,
} from './convocatoria.dto.js';
import { toRubricDto } from './rubrics/rubric.dto.js';

@Injectable()
export class ConvocatoriaViews {
  constructor(
    private readonly db: EntityManager,
    private readonly deadlines: DeadlinesService,
    private readonly clock: Clock,
  ) {}

  async list(actor: Actor): Promise<ConvocatoriaSummaryDto[]> {
    const convocatorias = await visibleConvocatorias(this.db, actor)
      .orderBy('convocatoria.closesAt', 'DESC', 'NULLS FIRST')
      .addOrderBy('convocatoria.id', 'DESC')
      .getMany();
    const late = await lateTermsOf(this.db, actor);
    return convocatorias.map((convocatoria) =>
      this.summary(actor, convocatoria, late.get(convocatoria.id)),
    );
  }

  /** Those to which this person can submit now, be it as a late applicant. The first to close comes first. */
  async openTo(actor: Actor, userId = actor.userId): Promise<ConvocatoriaSummaryDto[]> {
    if (userId !== actor.userId && !isStaff(actor))
      throw forbidden('forbidden', 'Solo la coordinación presenta en nombre de otra persona.');
    const convocatorias = await visibleConvocatorias(this.db, actor)
      .andWhere(convocatoriaIs('publicada'))
      .orderBy('convocatoria.closesAt')
      .addOrderBy('convocatoria.id')
      .getMany();
    const late = await lateTermsOf(this.db, { userId });
    return convocatorias
      .filter(
        (convocatoria) =>
          statusFor(convocatoria, actor.at, late.get(convocatoria.id)) === 'en_curso',
      )
      .map((convocatoria) => this.summary(actor, convocatoria, late.get(convocatoria.id)));
  }

  async detail(actor: Actor, id: number): Promise<ConvocatoriaDto> {
    const { db } = this;
    const convocatoria = await visibleConvocatoria(db, actor, id);
    const types = await db.find(ProjectType, {
      where: { convocatoriaId: id },
      relations: { rubric: true },
      order: { id: 'ASC' },
    });
    const forms = await currentForms(
      db,
      types.map((type) => type.id),
    );
    const files = await db.find(ConvocatoriaFile, {
      where: { convocatoriaId: id, kind: 'bases' },
      relations: { file: true },
      order: { fileId: 'ASC' },
    });
    const lateUntil = (await lateTermsOf(db, actor)).get(id);
    return {
      ...this.summary(actor, convocatoria, lateUntil),
      ...termsOf(convocatoria),
      calendar: { id: convocatoria.calendar.id, name: convocatoria.calendar.name },
      files: files.map(({ file }) => toFileDto(file)),
      projectTypes: types.map((type) => {
        const { id, name, description, maxAwards, creditShare, rubric } = type;
        const { number, definition } = found(forms.get(id), 'la modalidad');
        const { limits = {}, endorsements = {} } = definition;
        const form = { formVersion: number, form: definition, limits, endorsements };
        return {
          id,
          name,
          description,
          maxAwards,
          creditShare,
          ...form,
          rubric: rubric && toRubricDto(rubric),
          stamp: projectTypeStamp(type, forms.get(id)),
        };
      }),
      followsPayments: await db.existsBy(ExecutionPlan, {
        convocatoriaId: id,
        followsPayments: true,
      }),
      checklist: checklistOf(convocatoria, types, actor.at),
      history: await convocatoriaHistory(db, actor, id),
      stamp: await convocatoriaStamp(db, actor, convocatoria),
      actions: actionsOf(
        actor,
        convocatoria,
        convocatoriaFacts(actor, convocatoria, types, await looseEndsOf(db, convocatoria)),
        lateUntil,
      ),
    };
  }

  reference({ at }: Actor, convocatoria: Convocatoria, until?: Date | null): ConvocatoriaRefDto {
    const status = statusAt(convocatoria, at);
    // A call that was closed by hand has no time left, even if the clock has stepped back since.
    const now = convocatoria.plannedCloseOn
      ? Math.max(Number(at), Number(convocatoria.closesAt) + 1)
      : at;
    const closes =
      convocatoria.closesAt && this.deadlines.describe(convocatoria.closesAt, new Date(now));
    const lateUntil =
      until && statusFor(convocatoria, at, until) !== status
        ? this.deadlines.describe(until, at)
        : null;
    return {
      id: convocatoria.id,
      title: convocatoria.title,
      status,
      closes,
      lateUntil,
      blindReview: convocatoria.blindReview,
    };
  }

  private summary(
    actor: Actor,
    convocatoria: Convocatoria,
    lateUntil?: Date,
  ): ConvocatoriaSummaryDto {
    return {
      ...this.reference(actor, convocatoria, lateUntil),
      opensOn: convocatoria.opensAt && this.clock.dayOf(convocatoria.opensAt),
      closesOn: convocatoria.closesAt && this.clock.dayOf(convocatoria.closesAt),
      credit: convocatoria.credit,
    };
  }
}

/** Until when this person may submit late, by the call's id. */
async function lateTermsOf(
  db: EntityManager,
  { userId }: Pick<Actor, 'userId'>,
): Promise<Map<number, Date>> {
  const terms = await db.findBy(LateApplicant, { userId });
  return new Map(terms.map(({ convocatoriaId, until }) => [convocatoriaId, until]));
}

function termsOf(convocatoria: Convocatoria): ConvocatoriaTermsDto {
  const { bases, allocationRule, evaluatorsPerProject, subsanacionDays, committee } = convocatoria;
  const { evaluationsDueOn, executionStartsOn, executionEndsOn, justificationDueOn } = convocatoria;
  return {
    ...{ bases, allocationRule, evaluatorsPerProject, subsanacionDays, committee },
    ...{ evaluationsDueOn, executionStartsOn, executionEndsOn, justificationDueOn },
    maxPerPresentador: convocatoria.maxPerPresentador,
    maxPerCenter: convocatoria.maxPerCenter,
    alegacionDays: convocatoria.alegacionDays,
    acceptanceDays: convocatoria.acceptanceDays,
    termsFrom: convocatoria.termsFrom,
    thirdReadingRule: convocatoria.thirdReadingRule,
    blindReview: convocatoria.blindReview,
    subsanacionExtendable: convocatoria.subsanacionExtendable,
    privacyNotice: convocatoria.privacyNotice,
    isPublic: convocatoria.isPublic,
    hasBank: convocatoria.hasBank,
  };
}

function actionsOf(
  actor: Actor,
  convocatoria: Convocatoria,
  facts: ConvocatoriaFacts,
  lateUntil?: Date,
): ConvocatoriaActionsDto {
  const manages = may(actor, 'convocatorias.manage');
  const isDraft = convocatoria.stage === 'borrador';
  return {
    edit: manages ? asAction(unlessEditable(convocatoria)) : undefined,
    publish: CONVOCATORIA_LIFECYCLE.action('publicar', facts),
    close: CONVOCATORIA_LIFECYCLE.action('cerrar', facts),
    extend: CONVOCATORIA_LIFECYCLE.action('ampliar', facts),
    admitLate: offeredIf(manages && !unlessTakingLate(facts.status)),
    annul: CONVOCATORIA_LIFECYCLE.action('anular', facts),
    archive: CONVOCATORIA_LIFECYCLE.action('archivar', facts),
    anonymise: offeredIf(manages && !unlessAnonymisable(convocatoria)),
    duplicate: offeredIf(manages),
    publicise: offeredIf(manages),
    delete: offeredIf(manages && isDraft),
    apply: may(actor, 'proyectos.write')
      ? asAction(unlessOpen(statusFor(convocatoria, actor.at, lateUntil)))
      : undefined,
  };
}
