// A target names one part of a project's content. Problems, locks and subsanaciones all use it.
import { isDeepStrictEqual } from 'node:util';
import { fieldsOf, type FormDefinition } from '../convocatorias/form.js';
import { contentOf, type ProjectContent } from './content.js';

export type Target = 'title' | 'center' | 'families' | `field:${string}` | `budget:${string}`;

export interface LabelledTarget {
  target: Target;
  label: string;
}

/** `budget` stands for the budget as a whole. */
export interface Problem {
  target: Target | 'budget';
  label: string;
  message: string;
}

/** In the order of the form. */
export function targetsOf(form: FormDefinition): LabelledTarget[] {
  return [
    { target: 'title', label: 'Título' },
    { target: 'center', label: 'Centro coordinador' },
    { target: 'families', label: 'Familias profesionales' },
    ...fieldsOf(form).map(({ id, label }) => ({ target: `field:${id}` as const, label })),
    ...form.budgetSections.map(({ id, title }) => ({
      target: `budget:${id}` as const,
      label: `Presupuesto: ${title}`,
    })),
  ];
}

/** The centre and the families decide conflicts and assignment, so a subsanación cannot change them. */
export function correctableTargetsOf(form: FormDefinition): LabelledTarget[] {
  return targetsOf(form).filter(({ target }) => target !== 'center' && target !== 'families');
}

function idIn(target: Target): string {
  return target.slice(target.indexOf(':') + 1);
}

function valueAt(content: ProjectContent, target: Target): unknown {
  if (target === 'title') return content.title;
  if (target === 'center') return content.centerId;
  if (target === 'families') return content.familyIds;
  if (target.startsWith('field:')) return content.answers[idIn(target)];
  return content.budget.filter((line) => line.sectionId === idIn(target));
}

export function changedTargets(
  form: FormDefinition,
  before: ProjectContent,
  after: ProjectContent,
): LabelledTarget[] {
  return targetsOf(form).filter(
    ({ target }) => !isDeepStrictEqual(valueAt(before, target), valueAt(after, target)),
  );
}

/** `base`, with these targets and nothing else taken from `source`. */
export function withTargets(
  base: ProjectContent,
  source: ProjectContent,
  targets: readonly Target[],
): ProjectContent {
  const result = { ...contentOf(base), answers: { ...base.answers } };
  for (const target of targets) {
    const id = idIn(target);
    if (target === 'title') result.title = source.title;
    else if (target === 'center') result.centerId = source.centerId;
    else if (target === 'families') result.familyIds = source.familyIds;
    else if (target.startsWith('field:')) {
      const answer = source.answers[id];
      if (answer === undefined) delete result.answers[id];
      else result.answers[id] = answer;
    } else {
      result.budget = [
        ...result.budget.filter((line) => line.sectionId !== id),
        ...source.budget.filter((line) => line.sectionId === id),
      ];
    }
  }
  return result;
}
