import { lineAmount } from '../../convocatorias/forms/budget.js';
import { repeatsAnId } from '../../convocatorias/forms/form-definition.js';
import { fieldsOf, type FormDefinition } from '../../model/convocatorias/form.js';
import { contentOf, type BudgetLine, type ProjectContent } from '../../model/proyectos/content.js';
import { invalidFields } from '../../platform/http/api-error.js';
import { isId } from '../../platform/http/input.decorators.js';
import { LIMITS } from '../../platform/limits.js';
import { formatEuros } from '../../platform/text/spanish.js';
import type { SaveProjectDto } from './content.dto.js';

/**
 * The content after a save. It takes what is merely unfinished or too long, which comes back as
 * a problem, and refuses only what no form could have produced. Answers and lines that a newer
 * version of the form has dropped are kept, though they are not submitted.
 */
export function applyChanges(
  form: FormDefinition,
  current: ProjectContent,
  { title, centerId, familyIds, answers = {}, budget }: Omit<SaveProjectDto, 'version'>,
): ProjectContent {
  const content = { ...contentOf(current), answers: { ...current.answers } };
  if (title !== undefined) content.title = title;
  if (centerId !== undefined) content.centerId = centerId;
  if (familyIds) content.familyIds = [...new Set(familyIds)].sort((a, b) => a - b);
  if (budget) content.budget = budget.map(checkedLine);
  if (repeatsAnId(content.budget)) {
    throw invalidFields({ budget: 'Hay dos gastos con el mismo identificador.' });
  }
  for (const [id, answer] of Object.entries(answers)) {
    const field = fieldsOf(form).find((candidate) => candidate.id === id);
    if (answer === null || answer === '') delete content.answers[id];
    else if (field?.type === 'file' && !isId(answer)) {
      throw invalidFields({
        [`field:${id}`]: `«${field.label}» debe ser un archivo subido al proyecto.`,
      });
    } else
      content.answers[id] = typeof answer === 'string' ? answer.replace(/\r\n/g, '\n') : answer;
  }
  if (Object.keys(content.answers).length > 2 * LIMITS.formFields) {
    throw invalidFields({ answers: 'Hay demasiadas respuestas que no son de este formulario.' });
  }
  return content;
}

function checkedLine({
  id,
  sectionId,
  concept,
  units,
  unitPrice,
  taxRate,
}: BudgetLine): BudgetLine {
  const line = { id, sectionId, concept, units, unitPrice, taxRate };
  if (lineAmount(line) > LIMITS.cents) {
    throw invalidFields({ budget: `Un gasto no puede superar los ${formatEuros(LIMITS.cents)}.` });
  }
  return line;
}
