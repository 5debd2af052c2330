import { Injectable } from '@nestjs/common';
import { EntityManager, IsNull, Not } from 'typeorm';
import { toFilingDto } from '#filings/filing-content';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import type { ProjectTerm } from '#model/deadlines/project-term.entity';
import { owedTermsIn } from '#model/deadlines/project-term.scope';
import { casesOf, type ProjectCase } from '#model/proyectos/project-case';
import { PROJECT_LIFECYCLE } from '#model/proyectos/project.lifecycle';
import { unlessAuthor, unlessInCharge } from '#model/proyectos/project.rules';
import { submittedIn } from '#model/proyectos/project.scope';
import { Alegacion } from '#model/resoluciones/alegacion.entity';
import { ALEGACION_LIFECYCLE, type AlegacionFacts } from '#model/resoluciones/alegacion.lifecycle';
import type { Actor } from '#platform/access/actor';
import { asAction } from '#platform/lifecycle/lifecycle';
import { stampOf } from '#platform/saves/seen';
import { toProjectRef } from '#proyectos/project-views.service';
import { ProjectTerms } from '#work/project-terms.service';
import type {
  AlegacionDetailDto,
  AlegacionDto,
  AlegacionEffect,
  CallAlegacionesDto,
} from './alegacion.dto.js';

export function alegacionFacts(
  actor: Actor,
  { status }: Alegacion,
  { facts }: ProjectCase,
  term: ProjectTerm | null,
): AlegacionFacts {
  const { parties, isOwn, convocatoriaStatus } = facts;
  const overdue = term !== null && actor.at > term.deadline;
  return { status, parties, isOwn, convocatoriaStatus, overdue, projectStatus: facts.status };
}

/** A corrected list hands an unused alegación on, and nobody waives it on a list that they have not read. */
export function alegacionStamp({ id, listId }: Alegacion): string {
  return stampOf([id, listId]);
}

export function effectsFor({ project, facts }: ProjectCase): AlegacionEffect[] {
  if (facts.status === 'admitido')
    return project.projectType.hasMerits
      ? ['reabrir', 'revisar_meritos', 'revisar_todo']
      : ['reabrir'];
  return PROJECT_LIFECYCLE.refusal('readmitir', facts) ? [] : ['readmitir'];
}

@Injectable()
export class AlegacionViews {
  constructor(
    private readonly db: EntityManager,
    private readonly terms: ProjectTerms,
  ) {}

  async ofConvocatoria(actor: Actor, convocatoriaId: number): Promise<CallAlegacionesDto> {
    const { db } = this;
    const { calendarId } = await visibleConvocatoria(db, actor, convocatoriaId);
    const inConvocatoria = { project: { convocatoriaId } };
    const sent = await db.find(Alegacion, {
      where: { ...inConvocatoria, filingId: Not(IsNull()) },
      relations: { filing: true },
      order: { filingId: 'ASC' },
    });
    const cases = await casesOf(db, actor, await submittedIn(db, convocatoriaId));
    const caseOf = new Map(cases.map((projectCase) => [projectCase.project.id, projectCase]));
    const silent = await owedTermsIn(db, convocatoriaId, ['alegacion']);
    const describe = await this.terms.describer(db, actor.at);
    return {
      items: sent
        .sort((a, b) => Number(a.answer !== null) - Number(b.answer !== null))
        .map((alegacion) =>
          summaryOf(actor, alegacion, caseOf.get(alegacion.projectId) as ProjectCase, null),
        ),
      waived: await db.countBy(Alegacion, { ...inConvocatoria, status: 'renunciada' }),
      silent: silent.length,
      term: silent[0] ? describe(silent[0], calendarId) : null,
    };
  }

  /** Newest first. A project has several only if the provisional list was corrected. */
  async ofProject(
    db: EntityManager,
    actor: Actor,
    projectCase: ProjectCase,
  ): Promise<AlegacionDetailDto[]> {
    const { id: projectId, convocatoria } = projectCase.project;
    const alegaciones = await db.find(Alegacion, {
      where: { projectId },
      relations: { filing: true },
      order: { id: 'DESC' },
    });
    const term = await this.terms.of(db, projectId, 'alegacion');
    const describe = await this.terms.describer(db, actor.at);
    const views: AlegacionDetailDto[] = [];
    for (const alegacion of alegaciones) {
      const summary = summaryOf(actor, alegacion, projectCase, term);
      views.push({
        ...summary,
        term:
          term && alegacion.status === 'abierta' ? describe(term, convocatoria.calendarId) : null,
        filing: alegacion.filing && (await toFilingDto(db, alegacion.filing)),
        effects: summary.actions.answer?.allowed ? effectsFor(projectCase) : [],
      });
    }
    return views;
  }
}

function summaryOf(
  actor: Actor,
  alegacion: Alegacion,
  projectCase: ProjectCase,
  term: ProjectTerm | null,
): AlegacionDto {
  const { id, status, filing, answer, answeredAt } = alegacion;
  const facts = alegacionFacts(actor, alegacion, projectCase, term);
  const writes = status === 'abierta' && !unlessAuthor(projectCase.facts);
  return {
    ...{ id, status, answer, answeredAt },
    project: toProjectRef(actor, projectCase.project),
    term: null,
    stamp: alegacionStamp(alegacion),
    sentAt: filing?.sentAt ?? null,
    actions: {
      write: writes
        ? asAction(ALEGACION_LIFECYCLE.refusal('presentar', { ...facts, parties: ['owner'] }))
        : undefined,
      send:
        ALEGACION_LIFECYCLE.action('presentar', facts) ??
        (writes ? asAction(unlessInCharge(projectCase.facts)) : undefined),
      waive: ALEGACION_LIFECYCLE.action('renunciar', facts),
      answer: ALEGACION_LIFECYCLE.action('responder', facts),
    },
  };
}
