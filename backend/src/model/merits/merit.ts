import { divideHalfUp, hundredths, sumOf } from '#platform/text/decimal';
import { folded } from '#platform/text/spanish';

/** What a merit counts, or looks at. */
export const MERIT_SOURCES = [
  'partner_centers',
  'companies',
  'members',
  'families',
  'territories',
  'territory',
  'ownership',
  'family',
  'no_prior_award',
  'answer',
] as const;
export type MeritSource = (typeof MERIT_SOURCES)[number];

export const MERIT_SCALES = ['per_unit', 'options', 'bands'] as const;
export type MeritScale = (typeof MERIT_SCALES)[number];

export interface MeritOption {
  /** The name of a territory, an ownership, the id of a family or of a question's option, or `true` or `false`. */
  value: string;
  label: string;
  points: number;
}

export interface MeritBand {
  /** The band starts at this figure, and ends where the next starts. An amount is in euros. */
  from: number;
  points: number;
}

/** A criterion that the portal works out. Its points have two decimals at most, and no weight. */
export interface Merit {
  id: string;
  title: string;
  description: string;
  source: MeritSource;
  /** The question that `answer` reads. */
  fieldId?: string;
  /** With this, `members` counts only those who have that team role. */
  roleId?: string;
  scale: MeritScale;
  maxPoints: number;
  minimum?: number;
  pointsPerUnit?: number;
  options?: MeritOption[];
  /** What a value that is none of the options gets. */
  otherPoints?: number;
  bands?: MeritBand[];
}

/** What a source finds in a project: a figure for units and bands, and values for options. */
export interface MeritReading {
  amount: number;
  values: readonly string[];
}

export function meritPoints(merit: Merit, { amount, values }: MeritReading): number {
  const { scale, maxPoints, pointsPerUnit = 0, options = [], otherPoints = 0, bands = [] } = merit;
  const byScale: Record<MeritScale, () => number> = {
    per_unit: () =>
      Number(divideHalfUp(hundredths(Math.max(0, amount)) * hundredths(pointsPerUnit), 100n)) / 100,
    bands: () => bands.findLast(({ from }) => from <= amount)?.points ?? 0,
    options: () => {
      const met = options.filter((option) =>
        values.some((value) => folded(value) === folded(option.value)),
      );
      if (met.length > 0) return sumOfPoints(met.map(({ points }) => points));
      return values.length > 0 ? otherPoints : 0;
    },
  };
  return Math.min(maxPoints, byScale[scale]());
}

/** A plain sum of 0,1 and 0,2 would not be 0,3. */
export function sumOfPoints(points: readonly number[]): number {
  return sumOf(points.map((one) => Number(hundredths(one)))) / 100;
}
