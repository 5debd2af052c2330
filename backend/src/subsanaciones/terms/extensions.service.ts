import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { loadCalendars } from '#deadlines/calendars';
import { lengthened } from '#deadlines/notified-term';
import { impartialStaffIds } from '#model/proyectos/project.scope';
import { type Extension, Subsanacion } from '#model/subsanaciones/subsanacion.entity';
import { NoticesService } from '#notifications/notices.service';
import { NoticeOpenings } from '#official/notices/openings.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { spelledOut } from '#platform/clock/days';
import { invalidFields } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { countedWorkingDays } from '#platform/text/spanish';
import { ownerNews, subsanacionTermKey } from '#subsanaciones/subsanacion-news';
import { SubsanacionTransitions } from '#subsanaciones/subsanacion-transitions.service';
import { longestExtension, unlessAskable, unlessDecidable } from './extension-rules.js';
import type { AskExtensionDto, DecideExtensionDto } from './extension.dto.js';

@Injectable()
export class ExtensionsService {
  constructor(
    private readonly db: EntityManager,
    private readonly transitions: SubsanacionTransitions,
    private readonly notices: NoticesService,
    private readonly openings: NoticeOpenings,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  /** Staff are told at once: the next digest might come after the term has ended. */
  ask(actor: Actor, id: number, { workingDays, reason }: AskExtensionDto): Promise<void> {
    return this.db.transaction(async (tx) => {
      const { subsanacion, facts } = await this.transitions.lock(tx, actor, id);
      const { project, projectId } = subsanacion;
      refuseWith(unlessAskable(subsanacion, project.convocatoria, facts));
      if (workingDays > longestExtension(subsanacion)) {
        throw invalidFields({
          workingDays: `La ampliación no puede superar la mitad del plazo: ${countedWorkingDays(longestExtension(subsanacion))}.`,
        });
      }

      await this.openings.actedOn(tx, actor, projectId, subsanacionTermKey(id), { tells: true });
      const { deadline } = await tx.findOneByOrFail(Subsanacion, { id });
      await tx.update(Subsanacion, id, {
        extension: { status: 'solicitada', workingDays, reason },
      });
      const note = `${countedWorkingDays(workingDays)}. Motivo: ${reason}`;
      await this.audit.record(tx, actor, 'subsanacion.ask-extension', {
        subjectId: id,
        projectId,
        note,
      });
      const body = `Piden ${note}\nHay que decidir antes del ${spelledOut(deadline, this.clock.zone)}.`;
      await this.notices.notify(tx, actor.at, await impartialStaffIds(tx, project), {
        ...ownerNews(id, project, 'Ampliación de plazo por decidir', body),
        role: 'coordinador',
      });
    });
  }

  decide(actor: Actor, id: number, { granted, reason }: DecideExtensionDto): Promise<void> {
    return this.db.transaction(async (tx) => {
      const { subsanacion, facts } = await this.transitions.lock(tx, actor, id);
      refuseWith(unlessDecidable(subsanacion, facts));
      if (!granted && !reason) throw invalidFields({ reason: 'Explica por qué no se concede.' });

      const { project, projectId } = subsanacion;
      const extension = subsanacion.extension as Extension;
      const term = granted
        ? lengthened(
            subsanacion,
            extension.workingDays,
            (await loadCalendars(tx))(project.convocatoria.calendarId),
            this.clock.zone,
          )
        : undefined;
      await tx.update(Subsanacion, id, {
        ...term,
        extension: {
          ...extension,
          status: granted ? 'concedida' : 'denegada',
          answer: reason || undefined,
        },
      });

      const note = `El plazo termina el ${spelledOut((term ?? subsanacion).deadline, this.clock.zone)}.${reason ? ` Motivo: ${reason}` : ''}`;
      await this.audit.record(
        tx,
        actor,
        granted ? 'subsanacion.grant-extension' : 'subsanacion.deny-extension',
        { subjectId: id, projectId, note },
      );
      const news = ownerNews(
        id,
        project,
        granted ? 'Ampliación concedida' : 'Ampliación denegada',
        note,
      );
      await this.notices.toAuthors(tx, actor, news);
    });
  }
}
