import { budgetProblems } from '#convocatorias/forms/budget';
import { shownFields } from '#model/convocatorias/conditions';
import { answerFaults } from '#model/convocatorias/field-types';
import type { FormDefinition } from '#model/convocatorias/form';
import { contentOf, formFor, type ProjectContent } from '#model/proyectos/content';
import { type Fault, type Problem, type Target, targetsOf } from '#model/proyectos/targets';
import { incomplete } from '#platform/http/api-error';
import { LIMITS } from '#platform/limits';
import { characterCount, listed } from '#platform/text/spanish';
import { cleaned } from '#platform/text/tidy';
import { attachmentFaults, partnerFaults, spenderFaults, teamFaults } from './people-rules.js';

/** A submitted version, with its form. */
type Accepted = ProjectContent & { formVersion: { definition: FormDefinition } };

/**
 * All that still blocks submission, in the order of the form. A correction starts from a version
 * that was `accepted`, and is not held up by what today's rules would find in that one.
 */
export function problemsOf(
  form: FormDefinition,
  content: ProjectContent,
  accepted?: Accepted,
): Problem[] {
  const problems = allProblemsOf(form, content);
  if (!accepted || problems.length === 0) return problems;
  // The rules on people follow the type's current form, which may ask for more than the project's did.
  const inherited = [
    ...allProblemsOf(accepted.formVersion.definition, accepted),
    ...allProblemsOf(form, accepted).filter(
      ({ target }) => target === 'team' || target === 'partners',
    ),
  ];
  return problems.filter(
    (problem) =>
      !inherited.some(
        (old) =>
          old.target === problem.target &&
          old.label === problem.label &&
          old.message === problem.message,
      ),
  );
}

function allProblemsOf(definition: FormDefinition, stored: ProjectContent): Problem[] {
  const content = cleaned(contentOf(stored));
  const form = formFor(definition, content);
  const faults = new Map<Target, Fault[]>([
    ['title', titleFaults(content.title)],
    ['center', content.centerId === null ? [{ message: 'Elige el centro.' }] : []],
    ['families', content.familyIds.length === 0 ? [{ message: 'Elige al menos una.' }] : []],
    ['team', teamFaults(form, content)],
    ['partners', partnerFaults(form, content)],
  ]);
  for (const field of shownFields(form, content.answers))
    faults.set(`field:${field.id}`, answerFaults(field, content.answers[field.id]));
  for (const { id } of form.budgetSections) faults.set(`budget:${id}`, spenderFaults(id, content));
  for (const attachment of form.attachments)
    faults.set(`attachment:${attachment.id}`, attachmentFaults(attachment, content));

  const problems = targetsOf(form).flatMap(({ target, label }) =>
    (faults.get(target) ?? []).map((fault) => ({ target, label, ...fault })),
  );
  const isDocument = ({ target }: Problem): boolean => target.startsWith('attachment:');
  return [
    ...problems.filter((problem) => !isDocument(problem)),
    ...budgetProblems(form, content.budget, content.partners),
    ...problems.filter(isDocument),
  ];
}

function titleFaults(title: string): Fault[] {
  if (title.trim() === '') return [{ message: 'Escribe el título del proyecto.' }];
  const length = characterCount(title);
  return length <= LIMITS.titleCharacters
    ? []
    : [{ message: `Tiene ${length} caracteres y el máximo es ${LIMITS.titleCharacters}.` }];
}

export function requireComplete(
  form: FormDefinition,
  content: ProjectContent,
  accepted?: Accepted,
): void {
  requireNoProblems(problemsOf(form, content, accepted));
}

export function requireNoProblems(problems: readonly Problem[]): void {
  if (problems.length === 0) return;
  const labels = [...new Set(problems.map(({ label }) => `«${label}»`))];
  throw incomplete(
    `Antes de enviar, revisa ${listed(labels)}.`,
    Object.fromEntries(problems.toReversed().map(({ target, message }) => [target, message])),
  );
}

/** The share of the required parts that have no problem. The budget counts as one part. */
export function progressOf(form: FormDefinition, content: ProjectContent): number {
  const failing = new Set(
    problemsOf(form, content).map(({ target }) => target.replace(/^budget:.*/, 'budget')),
  );
  const parts = new Set([
    ...['title', 'center', 'families'],
    ...(form.limits?.noMoney ? [] : ['budget']),
    ...shownFields(form, content.answers)
      .filter(({ required }) => required)
      .map(({ id }) => `field:${id}`),
    ...form.attachments
      .filter(({ required, perPartner }) => required && !perPartner)
      .map(({ id }) => `attachment:${id}`),
    ...failing,
  ]);
  return Math.floor((100 * (parts.size - failing.size)) / parts.size);
}
