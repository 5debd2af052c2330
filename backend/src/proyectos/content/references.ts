import { fieldsOf, type FieldType, type FormDefinition } from '../../model/convocatorias/form.js';
import { type Answers, type ProjectContent, rowsOf } from '../../model/proyectos/content.js';
import { isId } from '../../platform/http/input.decorators.js';

/** The ids that the answers to one type of field hold, in tables too. */
function answeredIds(form: FormDefinition, answers: Answers, type: FieldType): unknown[] {
  return fieldsOf(form).flatMap((field): unknown[] => {
    if (field.type === type) return [answers[field.id]];
    const columns = field.columns?.filter((column) => column.type === type) ?? [];
    return rowsOf(answers[field.id]).flatMap(({ cells }) => columns.map(({ id }) => cells[id]));
  });
}

const distinctIds = (values: unknown[]): number[] => [...new Set(values.filter(isId))];

export function fileIdsOf(form: FormDefinition, { answers, documents }: ProjectContent): number[] {
  return distinctIds([
    ...answeredIds(form, answers, 'file'),
    ...form.attachments.flatMap(({ id }) => Object.values(documents[id] ?? {})),
  ]);
}

export function centerIdsOf(form: FormDefinition, content: ProjectContent): number[] {
  const ofPeople = [content, ...content.team, ...content.partners].map(({ centerId }) => centerId);
  return distinctIds([...ofPeople, ...answeredIds(form, content.answers, 'center')]);
}

export function familyIdsOf(
  form: FormDefinition,
  { familyIds, answers }: ProjectContent,
): number[] {
  return distinctIds([...familyIds, ...answeredIds(form, answers, 'family')]);
}
