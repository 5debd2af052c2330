import { Injectable, type OnModuleInit } from '@nestjs/common';
import { EntityManager, IsNull, Not } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { unlessEditable } from '#model/convocatorias/convocatoria.lifecycle';
import { ProjectType } from '#model/convocatorias/project-type.entity';
import { Evaluation } from '#model/evaluations/evaluation.entity';
import { requireOfferedCalendar } from '#model/master-records/references';
import { RegistryCounter } from '#model/proyectos/registry-counter.entity';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { endOfDay, startOfDay } from '#platform/clock/days';
import { DomainEvents } from '#platform/events/domain-events';
import { conflict, invalidFields } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import type { Seen } from '#platform/saves/seen';
import { ZoneChanged } from '#settings/zone-changed.event';
import { committeeFrom } from './committee-members.js';
import { dateFaults } from './convocatoria-dates.js';
import { ConvocatoriaFilesService } from './convocatoria-files.service.js';
import { type ConvocatoriaInputDto, PublicityDto } from './convocatoria-input.dto.js';
import { requireConvocatoriaSeen } from './convocatoria-stamps.js';
import { requireSoundShares } from './credit-shares.js';
import { followZone } from './follow-zone.js';
import { lockConvocatoria } from './lock-convocatoria.js';

type Window = Pick<Convocatoria, 'opensAt' | 'closesAt'>;

@Injectable()
export class ConvocatoriasService implements OnModuleInit {
  constructor(
    private readonly db: EntityManager,
    private readonly files: ConvocatoriaFilesService,
    private readonly audit: AuditService,
    private readonly clock: Clock,
    private readonly events: DomainEvents,
  ) {}

  onModuleInit(): void {
    this.events.on(ZoneChanged, followZone);
  }

  create(actor: Actor, input: ConvocatoriaInputDto, db = this.db): Promise<number> {
    return db.transaction(async (tx) => {
      await requireOfferedCalendar(tx, 'calendarId', input.calendarId);
      const committee = await committeeFrom(tx, input.committee);
      const convocatoria = { ...input, committee, ...this.windowOf(input), createdAt: actor.at };
      const { id } = await tx.save(Convocatoria, { ...convocatoria, stage: 'borrador' });
      await this.audit.record(tx, actor, 'convocatoria.create', {
        subjectId: id,
        note: input.title,
      });
      return id;
    });
  }

  update(actor: Actor, id: number, input: ConvocatoriaInputDto, seen?: Seen): Promise<void> {
    return this.db.transaction(async (tx) => {
      const convocatoria = await lockConvocatoria(tx, actor, id);
      refuseWith(unlessEditable(convocatoria));
      await requireConvocatoriaSeen(tx, actor, convocatoria, seen);
      if (input.calendarId !== convocatoria.calendarId)
        await requireOfferedCalendar(tx, 'calendarId', input.calendarId);
      const isDraft = convocatoria.stage === 'borrador';
      if (!isDraft) this.requireSameTerms(convocatoria, input);
      const seats = { project: { convocatoriaId: id }, publishedAt: Not(IsNull()) };
      if (await tx.existsBy(Evaluation, seats)) requireSameEvaluation(convocatoria, input);
      const committee = await committeeFrom(tx, input.committee, convocatoria.committee);
      const { opensOn, closesOn, bases, ...settings } = { ...input, committee };
      const window = this.windowOf(input);
      await tx.update(Convocatoria, id, { ...settings, bases, ...(isDraft && window) });
      await requireSoundShares(tx, id, 'credit');
      const details = {
        ...settings,
        opensOn,
        closesOn,
        basesChanged: bases !== convocatoria.bases,
      };
      await this.audit.record(tx, actor, 'convocatoria.update', { subjectId: id, details });
    });
  }

  /** Unlike its other settings, these can change at any stage. */
  setPublicity(
    actor: Actor,
    id: number,
    { isPublic, hasBank }: PublicityDto,
    seen?: Seen,
  ): Promise<void> {
    return this.db.transaction(async (tx) => {
      await requireConvocatoriaSeen(tx, actor, await lockConvocatoria(tx, actor, id), seen);
      await tx.update(Convocatoria, id, { isPublic, hasBank });
      await this.audit.record(tx, actor, 'convocatoria.publicity', {
        subjectId: id,
        details: { isPublic, hasBank },
      });
    });
  }

  delete(actor: Actor, id: number, seen?: Seen): Promise<void> {
    return this.db.transaction(async (tx) => {
      const convocatoria = await lockConvocatoria(tx, actor, id);
      const { stage, title } = convocatoria;
      if (stage !== 'borrador') {
        throw conflict('invalid_state', 'Una convocatoria publicada no se puede eliminar.');
      }
      await requireConvocatoriaSeen(tx, actor, convocatoria, seen);
      await this.files.drop(tx, { convocatoriaId: id });
      await tx.delete(ProjectType, { convocatoriaId: id });
      // A restore skips the numbers of a draft too, since it may have been published after the backup.
      await tx.delete(RegistryCounter, { convocatoriaId: id });
      await tx.delete(Convocatoria, id);
      await this.audit.record(tx, actor, 'convocatoria.delete', { subjectId: id, note: title });
    });
  }

  private windowOf(input: ConvocatoriaInputDto): Window {
    const faults = dateFaults(input);
    if (Object.keys(faults).length > 0) throw invalidFields(faults);
    const { opensOn, closesOn } = input;
    return {
      opensAt: opensOn ? startOfDay(opensOn, this.clock.zone) : null,
      closesAt: closesOn ? endOfDay(closesOn, this.clock.zone) : null,
    };
  }

  /** Teachers have been told the dates, and running terms were counted on the calendar. */
  private requireSameTerms(convocatoria: Convocatoria, input: ConvocatoriaInputDto): void {
    const [opensOn, closesOn] = [convocatoria.opensAt, convocatoria.closesAt].map(
      (at) => at && this.clock.dayOf(at),
    );
    if (
      opensOn !== input.opensOn ||
      closesOn !== input.closesOn ||
      convocatoria.calendarId !== input.calendarId
    ) {
      throw conflict(
        'locked',
        'Después de publicar, el plazo solo se puede ampliar o cerrar, y el calendario no cambia.',
      );
    }
  }
}

/** Evaluators have been told how they read, and until when. */
function requireSameEvaluation(convocatoria: Convocatoria, input: ConvocatoriaInputDto): void {
  if (input.blindReview !== convocatoria.blindReview) {
    throw conflict(
      'locked',
      'La revisión ciega no se puede activar ni desactivar con evaluaciones ya asignadas.',
    );
  }
  const [told, wanted] = [convocatoria.evaluationsDueOn, input.evaluationsDueOn];
  if (told && wanted && wanted < told) {
    throw invalidFields({
      evaluationsDueOn: 'Con evaluaciones ya asignadas, este día solo se puede retrasar.',
    });
  }
}
