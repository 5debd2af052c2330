import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { chosenReasons } from '#model/master-records/chosen-reasons';
import { onCase, type ProjectCase } from '#model/proyectos/project-case';
import { requireProjectSeen } from '#model/proyectos/project-stamp';
import { PROJECT_LIFECYCLE } from '#model/proyectos/project.lifecycle';
import { NoticesService } from '#notifications/notices.service';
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
  ) {}

  /** `reviewed` is the version that the coordinador read: its owner may have sent another since. */
  admit(actor: Actor, id: number, reviewed?: number, seen?: Seen): Promise<void> {
    return this.decide(actor, id, 'Proyecto admitido', async (tx, projectCase) => {
      refuseWith(PROJECT_LIFECYCLE.refusal('admitir', projectCase.facts));
      const { number } = await versionOf(tx, projectCase.project.versionInForceId);
      if (reviewed !== undefined && reviewed !== number)
        throw conflict(
          'stale_version',
          `El proyecto tiene ahora una versión ${number}: vuelve a abrirlo y revísala.`,
        );
      requireProjectSeen(actor, projectCase, seen);
      await this.transitions.apply(tx, actor, projectCase, 'admitir');
      return 'Tu solicitud cumple los requisitos y pasa a evaluación.';
    });
  }

  exclude(
    actor: Actor,
    id: number,
    { reasonIds, comment = '' }: ExcludeProjectDto,
    seen?: Seen,
  ): Promise<void> {
    return this.decide(actor, id, 'Proyecto excluido', async (tx, projectCase) => {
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
      return `Tu solicitud queda fuera de la convocatoria por estos motivos:\n${note}`;
    });
  }

  readmit(actor: Actor, id: number, reason: string, seen?: Seen): Promise<void> {
    return this.decide(actor, id, 'Proyecto readmitido', async (tx, projectCase) => {
      refuseWith(PROJECT_LIFECYCLE.refusal('readmitir', projectCase.facts));
      requireProjectSeen(actor, projectCase, seen);
      await this.transitions.apply(tx, actor, projectCase, 'readmitir', {
        columns: { exclusion: null },
        note: reason,
      });
      const { endorsementGap } = projectCase.facts;
      return endorsementGap
        ? `Tu solicitud vuelve a la convocatoria, pendiente de admisión. ${endorsementGap} Motivo: ${reason}`
        : `Tu solicitud vuelve a la convocatoria, ya admitida. Motivo: ${reason}`;
    });
  }

  /** `work` answers with what the authors are told. */
  private decide(
    actor: Actor,
    id: number,
    subject: string,
    work: (tx: EntityManager, projectCase: ProjectCase) => Promise<string>,
  ): Promise<void> {
    return onCase(this.db, actor, id, async (tx, projectCase) => {
      const body = await work(tx, projectCase);
      await this.notices.toAuthors(tx, actor, projectNews(projectCase.project, subject, body));
    });
  }
}
