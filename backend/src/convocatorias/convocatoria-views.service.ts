import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { DeadlinesService } from '#deadlines/deadlines.service';
import { toFileDto } from '#files/file.dto';
import { CallFile } from '#model/convocatorias/call-file.entity';
import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import {
  CONVOCATORIA_LIFECYCLE,
  type ConvocatoriaFacts,
  statusAt,
  statusFor,
  unlessEditable,
  unlessOpen,
  unlessTakingLate,
} from '#model/convocatorias/convocatoria.lifecycle';
import { visibleConvocatoria, visibleConvocatorias } from '#model/convocatorias/convocatoria.scope';
import { currentForms } from '#model/convocatorias/current-form';
import { LateApplicant } from '#model/convocatorias/late-applicant.entity';
import { ProjectType } from '#model/convocatorias/project-type.entity';
import { type Actor, isStaff, may } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { forbidden, found } from '#platform/http/api-error';
import { asAction } from '#platform/lifecycle/lifecycle';
import { callHistory } from './call-history.js';
import type { CallTermsDto } from './call-input.dto.js';
import { callStamp, projectTypeStamp } from './call-stamps.js';
import { checklistOf, convocatoriaFacts, looseEndsOf } from './checklist.js';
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
    private readonly database: DataSource,
    private readonly deadlines: DeadlinesService,
    private readonly clock: Clock,
  ) {}

  async list(actor: Actor): Promise<ConvocatoriaSummaryDto[]> {
    const calls = await visibleConvocatorias(this.database.manager, actor)
      .orderBy('call.closesAt', 'DESC', 'NULLS FIRST')
      .addOrderBy('call.id', 'DESC')
      .getMany();
    const late = await lateTermsOf(this.database.manager, actor);
    return calls.map((call) => this.summary(actor, call, late.get(call.id)));
  }

  /** Those to which this person can submit now, be it as a late applicant. The first to close comes first. */
  async openTo(actor: Actor, userId = actor.userId): Promise<ConvocatoriaSummaryDto[]> {
    if (userId !== actor.userId && !isStaff(actor))
      throw forbidden('forbidden', 'Solo la coordinación presenta en nombre de otra persona.');
    const calls = await visibleConvocatorias(this.database.manager, actor)
      .andWhere(`call.stage = 'publicada'`)
      .orderBy('call.closesAt')
      .addOrderBy('call.id')
      .getMany();
    const late = await lateTermsOf(this.database.manager, { userId });
    return calls
      .filter((call) => statusFor(call, actor.at, late.get(call.id)) === 'en_curso')
      .map((call) => this.summary(actor, call, late.get(call.id)));
  }

  async detail(actor: Actor, id: number): Promise<ConvocatoriaDto> {
    const db = this.database.manager;
    const call = await visibleConvocatoria(db, actor, id);
    const types = await db.find(ProjectType, {
      where: { convocatoriaId: id },
      relations: { rubric: true },
      order: { id: 'ASC' },
    });
    const forms = await currentForms(
      db,
      types.map((type) => type.id),
    );
    const files = await db.find(CallFile, {
      where: { convocatoriaId: id, kind: 'bases' },
      relations: { file: true },
      order: { fileId: 'ASC' },
    });
    const lateUntil = (await lateTermsOf(db, actor)).get(id);
    return {
      ...this.summary(actor, call, lateUntil),
      ...termsOf(call),
      calendar: { id: call.calendar.id, name: call.calendar.name },
      files: files.map(({ file }) => toFileDto(file)),
      projectTypes: types.map((type) => {
        const { id, name, description, maxAwards, creditShare, rubric } = type;
        const { number, definition } = found(forms.get(id), 'la modalidad');
        const form = { formVersion: number, form: definition };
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
      checklist: checklistOf(call, types, actor.at),
      history: await callHistory(db, actor, id),
      stamp: await callStamp(db, actor, call),
      actions: actionsOf(
        actor,
        call,
        convocatoriaFacts(actor, call, types, await looseEndsOf(db, call)),
        lateUntil,
      ),
    };
  }

  reference({ at }: Actor, call: Convocatoria, until?: Date | null): ConvocatoriaRefDto {
    const status = statusAt(call, at);
    // A call that was closed by hand has no time left, even if the clock has stepped back since.
    const now = call.plannedCloseOn ? Math.max(Number(at), Number(call.closesAt) + 1) : at;
    const closes = call.closesAt && this.deadlines.describe(call.closesAt, new Date(now));
    const lateUntil =
      until && statusFor(call, at, until) !== status ? this.deadlines.describe(until, at) : null;
    return {
      id: call.id,
      title: call.title,
      status,
      closes,
      lateUntil,
      blindReview: call.blindReview,
    };
  }

  private summary(actor: Actor, call: Convocatoria, lateUntil?: Date): ConvocatoriaSummaryDto {
    return {
      ...this.reference(actor, call, lateUntil),
      opensOn: call.opensAt && this.clock.dayOf(call.opensAt),
      closesOn: call.closesAt && this.clock.dayOf(call.closesAt),
      credit: call.credit,
    };
  }
}

/** By call. */
async function lateTermsOf(
  db: EntityManager,
  { userId }: Pick<Actor, 'userId'>,
): Promise<Map<number, Date>> {
  const terms = await db.findBy(LateApplicant, { userId });
  return new Map(terms.map(({ convocatoriaId, until }) => [convocatoriaId, until]));
}

function termsOf(call: Convocatoria): CallTermsDto {
  const { bases, allocationRule, evaluatorsPerProject, subsanacionDays, committee } = call;
  const { evaluationsDueOn, executionStartsOn, executionEndsOn, justificationDueOn } = call;
  return {
    ...{ bases, allocationRule, evaluatorsPerProject, subsanacionDays, committee },
    ...{ evaluationsDueOn, executionStartsOn, executionEndsOn, justificationDueOn },
    maxPerPresentador: call.maxPerPresentador,
    maxPerCenter: call.maxPerCenter,
    alegacionDays: call.alegacionDays,
    acceptanceDays: call.acceptanceDays,
    thirdReadingRule: call.thirdReadingRule,
    blindReview: call.blindReview,
    subsanacionExtendable: call.subsanacionExtendable,
  };
}

function actionsOf(
  actor: Actor,
  call: Convocatoria,
  facts: ConvocatoriaFacts,
  lateUntil?: Date,
): ConvocatoriaActionsDto {
  const manages = may(actor, 'convocatorias.manage');
  const isDraft = call.stage === 'borrador';
  return {
    edit: manages ? asAction(unlessEditable(call)) : undefined,
    publish: CONVOCATORIA_LIFECYCLE.action('publicar', facts),
    close: CONVOCATORIA_LIFECYCLE.action('cerrar', facts),
    extend: CONVOCATORIA_LIFECYCLE.action('ampliar', facts),
    admitLate: manages && !unlessTakingLate(facts.status) ? asAction(undefined) : undefined,
    annul: CONVOCATORIA_LIFECYCLE.action('anular', facts),
    archive: CONVOCATORIA_LIFECYCLE.action('archivar', facts),
    duplicate: manages ? asAction(undefined) : undefined,
    delete: manages && isDraft ? asAction(undefined) : undefined,
    apply: may(actor, 'proyectos.write')
      ? asAction(unlessOpen(statusFor(call, actor.at, lateUntil)))
      : undefined,
  };
}
