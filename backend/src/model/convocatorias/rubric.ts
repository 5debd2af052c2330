import type { Merit } from '#model/merits/merit';

export const CRITERION_KINDS = ['points', 'levels', 'comment'] as const;

export interface Level {
  id: string;
  title: string;
  /** What a reading stores, so no two levels of a criterion have the same. */
  points: number;
  knockOut?: boolean;
}

/** Points, steps, weights and minimums have two decimals at most. */
export interface Criterion {
  /** Stable: scores point at it. */
  id: string;
  kind: (typeof CRITERION_KINDS)[number];
  title: string;
  description: string;
  maxPoints: number;
  step: number;
  weight: number;
  /** In raw points. */
  minimum?: number;
  commentRequired: boolean;
  levels?: Level[];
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
  /** It is absent from a rubric that has none. Readers score only the sections. */
  merits?: Merit[];
  /** In weighted points, merits included. */
  minimum?: number;
  /** The criteria and merits that break ties, in order. */
  tieBreak: string[];
}

export function criteriaOf(rubric: RubricDefinition): Criterion[] {
  // Ranking a call asks this many times for each reading, and `flatMap` is ten times slower.
  return ([] as Criterion[]).concat(...rubric.sections.map((section) => section.criteria));
}

export function isScored({ kind }: Criterion): boolean {
  return kind !== 'comment';
}

/** The rubric as its readers score it. A total's minimum that counts merits would mislead them. */
export function withoutMerits({ merits, ...rubric }: RubricDefinition): RubricDefinition {
  if (!merits) return rubric;
  return {
    sections: rubric.sections,
    tieBreak: rubric.tieBreak.filter((id) => !merits.some((merit) => merit.id === id)),
  };
}
