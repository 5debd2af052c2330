import type { FormDefinition, FormField } from '#model/convocatorias/form';
import { plainEmail } from '#platform/text/tidy';

/** A text, a figure, a yes or no, the id of a centre, family or file, or options' ids. A working copy may hold anything half typed. */
export type Cell = string | number | boolean | string[];

export interface TableRow {
  id: string;
  /** By column id. */
  cells: Record<string, Cell>;
}

export type Answer = Cell | TableRow[];
export type Answers = Record<string, Answer>;

export interface BudgetLine {
  id: string;
  sectionId: string;
  concept: string;
  units: number | null;
  /** In cents, before tax. */
  unitPrice: number | null;
  /** A percentage. */
  taxRate: number | null;
  /** The partner centre that spends it. It is absent when the lead centre does. */
  partnerId?: string;
}

export interface TeamMember {
  id: string;
  name: string;
  email: string;
  centerId: number | null;
  /** The id of one of the form's team roles, or free text if it has none. */
  role: string;
  taxId: string;
}

export const PARTNER_KINDS = ['center', 'company'] as const;

export interface Partner {
  id: string;
  kind: (typeof PARTNER_KINDS)[number];
  /** A centre has only this. */
  centerId: number | null;
  /** A company has a name and a tax id and, where its commitment is asked for, an address. */
  name: string;
  taxId: string;
  email?: string;
}

/** The slot of an attachment that is asked for once. One asked of each partner has their ids as slots. */
export const MAIN_SLOT = 'main';

/** Files' ids, by attachment and slot. */
export type Documents = Record<string, Record<string, number>>;

/** A document that a subsanación asked of this project alone. */
export interface RequestedDocument {
  id: string;
  title: string;
}

/** What a presentador writes: the same shape in the working copy and in each submitted version. */
export interface ProjectContent {
  title: string;
  centerId: number | null;
  familyIds: number[];
  answers: Answers;
  team: TeamMember[];
  partners: Partner[];
  budget: BudgetLine[];
  documents: Documents;
  requestedDocuments: RequestedDocument[];
}

/** The form as it applies to this content: with the documents that it has been asked for since. */
export function formFor(
  form: FormDefinition,
  ...contents: Pick<ProjectContent, 'requestedDocuments'>[]
): FormDefinition {
  const attachments = [...form.attachments];
  for (const requested of contents.flatMap(({ requestedDocuments }) => requestedDocuments)) {
    if (!attachments.some(({ id }) => id === requested.id))
      attachments.push({ ...requested, required: true });
  }
  return { ...form, attachments };
}

export function contentOf(source: ProjectContent): ProjectContent {
  const { title, centerId, familyIds, answers, team, partners, budget, documents } = source;
  const { requestedDocuments } = source;
  return {
    title,
    centerId,
    familyIds,
    answers,
    team,
    partners,
    budget,
    documents,
    requestedDocuments,
  };
}

/** A submitted version keeps its team's addresses as they came, so whoever compares them uses this. */
export function withPlainAddresses<Content extends { team: TeamMember[] }>(
  content: Content,
): Content {
  const team = content.team.map((member) => ({ ...member, email: plainEmail(member.email) }));
  return { ...content, team };
}

export function partnerCenterIdsOf({ partners }: Pick<ProjectContent, 'partners'>): number[] {
  return partners.flatMap(({ kind, centerId }) => (kind === 'center' && centerId ? centerId : []));
}

export function emptyContent(): ProjectContent {
  return {
    title: '',
    centerId: null,
    familyIds: [],
    answers: {},
    team: [],
    partners: [],
    budget: [],
    documents: {},
    requestedDocuments: [],
  };
}

export function isAnswered(answer: Answer | undefined): answer is Answer {
  if (Array.isArray(answer)) return answer.length > 0;
  return typeof answer === 'string' ? answer.trim() !== '' : answer !== undefined;
}

export function repeatsAnId(items: readonly { id: string }[]): boolean {
  return new Set(items.map(({ id }) => id)).size < items.length;
}

/** Rows left wholly blank do not count, and are not submitted. */
export function isBlankRow({ columns = [] }: FormField, { cells }: TableRow): boolean {
  return !columns.some(({ id }) => isAnswered(cells[id]));
}

/** Returns no rows for an answer that is not a table's. */
export function rowsOf(answer: Answer | undefined): TableRow[] {
  return Array.isArray(answer) ? answer.filter((row) => typeof row === 'object') : [];
}
