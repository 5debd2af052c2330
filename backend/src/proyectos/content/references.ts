import { type Referent, rulesOf } from '#model/convocatorias/field-types';
import { fieldsOf, type FormDefinition } from '#model/convocatorias/form';
import { type Answers, formFor, type ProjectContent, rowsOf } from '#model/proyectos/content';
import type { Target } from '#model/proyectos/targets';
import { isId } from '#platform/http/input.decorators';
import { picturesIn } from '#platform/text/rich-text';

/** The ids of the centres, the families or the files that the answers hold, in tables too. */
function answeredIds(form: FormDefinition, answers: Answers, referent: Referent): unknown[] {
  return fieldsOf(form).flatMap((field): unknown[] => {
    if (rulesOf(field).pointsAt === referent) return [answers[field.id]];
    const columns = field.columns?.filter((column) => rulesOf(column).pointsAt === referent) ?? [];
    return rowsOf(answers[field.id]).flatMap(({ cells }) => columns.map(({ id }) => cells[id]));
  });
}

const distinctIds = (values: unknown[]): number[] => [...new Set(values.filter(isId))];

/** The files that rich texts show as pictures. */
export function pictureIdsOf(
  form: FormDefinition,
  { answers }: Pick<ProjectContent, 'answers'>,
): number[] {
  return distinctIds(
    fieldsOf(form)
      .flatMap((field) => picturesIn(rulesOf(field).blocks?.(answers[field.id]) ?? []))
      .map(({ fileId }) => fileId),
  );
}

export function fileIdsOf(form: FormDefinition, content: ProjectContent): number[] {
  const { answers, documents } = content;
  return distinctIds([
    ...answeredIds(form, answers, 'file'),
    ...pictureIdsOf(form, content),
    ...formFor(form, content).attachments.flatMap(({ id }) => Object.values(documents[id] ?? {})),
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

/** Whether any of the targets has a place for a file. */
export function takesFiles(form: FormDefinition, targets: readonly Target[]): boolean {
  const fields = fieldsOf(form).filter(({ id }) => targets.includes(`field:${id}`));
  return (
    targets.some((target) => target.startsWith('attachment:')) ||
    fields
      .flatMap((field) => field.columns ?? field)
      .some((field) => rulesOf(field).pointsAt === 'file' || rulesOf(field).blocks)
  );
}
