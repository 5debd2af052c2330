import {
  type Answer,
  type Answers,
  isAnswered,
  isBlankRow,
  rowsOf,
} from '#model/proyectos/content';
import { holdsRows, takesAnswer } from './field-types.js';
import type { Condition, FormDefinition, FormField } from './form.js';

function isMet(
  { anyOf, above }: Condition,
  source: FormField,
  answer: Answer | undefined,
): boolean {
  if (holdsRows(source)) return rowsOf(answer).some((row) => !isBlankRow(source, row));
  if (anyOf)
    return [answer]
      .flat()
      .some((value) => typeof value !== 'object' && anyOf.includes(String(value)));
  if (above !== undefined) return typeof answer === 'number' && answer > above;
  return isAnswered(answer) && answer !== false;
}

/** The fields that these answers leave in view. A hidden field's answer reveals nothing. */
export function shownFields(form: FormDefinition, answers: Answers): FormField[] {
  const shown = new Map<string, FormField>();
  const holds = (condition?: Condition): boolean => {
    if (!condition) return true;
    const source = shown.get(condition.fieldId);
    return source !== undefined && isMet(condition, source, answers[source.id]);
  };

  for (const section of form.sections) {
    if (!holds(section.condition)) continue;
    for (const field of section.fields) {
      if (takesAnswer(field) && holds(field.condition)) shown.set(field.id, field);
    }
  }
  return [...shown.values()];
}

/** The ids of the fields that depend on this one, directly or through others. */
export function dependentsOf(form: FormDefinition, fieldId: string): string[] {
  const chain = new Set([fieldId]);
  for (const section of form.sections) {
    for (const { id, condition } of section.fields) {
      if ([section.condition, condition].some((on) => on && chain.has(on.fieldId))) chain.add(id);
    }
  }
  return [...chain].slice(1);
}
