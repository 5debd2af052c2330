// npm run bench:assign-lp: the portal's solver against a plain LP over all pairs, at 2,000 × 200 × 3.
import { createRequire } from 'node:module';
import { timedSolve } from './lib/assignment.mjs';

// Its types are those of its CommonJS build.
/** @type {typeof import('highs').default} */
const loadHighs = createRequire(import.meta.url)('highs');

const [PROJECTS, EVALUATORS, REVIEWS] = [2000, 200, 3];

let seed = 2026;
const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;

/** @type {<Item>(length: number, item: (index: number) => Item) => Item[]} */
const listOf = (length, item) => Array.from({ length }, (_, index) => item(index));

/** Some families are much commoner than others. @param {number} most */
const someFamilies = (most) => [
  ...new Set(listOf(1 + Math.floor(random() * most), () => Math.floor(28 * random() ** 2))),
];

/** @type {Record<string, () => number[][]>} */
const AFFINITIES = {
  families: () => {
    const ofProjects = listOf(PROJECTS, () => someFamilies(3));
    return listOf(EVALUATORS, () => someFamilies(4)).map((own) =>
      ofProjects.map((families) => families.filter((family) => own.includes(family)).length),
    );
  },
  uniform: () => listOf(EVALUATORS, () => listOf(PROJECTS, () => 2 * random() - 1)),
  // Every project wants the same evaluators, which makes for long chains of hand-overs.
  contested: () => {
    const ofProjects = listOf(PROJECTS, random);
    return listOf(EVALUATORS, random).map((own) =>
      ofProjects.map((weight) => own * weight + 0.01 * random()),
    );
  },
};

/** @param {Required<import('./lib/assignment.mjs').Problem>} problem */
function asLp({ reviews, min, max, affinity, conflicts }) {
  const barred = new Set(conflicts.map(([evaluator, project]) => `x${evaluator}_${project}`));
  const pairs = affinity
    .flatMap((row, evaluator) =>
      row.map((value, project) => ({
        evaluator,
        project,
        value,
        name: `x${evaluator}_${project}`,
      })),
    )
    .filter(({ name }) => !barred.has(name));
  const [byProject, byEvaluator] = [listOf(reviews.length, () => ''), listOf(min.length, () => '')];
  for (const { evaluator, project, name } of pairs) {
    byProject[project] += ` + ${name}`;
    byEvaluator[evaluator] += ` + ${name}`;
  }
  return [
    'Maximize',
    pairs
      .map(({ value, name }) => `${value < 0 ? '-' : '+'} ${Math.abs(value).toFixed(12)} ${name}`)
      .join('\n'),
    'Subject To',
    ...byProject.map((sum, project) => `${sum} = ${reviews[project]}`),
    ...byEvaluator.flatMap((sum, evaluator) => [
      `${sum} >= ${min[evaluator]}`,
      `${sum} <= ${max[evaluator]}`,
    ]),
    'Bounds',
    ...pairs.map(({ name }) => `0 <= ${name} <= 1`),
    'End',
  ].join('\n');
}

const share = (PROJECTS * REVIEWS) / EVALUATORS;
const results = [];
for (const [name, make] of Object.entries(AFFINITIES)) {
  const problem = {
    reviews: listOf(PROJECTS, () => REVIEWS),
    min: listOf(EVALUATORS, () => share),
    max: listOf(EVALUATORS, () => share),
    affinity: make(),
    conflicts: listOf(
      4 * PROJECTS,
      () =>
        /** @type {[number, number]} */ ([
          Math.floor(random() * EVALUATORS),
          Math.floor(random() * PROJECTS),
        ]),
    ),
  };
  const { pairs, ms } = await timedSolve(problem);
  const optimum = pairs.reduce(
    (sum, [evaluator, project]) => sum + (problem.affinity[evaluator]?.[project] ?? 0),
    0,
  );
  results.push({ name, problem, ms, optimum });
}
// Read before highs is loaded, which takes far more.
console.log(
  `Peak memory of the three solves, with their inputs: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`,
);

for (const { name, problem, ms, optimum } of results) {
  const [highs, lp] = [await loadHighs(), asLp(problem)];
  const start = performance.now();
  const { ObjectiveValue } = highs.solve(lp);
  const lpMs = Math.round(performance.now() - start);
  console.log(
    `${name}: ${ms} ms against ${lpMs} ms (${(lpMs / ms).toFixed(1)} times); optimum ${optimum.toFixed(4)} against ${ObjectiveValue.toFixed(4)}`,
  );
  if (Math.abs(optimum - ObjectiveValue) > 1e-4) process.exitCode = 1;
}
