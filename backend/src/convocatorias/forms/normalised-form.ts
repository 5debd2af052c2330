import { rulesOf, takesAnswer } from '#model/convocatorias/field-types';
import type { FormDefinition, FormField, FormSection } from '#model/convocatorias/form';
import { normalisedLimits } from './form-limits.js';

/** Plain data, with only the settings that each field's type reads, so that equal forms compare equal. */
export function normalisedForm(form: FormDefinition): FormDefinition {
  const { minPartnerCenters, minPartnerCompanies } = form;
  const sections = normalisedSections(form.sections);
  const attachments = form.attachments.map(({ help, perPartner, identifying, ...attachment }) => ({
    ...attachment,
    help: help || undefined,
    perPartner: perPartner || undefined,
    identifying: identifying || undefined,
  }));
  return JSON.parse(
    JSON.stringify({
      sections,
      attachments,
      minPartnerCenters,
      minPartnerCompanies,
      ...normalisedLimits(form),
    }),
  ) as FormDefinition;
}

export function normalisedSections(sections: readonly FormSection[]): FormSection[] {
  const normalised = sections.map((section) => ({
    ...section,
    fields: section.fields.map(normalisedField),
  }));
  return JSON.parse(JSON.stringify(normalised)) as FormSection[];
}

function normalisedField(field: FormField): FormField {
  const { id, type, label, required, condition, help, identifying } = field;
  const settings = {
    ...field,
    columns: field.columns?.map(normalisedField),
    indicator: field.indicator || undefined,
  };
  return {
    ...{ id, type, label, condition },
    required: required && takesAnswer(field),
    help: help || undefined,
    identifying: identifying || undefined,
    columns: rulesOf(field).fixedColumns?.map(normalisedField),
    ...Object.fromEntries(rulesOf(field).settings.map((name) => [name, settings[name]])),
  };
}
