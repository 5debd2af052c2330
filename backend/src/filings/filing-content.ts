// A filing is a form with fields alone, so it borrows the application's rules, views and editors.
import type { EntityManager } from 'typeorm';
import { shownFields } from '#model/convocatorias/conditions';
import { answerFaults } from '#model/convocatorias/field-types';
import type { FormDefinition, FormSection } from '#model/convocatorias/form';
import type { Filing } from '#model/filings/filing.entity';
import { type Answers, emptyContent, type ProjectContent } from '#model/proyectos/content';
import { type Problem, type Target, withTargets } from '#model/proyectos/targets';
import { contentView } from '#proyectos/content/content-view';
import type { ContentDto } from '#proyectos/content/content.dto';
import type { FilingDto } from './filing.dto.js';

export function formOf(sections: FormSection[]): FormDefinition {
  return {
    sections,
    ...{ budgetSections: [], attachments: [], teamRoles: [] },
    ...{ maxAmount: 0, minPartnerCenters: 0, minPartnerCompanies: 0 },
  };
}

export function asContent(answers: Answers): ProjectContent {
  return { ...emptyContent(), answers };
}

/** `base`, with these targets and nothing else taken from `source`. */
export function withAnswers(base: Answers, source: Answers, targets: readonly Target[]): Answers {
  return withTargets(asContent(base), asContent(source), targets).answers;
}

export function answerProblems(form: FormDefinition, answers: Answers): Problem[] {
  return shownFields(form, answers).flatMap((field) =>
    answerFaults(field, answers[field.id]).map((fault): Problem => ({
      target: `field:${field.id}`,
      label: field.label,
      ...fault,
    })),
  );
}

export async function answersView(
  db: EntityManager,
  projectId: number,
  form: FormDefinition,
  answers: Answers,
): Promise<ContentDto> {
  const content = await contentView(db, projectId, form, asContent(answers));
  return {
    ...content,
    blocks: content.blocks.filter(({ parts }) => parts[0]?.target.startsWith('field:')),
  };
}

export async function toFilingDto(db: EntityManager, filing: Filing): Promise<FilingDto> {
  const { id, projectId, sentAt, late, form, answers } = filing;
  return { id, sentAt, late, form, content: await answersView(db, projectId, form, answers) };
}
