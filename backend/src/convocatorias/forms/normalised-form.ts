import { rulesOf, takesAnswer } from '#model/convocatorias/field-types';
import type { FormDefinition, FormField } from '#model/convocatorias/form';
import { normalisedLimits } from './form-limits.js';

/** Plain data, with only the settings that each field's type reads, so that equal forms compare equal. */
export function normalisedForm(form: FormDefinition): FormDefinition {
  const { minPartnerCenters, minPartnerCompanies } = form;
  const sections = form.sections.map((section) => ({
    ...section,
    fields: section.fields.map(normalisedField),
  }));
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

function normalisedField(field: FormField): FormField {
  const { id, type, label, required, condition, help, identifying } = field;
  const settings = { ...field, columns: field.columns?.map(normalisedField) };
  return {
    ...{ id, type, label, condition },
    required: required && takesAnswer(field),
    help: help || undefined,
    identifying: identifying || undefined,
    ...Object.fromEntries(rulesOf(field).settings.map((name) => [name, settings[name]])),
  };
}
