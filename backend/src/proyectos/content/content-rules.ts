import { isDeepStrictEqual } from 'node:util';
import { answerFault, isAnswered } from '../../convocatorias/forms/answers.js';
import { budgetProblems } from '../../convocatorias/forms/budget.js';
import { fieldsOf, type FormDefinition } from '../../model/convocatorias/form.js';
import { contentOf, type ProjectContent } from '../../model/proyectos/content.js';
import type { Problem } from '../../model/proyectos/targets.js';
import { incomplete } from '../../platform/http/api-error.js';
import { isId } from '../../platform/http/input.decorators.js';
import { characterCount } from '../../platform/text/spanish.js';

export const TITLE_CHARACTERS = 200;

/** All that still blocks submission, in the order of the form. */
export function problemsOf(form: FormDefinition, content: ProjectContent): Problem[] {
  const problems: Problem[] = [];
  const note = (
    target: Problem['target'],
    label: string,
    message: string | false | undefined,
  ): void => {
    if (message) problems.push({ target, label, message });
  };
  note('title', 'Título', titleFault(content.title));
  note('center', 'Centro coordinador', content.centerId === null && 'Elige el centro.');
  note(
    'families',
    'Familias profesionales',
    content.familyIds.length === 0 && 'Elige al menos una.',
  );
  for (const field of fieldsOf(form)) {
    note(`field:${field.id}`, field.label, answerFault(field, content.answers[field.id]));
  }
  return [...problems, ...budgetProblems(form, content.budget)];
}

function titleFault(title: string): string | undefined {
  if (title.trim() === '') return 'Escribe el título del proyecto.';
  const length = characterCount(title);
  if (length <= TITLE_CHARACTERS) return undefined;
  return `Tiene ${length} caracteres y el máximo es ${TITLE_CHARACTERS}.`;
}

export function requireComplete(form: FormDefinition, content: ProjectContent): void {
  const problems = problemsOf(form, content);
  if (problems.length === 0) return;
  const labels = [...new Set(problems.map(({ label }) => `«${label}»`))];
  throw incomplete(
    `Antes de enviar, revisa ${new Intl.ListFormat('es').format(labels)}.`,
    Object.fromEntries(problems.toReversed().map(({ target, message }) => [target, message])),
  );
}

/** The share of the required parts that have no problem. The budget counts as one part. */
export function progressOf(form: FormDefinition, content: ProjectContent): number {
  const failing = new Set(
    problemsOf(form, content).map(({ target }) => target.replace(/^budget:.*/, 'budget')),
  );
  const required = fieldsOf(form).filter((field) => field.required);
  const parts = new Set([
    'title',
    'center',
    'families',
    'budget',
    ...required.map(({ id }) => `field:${id}`),
    ...failing,
  ]);
  return Math.floor((100 * (parts.size - failing.size)) / parts.size);
}

/** What a submission holds: nothing blank, nothing that the form no longer asks, in the form's order. */
export function submittable(form: FormDefinition, content: ProjectContent): ProjectContent {
  const answers = fieldsOf(form).flatMap(({ id }) => {
    const answer = content.answers[id];
    return isAnswered(answer) ? [[id, answer] as const] : [];
  });
  return {
    title: content.title.trim(),
    centerId: content.centerId,
    familyIds: content.familyIds,
    answers: Object.fromEntries(answers),
    budget: form.budgetSections.flatMap(({ id }) =>
      content.budget.filter((line) => line.sectionId === id),
    ),
  };
}

/** Whether submitting the content would change a submitted version. */
export function differsFrom(
  form: FormDefinition,
  content: ProjectContent,
  submitted: ProjectContent,
): boolean {
  return !isDeepStrictEqual(submittable(form, content), contentOf(submitted));
}

export function fileIdsOf(
  form: FormDefinition,
  { answers }: Pick<ProjectContent, 'answers'>,
): number[] {
  const fields = fieldsOf(form).filter(({ type }) => type === 'file');
  return [...new Set(fields.map(({ id }) => answers[id]).filter(isId))];
}
