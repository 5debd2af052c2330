import type { EntityManager } from 'typeorm';
import { FormVersion } from '#model/convocatorias/form-version.entity';
import { fieldsOf, type FormDefinition } from '#model/convocatorias/form';
import { type ProjectContent, rowsOf } from '#model/proyectos/content';
import { idIn, type Target, valueAt } from '#model/proyectos/targets';
import type { FormChange, WorkingCopy } from '#model/proyectos/working-copy.entity';
import { readsTheSame } from '#platform/text/same-text';
import { lostCharacters } from '#proyectos/history/lost-words';
import { NO_NAMES, targetText } from './wording.js';

/**
 * What a save brings for a field, a column or a budget section that the form has lost while its
 * writer was typing. Each is worded by the last form that had a place for it.
 */
export async function strandedTexts(
  db: EntityManager,
  copy: WorkingCopy,
  content: ProjectContent,
): Promise<FormChange[]> {
  const { projectTypeId, definition: form } = copy.formVersion;
  const written = new Set<Target>([
    ...Object.keys(content.answers).map((id) => `field:${id}` as const),
    ...content.budget.map(({ sectionId }) => `budget:${sectionId}` as const),
  ]);
  const stranded = [...written].filter(
    (target) =>
      !readsTheSame(valueAt(copy, target), valueAt(content, target)) &&
      !hasPlace(form, content, target),
  );
  if (stranded.length === 0) return [];

  const forms = await db.find(FormVersion, { where: { projectTypeId }, order: { number: 'DESC' } });
  return stranded.flatMap((target): FormChange[] => {
    const former = forms.find(({ definition }) =>
      hasPlace(definition, content, target),
    )?.definition;
    if (!former) return [];
    const label = labelIn(form, target);
    const formerText = targetText(former, content, target, NO_NAMES);
    const kind = label ? 'changed' : 'removed';
    return formerText ? [{ kind, label: label ?? labelIn(former, target) ?? '', formerText }] : [];
  });
}

/** A later text takes the place of an earlier one about the same part, if it has all its words. */
export function withLaterTexts(
  notice: readonly FormChange[],
  later: readonly FormChange[],
): FormChange[] {
  const isOutdated = ({ label, formerText = '' }: FormChange): boolean =>
    later.some(
      (text) => text.label === label && lostCharacters(formerText, text.formerText ?? '') === 0,
    );
  return [...notice.filter((change) => !isOutdated(change)), ...later];
}

function labelIn(form: FormDefinition, target: Target): string | undefined {
  if (target.startsWith('field:'))
    return fieldsOf(form).find(({ id }) => id === idIn(target))?.label;
  const section = form.budgetSections.find(({ id }) => id === idIn(target));
  return section && `Partida: ${section.title}`;
}

function hasPlace(form: FormDefinition, { answers }: ProjectContent, target: Target): boolean {
  if (!target.startsWith('field:')) return labelIn(form, target) !== undefined;
  const field = fieldsOf(form).find(({ id }) => id === idIn(target));
  if (!field) return false;
  const used = rowsOf(answers[field.id]).flatMap(({ cells }) => Object.keys(cells));
  return used.every((column) => field.columns?.some(({ id }) => id === column));
}
