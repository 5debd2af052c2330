import type { Condition, FormDefinition, FormField } from '#model/convocatorias/form';
import { type FieldErrors, invalidFields } from '#platform/http/api-error';
import { LIMITS } from '#platform/limits';
import { sumOf } from '#platform/text/decimal';
import { normalisedForm } from './normalised-form.js';

type Fault = [setting: string, message: string];

export function usableForm(input: FormDefinition): FormDefinition {
  const form = normalisedForm(input);
  const faults = formFaults(form);
  if (Object.keys(faults).length > 0) throw invalidFields(faults);
  return form;
}

/** What would make a form impossible to fill in, by path. */
export function formFaults(form: FormDefinition): FieldErrors {
  const faults: FieldErrors = {};
  const fields = form.sections.flatMap((section) => section.fields);
  if (sumOf(fields.map(({ columns = [] }) => 1 + columns.length)) > LIMITS.formFields) {
    faults.sections = `Un formulario admite ${LIMITS.formFields} campos como mucho.`;
  } else if (repeatsAnId(fields) || repeatsAnId(form.sections)) {
    faults.sections = 'Hay campos o secciones con el mismo identificador.';
  }

  const earlier: FormField[] = [];
  const note = (path: string, fault: Fault | undefined): void => {
    if (fault) faults[`${path}.${fault[0]}`] = fault[1];
  };
  form.sections.forEach((section, s) => {
    note(`sections.${s}`, conditionFault(section.title, section.condition, earlier));
    section.fields.forEach((field, f) => {
      const path = `sections.${s}.fields.${f}`;
      note(path, fieldFault(field) ?? conditionFault(field.label, field.condition, earlier));
      field.columns?.forEach((column, c) => note(`${path}.columns.${c}`, fieldFault(column)));
      earlier.push(field);
    });
  });

  if (repeatsAnId(form.budgetSections)) {
    faults.budgetSections = 'Hay partidas con el mismo identificador.';
  } else if (sumOf(form.budgetSections.map(({ maxPercent = 100 }) => maxPercent * 100)) < 9999.5) {
    faults.budgetSections =
      'Los porcentajes máximos suman menos del 100 %: ningún presupuesto podría cumplirlos.';
  }
  if (repeatsAnId(form.attachments))
    faults.attachments = 'Hay documentos con el mismo identificador.';
  if (repeatsAnId(form.teamRoles)) faults.teamRoles = 'Hay funciones con el mismo identificador.';
  if (form.minPartnerCenters + form.minPartnerCompanies > LIMITS.partners) {
    faults.minPartnerCenters = `Un proyecto admite ${LIMITS.partners} socios como mucho.`;
  }
  return faults;
}

function fieldFault(field: FormField): Fault | undefined {
  const { label, type, options = [], columns = [], max = Infinity } = field;
  const min = field.min ?? (type === 'money' ? 0 : -Infinity);
  if (type.endsWith('choice') && (options.length < 2 || repeatsAnId(options))) {
    return ['options', `«${label}» necesita al menos dos opciones distintas.`];
  }
  if (type === 'table' && (columns.length === 0 || repeatsAnId(columns))) {
    return ['columns', `«${label}» necesita al menos una columna, y que no se repitan.`];
  }
  if (min > max) return ['max', `En «${label}», el máximo es menor que el mínimo.`];
  if (type !== 'table' && type !== 'multi_choice') return undefined;

  const most = type === 'table' ? LIMITS.tableRows : options.length;
  const setting = (['min', 'max'] as const).find((name) => {
    const bound = field[name] ?? 1;
    return !Number.isInteger(bound) || bound < 1 || bound > most;
  });
  return setting && [setting, `En «${label}», el mínimo y el máximo van de 1 a ${most}.`];
}

function conditionFault(
  name: string,
  condition: Condition | undefined,
  earlier: readonly FormField[],
): Fault | undefined {
  if (!condition) return undefined;
  const { fieldId, anyOf, above } = condition;
  const source = earlier.find(({ id, type }) => id === fieldId && type !== 'notice');
  if (!source) return ['condition', `«${name}» solo puede depender de una pregunta anterior.`];

  const values =
    source.type === 'yes_no' ? ['true', 'false'] : (source.options ?? []).map(({ id }) => id);
  const fits = anyOf
    ? above === undefined && anyOf.length > 0 && anyOf.every((value) => values.includes(value))
    : above === undefined || source.type === 'number' || source.type === 'money';
  return fits
    ? undefined
    : ['condition', `Elige con qué respuesta a «${source.label}» se muestra «${name}».`];
}

export function repeatsAnId(items: readonly { id: string }[]): boolean {
  return new Set(items.map(({ id }) => id)).size < items.length;
}
