/** Points, steps, weights and minimums have two decimals at most. */
export interface Criterion {
  /** Stable: scores point at it. */
  id: string;
  kind: 'points';
  title: string;
  description: string;
  maxPoints: number;
  step: number;
  weight: number;
  /** In raw points. */
  minimum?: number;
  commentRequired: boolean;
}

export interface RubricSection {
  id: string;
  title: string;
  /** In weighted points. */
  minimum?: number;
  criteria: Criterion[];
}

export interface RubricDefinition {
  sections: RubricSection[];
  /** In weighted points. */
  minimum?: number;
  /** The criteria that break ties, in order. */
  tieBreak: string[];
}

export function criteriaOf(rubric: RubricDefinition): Criterion[] {
  return rubric.sections.flatMap((section) => section.criteria);
}
