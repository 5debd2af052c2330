/** Those that hold one answer, and so can be a table's column. */
export const CELL_TYPES = [
  'short_text',
  'long_text',
  'number',
  'money',
  'date',
  'yes_no',
  'choice',
  'multi_choice',
  'center',
  'family',
  'email',
  'phone',
  'url',
  'tax_id',
  'file',
] as const;
export const FIELD_TYPES = [...CELL_TYPES, 'table', 'notice', 'declaration'] as const;
export type FieldType = (typeof FIELD_TYPES)[number];

/** Their answer is a row's id, which looks like any other number. */
export const REFERENCE_TYPES: readonly FieldType[] = ['file', 'center', 'family'];

export interface FieldOption {
  id: string;
  label: string;
}

/** On an earlier field. With neither `anyOf` nor `above`, any answer meets it. */
export interface Condition {
  fieldId: string;
  /** Options' ids, or `true` and `false` for a yes or no. */
  anyOf?: string[];
  above?: number;
}

export interface FormField {
  /** Stable across the form's versions: answers and subsanaciones point at it. */
  id: string;
  type: FieldType;
  label: string;
  help?: string;
  required: boolean;
  condition?: Condition;
  /** It tells who is applying, so a blind review hides it. */
  identifying?: boolean;
  /** For texts. */
  maxLength?: number;
  /** Bound a number, an amount in cents, the options ticked or a table's rows. */
  min?: number;
  max?: number;
  /** For choices. */
  options?: FieldOption[];
  /** For tables. */
  columns?: FormField[];
}

export interface FormSection {
  id: string;
  title: string;
  condition?: Condition;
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

export interface FormAttachment {
  id: string;
  title: string;
  help?: string;
  required: boolean;
  perPartner?: boolean;
  identifying?: boolean;
  /** One of the call's files. */
  templateFileId?: number;
}

export interface TeamRole {
  id: string;
  title: string;
  /** Granted each week to each member with this role. */
  teachingHours?: number;
  otherHours?: number;
}

/** All that a project is checked against. It is versioned as one. */
export interface FormDefinition {
  sections: FormSection[];
  budgetSections: BudgetSection[];
  /** In cents. */
  maxAmount: number;
  attachments: FormAttachment[];
  minPartnerCenters: number;
  minPartnerCompanies: number;
  /** With none, a member's role is free text. */
  teamRoles: TeamRole[];
}

/** Those that take an answer: all but the notices. */
export function fieldsOf(form: FormDefinition): FormField[] {
  return form.sections.flatMap((section) => section.fields).filter(({ type }) => type !== 'notice');
}
