import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import loadHighs from 'highs';
import { holds } from '#test/support/properties';
import { sumOf } from '#platform/text/decimal';
import { type Pair, solve } from './solver.js';

interface Case {
  reviews: number[];
  min: number[];
  max: number[];
  flexible: boolean[];
  affinity: number[];
}

const solved = ({ affinity, ...rest }: Case) =>
  solve({ ...rest, affinity: Float64Array.from(affinity) });

/** What the solver is to maximise, most important first. */
function merit({ min, max, flexible, affinity }: Case, pairs: Pair[]): number[] {
  const loads = min.map(
    (_min, evaluator) => pairs.filter(([holder]) => holder === evaluator).length,
  );
  const over = (cost: (load: number, index: number) => number) => -sumOf(loads.map(cost)) + 0;
  const triangle = (steps: number) => (steps > 0 ? (steps * (steps + 1)) / 2 : 0);
  return [
    pairs.length,
    over((load, index) => (flexible[index] ? 0 : Math.max(0, min[index] - load))),
    over((load, index) =>
      flexible[index] ? triangle(min[index] - load) + triangle(load - max[index]) : 0,
    ),
    Math.round(
      1e6 * sumOf(pairs.map(([evaluator, project]) => affinity[project * min.length + evaluator])),
    ) + 0,
  ];
}

function isAllowed({ reviews, max, flexible, affinity }: Case, pairs: Pair[]): boolean {
  return (
    new Set(pairs.map(String)).size === pairs.length &&
    pairs.every(
      ([evaluator, project]) => !Number.isNaN(affinity[project * max.length + evaluator]),
    ) &&
    reviews.every(
      (seats, project) => pairs.filter((pair) => pair[1] === project).length <= seats,
    ) &&
    max.every(
      (most, evaluator) =>
        flexible[evaluator] || pairs.filter((pair) => pair[0] === evaluator).length <= most,
    )
  );
}

function bruteForce(problem: Case): number[] {
  let best = merit(problem, []);
  const extend = (pairs: Pair[], cell: number) => {
    if (cell === problem.affinity.length) {
      const own = merit(problem, pairs);
      const differs = own.findIndex((value, index) => value !== best[index]);
      if (own[differs] > best[differs]) best = own;
      return;
    }
    extend(pairs, cell + 1);
    const more: Pair[] = [
      ...pairs,
      [cell % problem.min.length, Math.floor(cell / problem.min.length)],
    ];
    if (isAllowed(problem, more)) extend(more, cell + 1);
  };
  extend([], 0);
  return best;
}

function cases(value: fc.Arbitrary<number>, flexible: fc.Arbitrary<boolean>): fc.Arbitrary<Case> {
  const exactly = <Item>(item: fc.Arbitrary<Item>, length: number) =>
    fc.array(item, { minLength: length, maxLength: length });
  return fc
    .tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 4 }))
    .chain(([projects, evaluators]) =>
      fc
        .record({
          reviews: exactly(fc.nat(3), projects),
          min: exactly(fc.nat(2), evaluators),
          slack: exactly(fc.nat(2), evaluators),
          flexible: exactly(flexible, evaluators),
          affinity: exactly(
            fc.oneof({ arbitrary: value, weight: 3 }, { arbitrary: fc.constant(NaN), weight: 1 }),
            projects * evaluators,
          ),
        })
        .map(({ slack, ...problem }) => ({
          ...problem,
          max: problem.min.map((min, index) => min + slack[index]),
        })),
    );
}

const REALS = fc.integer({ min: -1e6, max: 1e6 }).map((value) => value / 1000);

it.each([
  ['shared families and firm loads', cases(fc.nat(3), fc.constant(false))],
  ['any real affinities', cases(REALS, fc.constant(false))],
  ['loads that conflicts may widen', cases(fc.nat(3), fc.boolean())],
])('equals brute force with %s, infeasible cases included', (_name, problems) => {
  holds(
    fc.property(problems, (problem) => {
      const pairs = solved(problem);
      expect(isAllowed(problem, pairs)).toBe(true);
      expect(merit(problem, pairs)).toEqual(bruteForce(problem));
      expect(solved(problem)).toEqual(pairs);
    }),
  );
});

it('fills every seat where a greedy choice would strand one', () => {
  const problem = {
    reviews: [1, 1],
    min: [0, 0],
    max: [1, 1],
    flexible: [false, false],
    affinity: [9, 0, 1, NaN],
  };
  expect(solved(problem)).toEqual([
    [1, 0],
    [0, 1],
  ]);
});

it('equals a linear program on cases too large for brute force', async () => {
  const highs = await loadHighs();
  const [projects, evaluators] = [60, 12];
  for (const seed of [1, 2, 3]) {
    const affinity = fc
      .sample(fc.noBias(REALS), { seed, numRuns: projects * evaluators })
      .map((value, cell) => (cell % 17 === seed ? NaN : value));
    const cells = [...affinity.keys()].filter((cell) => !Number.isNaN(affinity[cell]));
    const sum = (keep: (cell: number) => boolean) =>
      cells
        .filter(keep)
        .map((cell) => `x${cell}`)
        .join(' + ');
    const { ObjectiveValue } = highs.solve(
      [
        'Maximize',
        ...cells.map(
          (cell) => `${affinity[cell] < 0 ? '-' : '+'} ${Math.abs(affinity[cell])} x${cell}`,
        ),
        'Subject To',
        ...Array.from(
          { length: projects },
          (_, project) => `${sum((cell) => Math.floor(cell / evaluators) === project)} = 3`,
        ),
        ...Array.from({ length: evaluators }, (_, evaluator) =>
          sum((cell) => cell % evaluators === evaluator),
        ).flatMap((load) => [`${load} >= 14`, `${load} <= 16`]),
        'Bounds',
        ...cells.map((cell) => `0 <= x${cell} <= 1`),
        'End',
      ].join('\n'),
    );

    const problem = {
      reviews: Array(projects).fill(3),
      min: Array(evaluators).fill(14),
      max: Array(evaluators).fill(16),
      flexible: [],
      affinity,
    };
    expect(merit(problem, solved(problem))).toEqual([180, 0, 0, Math.round(1e6 * ObjectiveValue)]);
  }
});
