import type { EntityManager } from 'typeorm';
import { budgetInPots } from '#ejecucion/changes/budgets';
import { type Budget, sharesOf, spenderOf } from '#ejecucion/changes/moved-budget';
import { typePlanOf } from '#ejecucion/plan/stored-plan';
import { withAnswers } from '#filings/filing-content';
import type { FormDefinition } from '#model/convocatorias/form';
import { Filing } from '#model/filings/filing.entity';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import type { Answers } from '#model/proyectos/content';
import type { ProjectCase } from '#model/proyectos/project-case';
import { ACCEPTED_STATUSES } from '#model/proyectos/project.lifecycle';
import { Award } from '#model/resoluciones/award.entity';
import { SubsanacionItem, targetsOfItems } from '#model/subsanaciones/subsanacion.entity';
import { notFound } from '#platform/http/api-error';
import { requireSeen, type Seen, stampOf } from '#platform/saves/seen';
import { lineAmount } from '#platform/text/budget-totals';
import { namesIn } from '#proyectos/content/content-view';
import { versionOf } from '#proyectos/content/stored-content';
import { eligibleBudgetOf } from '#resoluciones/ranking/eligible-budget';
import type { Grant } from './balance.js';
import { centerOption, expensesField, justificationForm } from './justification-form.js';
import { BudgetedExpenseDto } from './justification.dto.js';

export interface JustificationCase {
  award: Award;
  grant: Grant;
  budgeted: BudgetedExpenseDto[];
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
  if (!ACCEPTED_STATUSES.includes(status)) throw notFound('ninguna justificación de ese proyecto');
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
  const budget = await budgetInPots(db, project);
  const grant: Grant = {
    awarded: award.amount,
    sections,
    budget,
    centers: await partsOf(db, award.amount, budget),
    struckConcepts: struck.map(({ concept }) => concept),
    convocatoriaOpensAt: convocatoria.opensAt,
    executionStartsOn: convocatoria.executionStartsOn,
    executionEndsOn: convocatoria.executionEndsOn,
  };
  return {
    ...{ award, filings, grant },
    budgeted: sections.flatMap(({ id }, index) =>
      lines
        .filter(({ sectionId }) => sectionId === id)
        .map((line) => ({
          fieldId: expensesField(index),
          concept: line.concept,
          amount: lineAmount(line),
          center: centerOption(spenderOf(version, line)),
        })),
    ),
    form:
      report?.form ??
      justificationForm((await typePlanOf(db, project.projectTypeId)).finalSections, grant),
    inForce:
      report &&
      corrections.reduce((corrected, { answers, subsanacionId }) => {
        const items = accepted.filter((item) => item.subsanacionId === subsanacionId);
        return withAnswers(corrected, answers, targetsOfItems(items));
      }, report.answers),
  };
}

async function partsOf(
  db: EntityManager,
  awarded: number,
  budget: Budget,
): Promise<Grant['centers']> {
  const names = await namesIn(db, EducationalCenter, budget.centerIds);
  const shares = sharesOf(awarded, budget);
  return budget.centerIds.map((id, index) => ({
    id,
    name: names.get(id) ?? '',
    awarded: shares[index] ?? 0,
  }));
}

/** What a decision on a final report rests on: the award and its parts, each sending, what counts of them, and who reviews it. */
export function justificationStamp(
  { project: { status, reviewerId }, facts }: ProjectCase,
  { grant, filings, inForce }: JustificationCase,
): string {
  const reviewer = facts.isOwn ? null : reviewerId;
  return stampOf([status, grant.centers, filings.map(({ id }) => id), inForce, reviewer]);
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
