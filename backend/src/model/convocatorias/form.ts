export const FIELD_TYPES = ['short_text', 'long_text', 'number', 'choice', 'file'] as const;
export type FieldType = (typeof FIELD_TYPES)[number];

export interface FieldOption {
  id: string;
  label: string;
}

export interface FormField {
  /** Stable across the form's versions: answers and subsanaciones point at it. */
  id: string;
  type: FieldType;
  label: string;
  help?: string;
  required: boolean;
  /** For texts. */
  maxLength?: number;
  /** For numbers. */
  min?: number;
  max?: number;
  /** For choices. */
  options?: FieldOption[];
}

export interface FormSection {
  id: string;
  title: string;
  fields: FormField[];
}

export interface BudgetSection {
  id: string;
  title: string;
  /** In cents. */
  maxAmount?: number;
  /** Of the budget's total. */
  maxPercent?: number;
}

/** All that a project is checked against. It is versioned as one. */
export interface FormDefinition {
  sections: FormSection[];
  budgetSections: BudgetSection[];
  /** In cents. */
  maxAmount: number;
}

export function fieldsOf(form: FormDefinition): FormField[] {
  return form.sections.flatMap((section) => section.fields);
}
