// A target names one part of a project's content. Problems, locks and subsanaciones all use it.
import { dependentsOf, shownFields } from '#model/convocatorias/conditions';
import { fieldsOf, type FormDefinition } from '#model/convocatorias/form';
import { readsTheSame } from '#platform/text/same-text';
import { contentOf, formFor, type ProjectContent, withPlainAddresses } from './content.js';

const OWN_PARTS = {
  title: 'title',
  center: 'centerId',
  families: 'familyIds',
  team: 'team',
  partners: 'partners',
} as const;
type OwnTarget = keyof typeof OWN_PARTS;

export type Target = OwnTarget | `field:${string}` | `budget:${string}` | `attachment:${string}`;

export const OWN_LABELS: Record<OwnTarget, string> = {
  title: 'Título',
  center: 'Centro coordinador',
  families: 'Familias profesionales',
  team: 'Equipo',
  partners: 'Centros y empresas socios',
};

export interface LabelledTarget {
  target: Target;
  label: string;
}

/** Where in a list a fault is, so that the browser can show it there. */
export interface Place {
  /** The id of a table's row, a member, a partner or a budget line. */
  entryId: string;
  /** The ids of the row's columns that are at fault, or the names of the entry's properties. */
  inputs: string[];
  /** The fault's message without the words that say where it is. */
  message: string;
}

export interface Fault {
  message: string;
  place?: Place;
  /** It passes a limit, so it is wrong already and not merely unfinished. */
  exceeds?: boolean;
}

/** A fault with the part that it is in. The target `budget` stands for the budget as a whole. */
export interface Problem extends Fault {
  target: Target | 'budget';
  label: string;
}

/** Every part that a content can have under this form, in the form's order. */
export function targetsOf(form: FormDefinition): LabelledTarget[] {
  const own = (target: OwnTarget): LabelledTarget => ({ target, label: OWN_LABELS[target] });
  return [
    own('title'),
    own('center'),
    own('families'),
    ...fieldsOf(form).map(({ id, label }) => ({ target: `field:${id}` as const, label })),
    own('team'),
    own('partners'),
    ...form.budgetSections.map(({ id, title }) => ({
      target: `budget:${id}` as const,
      label: `Presupuesto: ${title}`,
    })),
    ...form.attachments.map(({ id, title }) => ({
      target: `attachment:${id}` as const,
      label: title,
    })),
  ];
}

export function budgetTargetsOf({ budgetSections }: FormDefinition): Target[] {
  return budgetSections.map(({ id }) => `budget:${id}` as const);
}

function hiddenTargets(form: FormDefinition, { answers }: ProjectContent): Target[] {
  const shown = shownFields(form, answers);
  return fieldsOf(form)
    .filter((field) => !shown.includes(field))
    .map(({ id }) => `field:${id}` as const);
}

/** The centre and the families decide conflicts and assignment, so a subsanación cannot change them. */
export function correctableTargetsOf(
  form: FormDefinition,
  content: ProjectContent,
): LabelledTarget[] {
  const fixed = ['center', 'families', ...hiddenTargets(form, content)];
  return targetsOf(formFor(form, content)).filter(({ target }) => !fixed.includes(target));
}

/** What correcting a target may newly require: fields that are hidden now, or what hangs on the partners. */
export function revealedBy(
  form: FormDefinition,
  content: ProjectContent,
  target: Target,
): Target[] {
  if (target === 'partners') {
    // Without a partner centre, the maximum of the whole budget may be lower.
    const spenders = new Set(
      content.budget
        .filter(({ partnerId }) => partnerId ?? form.limits?.amountPerPartnerCenter)
        .map(({ sectionId }) => `budget:${sectionId}` as const),
    );
    return [
      ...spenders,
      ...form.attachments
        .filter(({ perPartner }) => perPartner)
        .map(({ id }) => `attachment:${id}` as const),
    ];
  }
  if (!target.startsWith('field:')) return [];
  const dependents = dependentsOf(form, idIn(target));
  return hiddenTargets(form, content).filter((hidden) => dependents.includes(idIn(hidden)));
}

export function idIn(target: Target): string {
  return target.slice(target.indexOf(':') + 1);
}

function isOwn(target: Target): target is OwnTarget {
  return target in OWN_PARTS;
}

export function valueAt(content: ProjectContent, target: Target): unknown {
  if (isOwn(target)) return content[OWN_PARTS[target]];
  if (target.startsWith('field:')) return content.answers[idIn(target)];
  if (target.startsWith('attachment:')) return content.documents[idIn(target)];
  return content.budget.filter((line) => line.sectionId === idIn(target));
}

export function changedTargets(
  form: FormDefinition,
  before: ProjectContent,
  after: ProjectContent,
): LabelledTarget[] {
  const [was, is] = [withPlainAddresses(before), withPlainAddresses(after)];
  return targetsOf(formFor(form, before, after)).filter(
    ({ target }) => !readsTheSame(valueAt(was, target), valueAt(is, target)),
  );
}

/** Returns `base`, with these targets and nothing else taken from `source`. */
export function withTargets(
  base: ProjectContent,
  source: ProjectContent,
  targets: readonly Target[],
): ProjectContent {
  const result = {
    ...contentOf(base),
    answers: { ...base.answers },
    documents: { ...base.documents },
  };
  for (const target of targets) {
    const id = idIn(target);
    if (isOwn(target)) Object.assign(result, { [OWN_PARTS[target]]: valueAt(source, target) });
    else if (target.startsWith('field:')) copyEntry(source.answers, result.answers, id);
    else if (target.startsWith('attachment:')) {
      copyEntry(source.documents, result.documents, id);
      const requested = source.requestedDocuments.filter((document) => document.id === id);
      if (requested.length === 0)
        result.requestedDocuments = result.requestedDocuments.filter(
          (document) => document.id !== id,
        );
      else if (!result.requestedDocuments.some((document) => document.id === id))
        result.requestedDocuments = [...result.requestedDocuments, ...requested];
    } else {
      result.budget = [
        ...result.budget.filter((line) => line.sectionId !== id),
        ...source.budget.filter((line) => line.sectionId === id),
      ];
    }
  }
  return result;
}

function copyEntry<Value>(
  from: Record<string, Value>,
  to: Record<string, Value>,
  key: string,
): void {
  const value = from[key];
  if (value === undefined) delete to[key];
  else to[key] = value;
}
