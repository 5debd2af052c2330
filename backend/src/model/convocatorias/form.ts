import type { Endorsed, TypeLimits } from '#platform/text/type-limits';
import { type FieldType, takesAnswer } from './field-types.js';

export interface FieldOption {
  id: string;
  label: string;
}

/** Asks something of an earlier field's answer. With neither `anyOf` nor `above`, any answer meets it. */
export interface Condition {
  fieldId: string;
  /** The answers that meet it: options' ids, or `true` and `false` for a yes or no. */
  anyOf?: string[];
  above?: number;
}

export interface FormField {
  /** The id stays the same across the form's versions, since answers and subsanaciones point at it. */
  id: string;
  type: FieldType;
  label: string;
  help?: string;
  required: boolean;
  condition?: Condition;
  /** It tells who is applying, so a blind review hides it. */
  identifying?: boolean;
  /** Informes adds up what a delivery answers to it. */
  indicator?: boolean;
  maxLength?: number;
  /** These two bound a number, an amount in cents, the options ticked or a table's rows. */
  min?: number;
  max?: number;
  options?: FieldOption[];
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
  /** A percentage of the budget's total. */
  maxPercent?: number;
}

export interface FormAttachment {
  id: string;
  title: string;
  help?: string;
  required: boolean;
  perPartner?: boolean;
  identifying?: boolean;
  /** A template to fill in, which is one of the call's files. */
  templateFileId?: number;
}

export interface TeamRole {
  id: string;
  title: string;
  /** The weekly hours that each member with this role is granted. */
  teachingHours?: number;
  otherHours?: number;
  /** How many members must, and may, have it. A stored form has no null. */
  min?: number;
  max?: number | null;
}

/** All that a project is checked against. It is versioned as one. */
export interface FormDefinition {
  sections: FormSection[];
  budgetSections: BudgetSection[];
  /** In cents. Partner centres may add to it: see `maxAmountFor`. */
  maxAmount: number;
  attachments: FormAttachment[];
  minPartnerCenters: number;
  minPartnerCompanies: number;
  /** If the form has none, a member's role is free text. */
  teamRoles: TeamRole[];
  /** These three are absent from a form that does not use them. */
  limits?: TypeLimits;
  endorsements?: Endorsed;
  /** The working days after the close in which endorsements are due. */
  endorsementDays?: number;
}

/** The fields that take an answer, which leaves out the notices. */
export function fieldsOf(form: FormDefinition): FormField[] {
  return form.sections.flatMap((section) => section.fields).filter(takesAnswer);
}
