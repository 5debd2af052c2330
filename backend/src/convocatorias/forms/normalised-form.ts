import type { FieldType, FormDefinition, FormField } from '#model/convocatorias/form';

const BOUNDED: readonly FieldType[] = ['number', 'money', 'multi_choice', 'table'];

/** Plain data, with only the settings that each field's type reads, so that equal forms compare equal. */
export function normalisedForm(form: FormDefinition): FormDefinition {
  const { budgetSections, maxAmount, minPartnerCenters, minPartnerCompanies, teamRoles } = form;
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
      budgetSections,
      maxAmount,
      attachments,
      minPartnerCenters,
      minPartnerCompanies,
      teamRoles,
    }),
  ) as FormDefinition;
}

function normalisedField({
  help,
  identifying,
  maxLength,
  min,
  max,
  options,
  columns,
  ...field
}: FormField): FormField {
  const { type } = field;
  return {
    ...field,
    required: field.required && type !== 'notice',
    help: help || undefined,
    identifying: identifying || undefined,
    ...(type.endsWith('_text') && { maxLength }),
    ...(BOUNDED.includes(type) && { min, max }),
    ...(type.endsWith('choice') && { options }),
    ...(type === 'table' && { columns: columns?.map(normalisedField) }),
  };
}
