import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { RevisionsService } from '#evaluations/revisions.service';
import { MeritValidations } from '#merits/validation.service';
import { lockCase, type ProjectCase } from '#model/proyectos/project-case';
import { Alegacion } from '#model/resoluciones/alegacion.entity';
import { ALEGACION_LIFECYCLE } from '#model/resoluciones/alegacion.lifecycle';
import { FormalNotices } from '#official/notices/formal-notices.service';
import type { Actor } from '#platform/access/actor';
import { found, invalidFields } from '#platform/http/api-error';
import { ProjectTransitions } from '#proyectos/project-transitions.service';
import { resultNews } from '#resoluciones/news';
import { alegacionFacts, effectsFor } from './alegacion-views.service.js';
import type { AlegacionEffect, AnswerAlegacionDto } from './alegacion.dto.js';

const EFFECT_WORDS: Record<AlegacionEffect, string> = {
  readmitir: 'El proyecto queda readmitido y pasa a evaluación.',
  reabrir: 'Se revisará la evaluación del proyecto.',
  revisar_meritos: 'Se revisarán los méritos del proyecto.',
  revisar_todo: 'Se revisarán la evaluación y los méritos del proyecto.',
};

@Injectable()
export class AlegacionAnswers {
  constructor(
    private readonly db: EntityManager,
    private readonly projects: ProjectTransitions,
    private readonly revisions: RevisionsService,
    private readonly merits: MeritValidations,
    private readonly formal: FormalNotices,
    private readonly audit: AuditService,
  ) {}

  /** Returns its project's id. An upheld one opens no new term. */
  answer(actor: Actor, id: number, input: AnswerAlegacionDto): Promise<number> {
    const { upheld, answer, effect } = input;
    return this.db.transaction(async (tx) => {
      const { projectId } = found(await tx.findOneBy(Alegacion, { id }), 'la alegación');
      const projectCase = await lockCase(tx, actor, projectId);
      const facts = alegacionFacts(
        actor,
        await tx.findOneByOrFail(Alegacion, { id }),
        projectCase,
        null,
      );
      const status = ALEGACION_LIFECYCLE.next(
        'responder',
        facts,
        upheld ? 'estimada' : 'desestimada',
      );
      await tx.update(Alegacion, id, { status, answer, answeredAt: actor.at });
      await this.audit.record(tx, actor, 'alegacion.responder', {
        subjectId: id,
        projectId,
        note: `${upheld ? 'Estimada' : 'Desestimada'}. ${answer}`,
      });
      if (effect) await this.bringAbout(tx, actor, projectCase, effect, input);

      const { project } = projectCase;
      const body = [
        answer,
        effect === 'readmitir' && project.endorsementGap
          ? `El proyecto vuelve a la convocatoria, pendiente de admisión. ${project.endorsementGap}`
          : effect && EFFECT_WORDS[effect],
        'El resultado figurará en la resolución definitiva.',
      ];
      const news = resultNews(project, `Alegación ${status}`, body.filter(Boolean).join('\n\n'));
      await this.formal.decision(tx, actor, news);
      return projectId;
    });
  }

  private async bringAbout(
    tx: EntityManager,
    actor: Actor,
    projectCase: ProjectCase,
    effect: AlegacionEffect,
    { upheld, evaluatorNote }: AnswerAlegacionDto,
  ): Promise<void> {
    if (!upheld)
      throw invalidFields({ effect: 'Una alegación desestimada no cambia nada del proyecto.' });
    if (!effectsFor(projectCase).includes(effect))
      throw invalidFields({ effect: 'Eso no se puede hacer con el proyecto en su estado actual.' });
    if (effect === 'readmitir')
      return this.projects.apply(tx, actor, projectCase, 'readmitir', {
        columns: { exclusion: null },
        note: 'Se ha estimado su alegación.',
      });

    if (effect !== 'reabrir') await this.merits.reopen(tx, actor, projectCase.project.id);
    if (effect === 'revisar_meritos') return;
    if (!evaluatorNote)
      throw invalidFields({ evaluatorNote: 'Escribe qué deben revisar quienes lo evaluaron.' });
    await this.revisions.reopenAll(tx, actor, projectCase.project.id, evaluatorNote);
  }
}
