import { fieldsOf, type FormDefinition, type FormField } from '../../model/convocatorias/form.js';
import type { FieldErrors } from '../../platform/http/api-error.js';
import { LIMITS } from '../../platform/limits.js';
import { sumOf } from '../../platform/text/decimal.js';

/** Plain data, with only the settings that each field's type reads. */
export function normalisedForm(form: FormDefinition): FormDefinition {
  const sections = form.sections.map((section) => ({
    ...section,
    fields: section.fields.map(({ help, maxLength, min, max, options, ...field }) => ({
      ...field,
      help: help || undefined,
      ...(field.type.endsWith('_text') && { maxLength }),
      ...(field.type === 'number' && { min, max }),
      ...(field.type === 'choice' && { options }),
    })),
  }));
  const { budgetSections, maxAmount } = form;
  return JSON.parse(JSON.stringify({ sections, budgetSections, maxAmount })) as FormDefinition;
}

/** What would make a form impossible to fill in, by path. */
export function formFaults(form: FormDefinition): FieldErrors {
  const faults: FieldErrors = {};
  const fields = fieldsOf(form);
  if (fields.length > LIMITS.formFields) {
    faults.sections = `Un formulario admite ${LIMITS.formFields} campos como mucho.`;
  } else if (repeatsAnId(fields) || repeatsAnId(form.sections)) {
    faults.sections = 'Hay campos o secciones con el mismo identificador.';
  }
  form.sections.forEach((section, s) =>
    section.fields.forEach((field, f) => {
      const [setting, message] = fieldFault(field) ?? [];
      if (message) faults[`sections.${s}.fields.${f}.${setting}`] = message;
    }),
  );
  if (repeatsAnId(form.budgetSections)) {
    faults.budgetSections = 'Hay partidas con el mismo identificador.';
  } else if (sumOf(form.budgetSections.map(({ maxPercent = 100 }) => maxPercent * 100)) < 9999.5) {
    faults.budgetSections =
      'Los porcentajes máximos suman menos del 100 %: ningún presupuesto podría cumplirlos.';
  }
  return faults;
}

function fieldFault(field: FormField): [setting: string, message: string] | undefined {
  const { label, type, options = [], min = -Infinity, max = Infinity } = field;
  if (type === 'choice' && (options.length < 2 || repeatsAnId(options))) {
    return ['options', `«${label}» necesita al menos dos opciones distintas.`];
  }
  return min > max ? ['max', `En «${label}», el máximo es menor que el mínimo.`] : undefined;
}

export function repeatsAnId(items: readonly { id: string }[]): boolean {
  return new Set(items.map(({ id }) => id)).size < items.length;
}
