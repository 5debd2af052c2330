import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { DeadlinesService } from '../deadlines/deadlines.service.js';
import type { Convocatoria } from '../model/convocatorias/convocatoria.entity.js';
import {
  CONVOCATORIA_LIFECYCLE,
  statusAt,
  unlessEditable,
  unlessOpen,
} from '../model/convocatorias/convocatoria.lifecycle.js';
import {
  visibleConvocatoria,
  visibleConvocatorias,
} from '../model/convocatorias/convocatoria.scope.js';
import { currentForms } from '../model/convocatorias/current-form.js';
import { ProjectType } from '../model/convocatorias/project-type.entity.js';
import { may, type Actor } from '../platform/access/actor.js';
import { Clock } from '../platform/clock/clock.js';
import { found } from '../platform/http/api-error.js';
import { asAction } from '../platform/lifecycle/lifecycle.js';
import { checklistOf, convocatoriaFacts } from './checklist.js';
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
    return calls.map((call) => this.summary(actor, call));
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
    return {
      ...this.summary(actor, call),
      bases: call.bases,
      calendar: { id: call.calendar.id, name: call.calendar.name },
      allocationRule: call.allocationRule,
      evaluatorsPerProject: call.evaluatorsPerProject,
      subsanacionDays: call.subsanacionDays,
      projectTypes: types.map(({ id, name, description, rubric }) => {
        const { number, definition } = found(forms.get(id), 'la modalidad');
        const form = { formVersion: number, form: definition };
        return { id, name, description, ...form, rubric: rubric && toRubricDto(rubric) };
      }),
      checklist: checklistOf(call, types, actor.at),
      actions: actionsOf(actor, call, types),
    };
  }

  reference({ at }: Actor, call: Convocatoria): ConvocatoriaRefDto {
    const closes = call.closesAt && this.deadlines.describe(call.closesAt, at);
    return { id: call.id, title: call.title, status: statusAt(call, at), closes };
  }

  private summary(actor: Actor, call: Convocatoria): ConvocatoriaSummaryDto {
    return {
      ...this.reference(actor, call),
      opensOn: call.opensAt && this.clock.dayOf(call.opensAt),
      closesOn: call.closesAt && this.clock.dayOf(call.closesAt),
      credit: call.credit,
    };
  }
}

function actionsOf(actor: Actor, call: Convocatoria, types: ProjectType[]): ConvocatoriaActionsDto {
  const facts = convocatoriaFacts(actor, call, types);
  const manages = may(actor, 'convocatorias.manage');
  const isDraft = call.stage === 'borrador';
  return {
    edit: manages ? asAction(unlessEditable(call)) : undefined,
    publish: CONVOCATORIA_LIFECYCLE.action('publicar', facts),
    close: CONVOCATORIA_LIFECYCLE.action('cerrar', facts),
    delete: manages && isDraft ? asAction(undefined) : undefined,
    apply: may(actor, 'proyectos.write') ? asAction(unlessOpen(facts.status)) : undefined,
  };
}
