import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { chosenReasons } from '#model/master-records/chosen-reasons';
import { onCase } from '#model/proyectos/project-case';
import { requireProjectSeen } from '#model/proyectos/project-stamp';
import { PROJECT_LIFECYCLE } from '#model/proyectos/project.lifecycle';
import { NoticesService } from '#notifications/notices.service';
import { FormalNotices } from '#official/notices/formal-notices.service';
import type { Actor } from '#platform/access/actor';
import { conflict } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import type { Seen } from '#platform/saves/seen';
import { versionOf } from '#proyectos/content/stored-content';
import { ProjectTransitions } from '#proyectos/project-transitions.service';
import { projectNews } from '#work/project-news';
import type { ExcludeProjectDto } from './admission.dto.js';

@Injectable()
export class AdmissionService {
  constructor(
    private readonly db: EntityManager,
    private readonly transitions: ProjectTransitions,
    private readonly notices: NoticesService,
    private readonly formal: FormalNotices,
  ) {}

  /** `reviewed` is the version that the coordinador read: its owner may have sent another since. */
  admit(actor: Actor, id: number, reviewed?: number, seen?: Seen): Promise<void> {
    return onCase(this.db, actor, id, async (tx, projectCase) => {
      refuseWith(PROJECT_LIFECYCLE.refusal('admitir', projectCase.facts));
      const { number } = await versionOf(tx, projectCase.project.versionInForceId);
      if (reviewed !== undefined && reviewed !== number)
        throw conflict(
          'stale_version',
          `El proyecto tiene ahora una versión ${number}: vuelve a abrirlo y revísala.`,
        );
      requireProjectSeen(actor, projectCase, seen);
      await this.transitions.apply(tx, actor, projectCase, 'admitir');
      const body = 'Tu solicitud cumple los requisitos y pasa a evaluación.';
      await this.notices.toAuthors(
        tx,
        actor,
        projectNews(projectCase.project, 'Proyecto admitido', body),
      );
    });
  }

  exclude(
    actor: Actor,
    id: number,
    { reasonIds, comment = '' }: ExcludeProjectDto,
    seen?: Seen,
  ): Promise<void> {
    return onCase(this.db, actor, id, async (tx, projectCase) => {
      refuseWith(PROJECT_LIFECYCLE.refusal('excluir', projectCase.facts));
      requireProjectSeen(actor, projectCase, seen);
      const reasons = (await chosenReasons(tx, 'exclusion', 'reasonIds', reasonIds)).map(
        ({ code, title, text }) => ({ code, title, text }),
      );
      const note = [...reasons.map(({ code, text }) => `${code}: ${text}`), comment]
        .filter(Boolean)
        .join('\n');
      await this.transitions.apply(tx, actor, projectCase, 'excluir', {
        columns: { exclusion: { reasons, comment } },
        note,
        details: { reasonIds },
      });
      await this.formal.serve(
        tx,
        actor,
        projectNews(projectCase.project, 'Proyecto excluido', note),
        { template: 'aviso_exclusion', values: { motivos: note } },
      );
    });
  }

  readmit(actor: Actor, id: number, reason: string, seen?: Seen): Promise<void> {
    return onCase(this.db, actor, id, async (tx, projectCase) => {
      refuseWith(PROJECT_LIFECYCLE.refusal('readmitir', projectCase.facts));
      requireProjectSeen(actor, projectCase, seen);
      await this.transitions.apply(tx, actor, projectCase, 'readmitir', {
        columns: { exclusion: null },
        note: reason,
      });
      const { endorsementGap } = projectCase.facts;
      const body = endorsementGap
        ? `Tu solicitud vuelve a la convocatoria, pendiente de admisión. ${endorsementGap} Motivo: ${reason}`
        : `Tu solicitud vuelve a la convocatoria, ya admitida. Motivo: ${reason}`;
      await this.formal.decision(
        tx,
        actor,
        projectNews(projectCase.project, 'Proyecto readmitido', body),
      );
    });
  }
}
