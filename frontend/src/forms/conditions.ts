// The server decides what is required. This only draws the form, so that it responds with no connection.
import type { ConditionDto, FormDto, FormSectionDto } from '#api/generated/api.schemas';
import type { Values } from '#forms/autosave/edits';
import type { TableRow } from './inputs/answer-props';

/** A table's rows count only once something is written in them. */
function isAnswered(answer: unknown): boolean {
  if (typeof answer === 'string') return answer.trim() !== '';
  if (Array.isArray(answer)) return answer.some(isAnswered);
  if (typeof answer !== 'object' || answer === null) return answer !== undefined && answer !== null;
  return Object.values((answer as TableRow).cells).some(isAnswered);
}

function isMet({ anyOf, above }: ConditionDto, answer: unknown): boolean {
  if (anyOf) return [answer].flat().some((value) => anyOf.includes(String(value)));
  if (above !== undefined) return typeof answer === 'number' && answer > above;
  return isAnswered(answer) && answer !== false;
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
