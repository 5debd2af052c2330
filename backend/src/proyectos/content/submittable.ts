import { shownFields } from '#model/convocatorias/conditions';
import { holdsRows } from '#model/convocatorias/field-types';
import type { FormDefinition, FormField } from '#model/convocatorias/form';
import {
  type Answer,
  type Answers,
  contentOf,
  formFor,
  isAnswered,
  isBlankRow,
  type ProjectContent,
  rowsOf,
  type TableRow,
  withPlainAddresses,
} from '#model/proyectos/content';
import { readsTheSame } from '#platform/text/same-text';
import { plainTaxId } from '#platform/text/tax-id';
import { cleaned, plainEmail } from '#platform/text/tidy';
import { slotsOf } from './people-rules.js';

/** What a submission holds: nothing unclean, blank, hidden or no longer asked for, in the form's order. */
export function submittable(form: FormDefinition, stored: ProjectContent): ProjectContent {
  const content = cleaned(contentOf(stored));
  const documents = formFor(form, content).attachments.flatMap((attachment) => {
    const slots = slotsOf(attachment, content);
    const files = Object.entries(content.documents[attachment.id] ?? {}).filter(([slot]) =>
      slots.includes(slot),
    );
    return files.length > 0 ? [[attachment.id, Object.fromEntries(files)] as const] : [];
  });
  return {
    title: content.title.trim(),
    centerId: content.centerId,
    familyIds: content.familyIds,
    answers: answered(shownFields(form, content.answers), content.answers),
    team: content.team.map((member) => ({
      ...member,
      name: member.name.trim(),
      email: plainEmail(member.email),
      taxId: plainTaxId(member.taxId),
    })),
    partners: content.partners.map(({ id, kind, centerId, name, taxId, email }) =>
      kind === 'center'
        ? { id, kind, centerId, name: '', taxId: '' }
        : {
            id,
            kind,
            centerId: null,
            name: name.trim(),
            taxId: plainTaxId(taxId),
            ...(email && { email: plainEmail(email) }),
          },
    ),
    budget: form.budgetSections.flatMap(({ id }) =>
      content.budget.filter((line) => line.sectionId === id),
    ),
    documents: Object.fromEntries(documents),
    requestedDocuments: content.requestedDocuments,
  };
}

function answered(fields: readonly FormField[], answers: Answers): Answers {
  return Object.fromEntries(
    fields.flatMap((field) => {
      const answer = holdsRows(field) ? filledRows(field, answers[field.id]) : answers[field.id];
      return isAnswered(answer) ? [[field.id, answer] as const] : [];
    }),
  );
}

function filledRows(table: FormField, answer: Answer | undefined): TableRow[] {
  return rowsOf(answer)
    .filter((row) => !isBlankRow(table, row))
    .map(({ id, cells }) => ({
      id,
      cells: answered(table.columns ?? [], cells) as TableRow['cells'],
    }));
}

/** Whether submitting the content would change a submitted version. */
export function differsFrom(
  form: FormDefinition,
  content: ProjectContent,
  submitted: ProjectContent,
): boolean {
  return !readsTheSame(submittable(form, content), withPlainAddresses(contentOf(submitted)));
}
