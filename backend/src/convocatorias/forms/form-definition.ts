import type { SettingFault } from '#model/convocatorias/field-checks';
import { rulesOf, takesAnswer } from '#model/convocatorias/field-types';
import type { Condition, FormDefinition, FormField } from '#model/convocatorias/form';
import { repeatsAnId } from '#model/proyectos/content';
import { type FieldErrors, invalidFields } from '#platform/http/api-error';
import { LIMITS } from '#platform/limits';
import { sumOf } from '#platform/text/decimal';
import { limitFaults } from './form-limits.js';
import { normalisedForm } from './normalised-form.js';

export function usableForm(input: FormDefinition): FormDefinition {
  const form = normalisedForm(input);
  const faults = formFaults(form);
  if (Object.keys(faults).length > 0) throw invalidFields(faults);
  return form;
}

/** What would make a form's questions impossible to answer, by path. */
export function sectionFaults(form: Pick<FormDefinition, 'sections'>): FieldErrors {
  const faults: FieldErrors = {};
  const fields = form.sections.flatMap((section) => section.fields);
  if (sumOf(fields.map(({ columns = [] }) => 1 + columns.length)) > LIMITS.formFields) {
    faults.sections = `Un formulario admite ${LIMITS.formFields} campos como mucho.`;
  } else if (repeatsAnId(fields) || repeatsAnId(form.sections)) {
    faults.sections = 'Hay campos o secciones con el mismo identificador.';
  }

  const settingsFault = (field: FormField): SettingFault | undefined =>
    rulesOf(field).settingsFault?.(field);
  const earlier: FormField[] = [];
  const note = (path: string, fault: SettingFault | undefined): void => {
    if (fault) faults[`${path}.${fault[0]}`] = fault[1];
  };
  form.sections.forEach((section, s) => {
    note(`sections.${s}`, conditionFault(section.title, section.condition, earlier));
    section.fields.forEach((field, f) => {
      const path = `sections.${s}.fields.${f}`;
      note(path, settingsFault(field) ?? conditionFault(field.label, field.condition, earlier));
      field.columns?.forEach((column, c) => note(`${path}.columns.${c}`, settingsFault(column)));
      earlier.push(field);
    });
  });

  return faults;
}

/** What would make a form impossible to fill in, by path. */
export function formFaults(form: FormDefinition): FieldErrors {
  const faults = { ...limitFaults(form), ...sectionFaults(form) };
  if (repeatsAnId(form.budgetSections)) {
    faults.budgetSections = 'Hay partidas con el mismo identificador.';
  } else if (
    form.budgetSections.length > 0 &&
    sumOf(form.budgetSections.map(({ maxPercent = 100 }) => maxPercent * 100)) < 9999.5
  ) {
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

function conditionFault(
  name: string,
  condition: Condition | undefined,
  earlier: readonly FormField[],
): SettingFault | undefined {
  if (!condition) return undefined;
  const { fieldId, anyOf, above } = condition;
  const source = earlier.find((field) => field.id === fieldId && takesAnswer(field));
  if (!source) return ['condition', `«${name}» solo puede depender de una pregunta anterior.`];

  const { fixedAnswers, isFigure } = rulesOf(source);
  const values = fixedAnswers ?? (source.options ?? []).map(({ id }) => id);
  const fits = anyOf
    ? above === undefined && anyOf.length > 0 && anyOf.every((value) => values.includes(value))
    : above === undefined || isFigure;
  return fits
    ? undefined
    : ['condition', `Elige con qué respuesta a «${source.label}» se muestra «${name}».`];
}
