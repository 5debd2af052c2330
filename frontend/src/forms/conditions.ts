// The browser repeats the server's rule for conditions, so that the form responds with no connection.
// Both are tested with backend/test/fixtures/conditions.ts.
import type {
  ConditionDto,
  FormDto,
  FormFieldDto,
  FormSectionDto,
} from '#api/generated/api.schemas';
import type { Values } from '#forms/autosave/edits';
import type { TableRow } from './inputs/answer-props';

function isAnswered(answer: unknown): boolean {
  if (Array.isArray(answer)) return answer.length > 0;
  return typeof answer === 'string'
    ? answer.trim() !== ''
    : answer !== undefined && answer !== null;
}

function isMet(
  { anyOf, above }: ConditionDto,
  { columns }: FormFieldDto,
  answer: unknown,
): boolean {
  if (columns) {
    const rows = Array.isArray(answer) ? (answer as Partial<TableRow>[]) : [];
    return rows.some(({ cells }) => columns.some(({ id }) => isAnswered(cells?.[id])));
  }
  if (anyOf) return [answer].flat().some((value) => anyOf.includes(String(value)));
  if (above !== undefined) return typeof answer === 'number' && answer > above;
  return isAnswered(answer) && answer !== false;
}

/** The sections and fields that these values leave in view. */
export function shownSections(form: FormDto, values: Values): FormSectionDto[] {
  const shown = new Map<string, FormFieldDto>();
  const holds = (condition?: ConditionDto): boolean => {
    if (!condition) return true;
    const source = shown.get(condition.fieldId);
    return source !== undefined && isMet(condition, source, values[`field:${source.id}`]);
  };

  return form.sections.flatMap((section) => {
    if (!holds(section.condition)) return [];
    const fields = section.fields.filter(
      (field) => holds(field.condition) && shown.set(field.id, field),
    );
    return fields.length > 0 ? [{ ...section, fields }] : [];
  });
}
