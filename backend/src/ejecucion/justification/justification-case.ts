import type { EntityManager } from 'typeorm';
import { withAnswers } from '#filings/filing-content';
import type { FormDefinition } from '#model/convocatorias/form';
import { Filing } from '#model/filings/filing.entity';
import type { Answers } from '#model/proyectos/content';
import type { ProjectCase } from '#model/proyectos/project-case';
import type { ProjectStatus } from '#model/proyectos/project.lifecycle';
import { Award } from '#model/resoluciones/award.entity';
import { SubsanacionItem, targetsOfItems } from '#model/subsanaciones/subsanacion.entity';
import { notFound } from '#platform/http/api-error';
import { requireSeen, type Seen, stampOf } from '#platform/saves/seen';
import { versionOf } from '#proyectos/content/stored-content';
import { eligibleBudgetOf } from '#resoluciones/ranking/eligible-budget';
import type { Grant } from './balance.js';
import { justificationForm } from './justification-form.js';

const JUSTIFYING: readonly ProjectStatus[] = ['aceptado', 'justificado', 'cerrado', 'incumplido'];

export interface JustificationCase {
  award: Award;
  grant: Grant;
  form: FormDefinition;
  /** The final report and each answer to a subsanación on it, oldest first. None until it is sent. */
  filings: Filing[];
  /** The report, with the accepted parts of those answers. */
  inForce: Answers | undefined;
}

export async function justificationOf(
  db: EntityManager,
  { project }: ProjectCase,
): Promise<JustificationCase> {
  const { id: projectId, status, convocatoria } = project;
  if (!JUSTIFYING.includes(status)) throw notFound('ninguna justificación de ese proyecto');
  const award = await db.findOneByOrFail(Award, { projectId });
  const version = await versionOf(db, project.versionInForceId);
  // A project that was approved with no funding reports its work, and no expenses.
  const sections = award.amount > 0 ? version.formVersion.definition.budgetSections : [];

  // A rectification sends a project back to acceptance, and it then justifies afresh.
  const all =
    status === 'aceptado'
      ? []
      : await db.find(Filing, {
          where: { projectId, kind: 'justificacion' },
          order: { id: 'ASC' },
        });
  const filings = all.slice(all.findLastIndex(({ subsanacionId }) => subsanacionId === null));
  const accepted = await db.findBy(SubsanacionItem, {
    subsanacion: { projectId, kind: 'justificacion' },
    accepted: true,
  });
  const [report, ...corrections] = filings;
  const { lines } = await eligibleBudgetOf(db, version);
  const { struck } = await eligibleBudgetOf(db, await versionOf(db, award.versionId));
  return {
    ...{ award, filings },
    grant: {
      awarded: award.amount,
      sections,
      lines,
      struckConcepts: struck.map(({ concept }) => concept),
      convocatoriaOpensAt: convocatoria.opensAt,
      executionStartsOn: convocatoria.executionStartsOn,
      executionEndsOn: convocatoria.executionEndsOn,
    },
    form: report?.form ?? justificationForm(sections),
    inForce:
      report &&
      corrections.reduce((corrected, { answers, subsanacionId }) => {
        const items = accepted.filter((item) => item.subsanacionId === subsanacionId);
        return withAnswers(corrected, answers, targetsOfItems(items));
      }, report.answers),
  };
}

/** What a decision on a final report rests on: the award, each sending, what counts of them, and who reviews it. */
export function justificationStamp(
  { project: { status, reviewerId }, facts }: ProjectCase,
  { award, filings, inForce }: JustificationCase,
): string {
  const reviewer = facts.isOwn ? null : reviewerId;
  return stampOf([status, award.amount, filings.map(({ id }) => id), inForce, reviewer]);
}

export async function requireSeenJustification(
  db: EntityManager,
  projectCase: ProjectCase,
  seen: Seen,
): Promise<JustificationCase> {
  const justification = await justificationOf(db, projectCase);
  requireSeen(seen, justificationStamp(projectCase, justification), 'La justificación');
  return justification;
}
