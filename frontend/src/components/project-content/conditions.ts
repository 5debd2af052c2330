// The server decides what is required. This only draws the form, so that it responds with no connection.
import type { ConditionDto, FormDto, FormSectionDto } from '../../api/generated/api.schemas';
import type { Values } from '../../lib/autosave/edits';

function isMet({ anyOf, above }: ConditionDto, answer: unknown): boolean {
  if (anyOf) return [answer].flat().some((value) => anyOf.includes(String(value)));
  if (above !== undefined) return typeof answer === 'number' && answer > above;
  if (Array.isArray(answer)) return answer.length > 0;
  return typeof answer === 'string' ? answer.trim() !== '' : (answer ?? false) !== false;
}

/** The sections and fields that these values leave in view. */
export function shownSections(form: FormDto, values: Values): FormSectionDto[] {
  const shown = new Set<string>();
  const holds = (condition?: ConditionDto): boolean =>
    !condition ||
    (shown.has(condition.fieldId) && isMet(condition, values[`field:${condition.fieldId}`]));

  return form.sections.flatMap((section) => {
    if (!holds(section.condition)) return [];
    const fields = section.fields.filter(({ id, condition }) => holds(condition) && shown.add(id));
    return fields.length > 0 ? [{ ...section, fields }] : [];
  });
}
