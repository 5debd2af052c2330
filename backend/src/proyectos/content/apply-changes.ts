import { lineAmount } from '#convocatorias/forms/budget';
import { holdsRows, rulesOf } from '#model/convocatorias/field-types';
import { fieldsOf, type FormDefinition, type FormField } from '#model/convocatorias/form';
import {
  type Answer,
  type Cell,
  contentOf,
  type ProjectContent,
  repeatsAnId,
  rowsOf,
} from '#model/proyectos/content';
import { invalidFields } from '#platform/http/api-error';
import { isId } from '#platform/http/input.decorators';
import { LIMITS } from '#platform/limits';
import { sumOf } from '#platform/text/decimal';
import { formatEuros, formatNumber } from '#platform/text/spanish';
import type { ContentChangesDto } from './content-changes.dto.js';

/**
 * The content after a save. It takes what is merely unfinished or too long, which comes back as
 * a problem, and refuses only what no form could have produced. Answers and lines that a newer
 * version of the form has dropped are kept, though they are not submitted.
 */
export function applyChanges(
  form: FormDefinition,
  current: ProjectContent,
  changes: ContentChangesDto,
): ProjectContent {
  const {
    title,
    centerId,
    familyIds,
    team,
    partners,
    budget,
    answers = {},
    documents = {},
  } = changes;
  const content = {
    ...contentOf(current),
    answers: { ...current.answers },
    documents: { ...current.documents },
  };
  if (title !== undefined) content.title = title;
  if (centerId !== undefined) content.centerId = centerId;
  if (familyIds) content.familyIds = [...new Set(familyIds)].sort((a, b) => a - b);
  if (team) content.team = plainList('team', 'personas', team);
  if (partners) {
    const addressed = partners.map((partner) => ({
      ...partner,
      email: partner.email ?? current.partners.find(({ id }) => id === partner.id)?.email,
    }));
    content.partners = plainList('partners', 'socios', addressed);
  }
  if (budget) content.budget = plainList('budget', 'gastos', budget);
  if (content.budget.some((line) => lineAmount(line) > LIMITS.cents)) {
    throw invalidFields({ budget: `Un gasto no puede superar los ${formatEuros(LIMITS.cents)}.` });
  }

  for (const [id, answer] of Object.entries(answers)) {
    if (answer === null || answer === '') delete content.answers[id];
    else
      content.answers[id] = checkedAnswer(
        fieldsOf(form).find((field) => field.id === id),
        answer,
      );
  }
  for (const [id, slots] of Object.entries(documents)) {
    if (slots === null || Object.keys(slots).length === 0) delete content.documents[id];
    else content.documents[id] = slots;
  }
  if (Object.keys({ ...content.answers, ...content.documents }).length > 2 * LIMITS.formFields) {
    throw invalidFields({ answers: 'Hay demasiadas respuestas que no son de este formulario.' });
  }
  if (JSON.stringify(content.answers).length > LIMITS.projectCharacters) {
    throw invalidFields({
      answers: `Las respuestas de un proyecto no pueden superar, juntas, los ${formatNumber(LIMITS.projectCharacters)} caracteres.`,
    });
  }
  if (marksIn(form, content) > LIMITS.projectMarks) {
    throw invalidFields({
      answers:
        'Los textos del proyecto tienen, juntos, demasiadas líneas, celdas o formatos. Adjunta las tablas largas como archivo.',
    });
  }
  return content;
}

function marksIn(form: FormDefinition, { answers }: ProjectContent): number {
  return sumOf(
    fieldsOf(form).map((field) => {
      const answer = answers[field.id];
      return rulesOf(field).blocks && typeof answer === 'string'
        ? (answer.match(/[\n|[<&\\]|[*_]+|:\/\//g)?.length ?? 0)
        : 0;
    }),
  );
}

/** Returns the list as it will read back from the database, to compare it with what is stored. */
function plainList<Item extends { id: string }>(
  path: string,
  noun: string,
  items: readonly Item[],
): Item[] {
  if (repeatsAnId(items))
    throw invalidFields({ [path]: `Hay dos ${noun} con el mismo identificador.` });
  return JSON.parse(JSON.stringify(items)) as Item[];
}

function checkedAnswer(field: FormField | undefined, answer: Answer): Answer {
  const rows = rowsOf(answer);
  if (rows.length === 0 || (field && !holdsRows(field))) return checkedCell(field, answer as Cell);

  return plainList('answers', 'filas', rows).map(({ id, cells }) => ({
    id,
    cells: Object.fromEntries(
      Object.entries(cells).map(([key, cell]) => [
        key,
        checkedCell(
          field?.columns?.find((column) => column.id === key),
          cell,
        ),
      ]),
    ),
  }));
}

function checkedCell(field: FormField | undefined, cell: Cell): Cell {
  const pointsAt = field && rulesOf(field).pointsAt;
  if (field && (pointsAt ? !isId(cell) : rowsOf(cell).length > 0)) {
    const expected =
      pointsAt === 'file' ? 'debe ser un archivo subido al proyecto' : 'no admite esa respuesta';
    throw invalidFields({ [`field:${field.id}`]: `«${field.label}» ${expected}.` });
  }
  return typeof cell === 'string' ? cell.replace(/\r\n/g, '\n') : cell;
}
