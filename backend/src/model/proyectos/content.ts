/** A text, a number, an option's id or a file's id. A working copy may hold anything half typed. */
export type Answer = string | number;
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
}

/** What a presentador writes: the same shape in the working copy and in each submitted version. */
export interface ProjectContent {
  title: string;
  centerId: number | null;
  familyIds: number[];
  answers: Answers;
  budget: BudgetLine[];
}

export function contentOf(source: ProjectContent): ProjectContent {
  const { title, centerId, familyIds, answers, budget } = source;
  return { title, centerId, familyIds, answers, budget };
}
