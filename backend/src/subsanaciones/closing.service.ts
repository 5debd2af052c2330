import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { readCase } from '#model/proyectos/project-case';
import { hasTrait } from '#model/subsanaciones/subsanacion-kinds';
import { NoticesService } from '#notifications/notices.service';
import { FormalNotices } from '#official/notices/formal-notices.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { spelledOut } from '#platform/clock/days';
import { ProjectTransitions } from '#proyectos/project-transitions.service';
import { ownerNews } from './subsanacion-news.js';
import { SubsanacionTransitions } from './subsanacion-transitions.service.js';

/** The ways in which a subsanación ends with no answer. It keeps its text. */
@Injectable()
export class ClosingService {
  constructor(
    private readonly db: EntityManager,
    private readonly transitions: SubsanacionTransitions,
    private readonly projects: ProjectTransitions,
    private readonly notices: NoticesService,
    private readonly formal: FormalNotices,
    private readonly clock: Clock,
  ) {}

  cancel(actor: Actor, id: number, reason: string): Promise<void> {
    return this.db.transaction(async (tx) => {
      const locked = await this.transitions.lock(tx, actor, id);
      await this.transitions.close(tx, actor, locked, 'cancelar', reason);
      const { project } = locked.subsanacion;
      const news = ownerNews(
        id,
        project,
        'Subsanación cancelada',
        `Ya no tienes que responder. Motivo: ${reason}`,
      );
      await this.notices.toAuthors(tx, actor, news);
    });
  }

  /** One express decision, never a job's: the subsanación is `vencida`, and an application `desistido`. */
  expire(actor: Actor, id: number): Promise<void> {
    return this.db.transaction(async (tx) => {
      const locked = await this.transitions.lock(tx, actor, id);
      const { project, deadline } = locked.subsanacion;
      const note = `El plazo para subsanar terminó sin respuesta el ${spelledOut(deadline, this.clock.zone)}.`;
      await this.transitions.close(tx, actor, locked, 'declarar_vencida', note);
      if (!hasTrait(locked.subsanacion, 'isOfAdmission')) {
        const news = ownerNews(
          id,
          project,
          'Subsanación vencida',
          `${note} Cuenta lo que habías presentado antes.`,
        );
        return this.formal.decision(tx, actor, news);
      }
      await this.projects.apply(
        tx,
        actor,
        await readCase(tx, actor, project.id),
        'declarar_desistido',
      );
      const news = ownerNews(
        id,
        project,
        'Solicitud desistida',
        `${note} La coordinación da la solicitud por desistida.`,
      );
      await this.formal.decision(tx, actor, news);
    });
  }
}
