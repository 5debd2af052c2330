import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { ConvocatoriaFile } from '#model/convocatorias/convocatoria-file.entity';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { currentForm } from '#model/convocatorias/current-form';
import { FormVersion } from '#model/convocatorias/form-version.entity';
import { ProjectType } from '#model/convocatorias/project-type.entity';
import { Rubric } from '#model/convocatorias/rubric.entity';
import { ConvocatoriaStationery } from '#model/official/stationery.entity';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { addMonths, type Day, endOfDay, startOfDay } from '#platform/clock/days';
import { DomainEvents } from '#platform/events/domain-events';
import { ConvocatoriaDuplicated } from './convocatoria-duplicated.event.js';
import { lockConvocatoria } from './lock-convocatoria.js';

@Injectable()
export class ConvocatoriaDuplication {
  constructor(
    private readonly db: EntityManager,
    private readonly events: DomainEvents,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  /** A draft for next year. Fields keep their ids, which lets a project start from last year's. */
  duplicate(actor: Actor, sourceId: number): Promise<number> {
    return this.db.transaction(async (tx) => {
      const source = await lockConvocatoria(tx, actor, sourceId);
      const { id } = await tx.save(
        tx.create(Convocatoria, {
          ...source,
          ...this.nextYear(source),
          id: undefined,
          stage: 'borrador',
          // Last year's members must not read this year's projects until somebody says so.
          committee: source.anonymisedAt
            ? []
            : source.committee.map(({ name, position }) => ({ name, position })),
          createdAt: actor.at,
          anonymisedAt: null,
        }),
      );
      const copied = { id: undefined, convocatoriaId: id };
      const ofSource = { where: { convocatoriaId: sourceId }, order: { id: 'ASC' } } as const;

      for (const file of await tx.findBy(ConvocatoriaFile, { convocatoriaId: sourceId })) {
        await tx.insert(ConvocatoriaFile, { ...file, convocatoriaId: id });
      }
      const stationery = await tx.findOneBy(ConvocatoriaStationery, { convocatoriaId: sourceId });
      if (stationery)
        await tx.insert(ConvocatoriaStationery, { ...stationery, convocatoriaId: id });
      const rubricIds = new Map<number | null, number>();
      for (const rubric of await tx.find(Rubric, ofSource)) {
        rubricIds.set(rubric.id, (await tx.save(tx.create(Rubric, { ...rubric, ...copied }))).id);
      }
      const typeIds = new Map<number, number>();
      for (const type of await tx.find(ProjectType, ofSource)) {
        const { definition } = await currentForm(tx, type.id);
        const copy = await tx.save(
          tx.create(ProjectType, {
            ...type,
            ...copied,
            rubricId: rubricIds.get(type.rubricId) ?? null,
          }),
        );
        typeIds.set(type.id, copy.id);
        await tx.save(
          tx.create(FormVersion, {
            projectTypeId: copy.id,
            number: 1,
            definition,
            createdAt: actor.at,
          }),
        );
      }
      await this.events.emit(tx, new ConvocatoriaDuplicated(sourceId, id, typeIds));
      await this.audit.record(tx, actor, 'convocatoria.duplicate', {
        subjectId: id,
        note: source.title,
      });
      return id;
    });
  }

  private nextYear(convocatoria: Convocatoria): Partial<Convocatoria> {
    const { zone } = this.clock;
    const later = (day: Day | null): Day | null => day && addMonths(day, 12);
    const closesOn =
      convocatoria.plannedCloseOn ??
      (convocatoria.closesAt && this.clock.dayOf(convocatoria.closesAt));
    return {
      title: nextTitle(convocatoria.title),
      opensAt:
        convocatoria.opensAt &&
        startOfDay(addMonths(this.clock.dayOf(convocatoria.opensAt), 12), zone),
      closesAt: closesOn ? endOfDay(addMonths(closesOn, 12), zone) : null,
      plannedCloseOn: null,
      evaluationsDueOn: later(convocatoria.evaluationsDueOn),
      executionStartsOn: later(convocatoria.executionStartsOn),
      executionEndsOn: later(convocatoria.executionEndsOn),
      justificationDueOn: later(convocatoria.justificationDueOn),
    };
  }
}

/** «Innovación 2026-27» becomes «Innovación 2027-28». A title with no year is marked as a copy. */
export function nextTitle(title: string): string {
  const after = (year: string): string => String(Number(year) + 1);
  const next = title.replace(
    /\b(20\d\d)(?:([-/])(\d\d))?\b/g,
    (_match, year: string, mark = '', end = '') => {
      // In «2026-03» the second figure is a month, not the end of a school year.
      const isSchoolYear = end === after(year).slice(2);
      return `${after(year)}${mark}${isSchoolYear ? after(after(year)).slice(2) : end}`;
    },
  );
  return next === title ? `${[...title].slice(0, 190).join('')} (copia)` : next;
}
