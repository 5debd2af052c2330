import {
  criteriaOf,
  type Criterion,
  isScored,
  type RubricDefinition,
} from '#model/convocatorias/rubric';
import { repeatsAnId } from '#model/proyectos/content';
import { type FieldErrors, invalidFields } from '#platform/http/api-error';
import { LIMITS } from '#platform/limits';
import { hundredths } from '#platform/text/decimal';
import { formatNumber } from '#platform/text/spanish';
import { meritFault, normalisedMerit } from './merit-definition.js';
import { maxTotal, maxWithMerits } from './score.js';

/** Plain data with only what each kind of criterion reads; or a refusal that names each fault by its path. */
export function usableRubric({
  sections,
  merits = [],
  minimum,
  tieBreak,
}: RubricDefinition): RubricDefinition {
  const normalised = sections.map((section) => ({
    ...section,
    criteria: section.criteria.map(normalisedCriterion),
  }));
  const rubric = JSON.parse(
    JSON.stringify({
      sections: normalised,
      merits: merits.length > 0 ? merits.map(normalisedMerit) : undefined,
      minimum,
      tieBreak,
    }),
  ) as RubricDefinition;
  const faults = rubricFaults(rubric);
  if (Object.keys(faults).length > 0) throw invalidFields(faults);
  return rubric;
}

function normalisedCriterion({ levels = [], ...criterion }: Criterion): Criterion {
  if (criterion.kind === 'points') return criterion;
  if (criterion.kind === 'comment')
    return { ...criterion, maxPoints: 0, step: 1, weight: 1, minimum: undefined };
  return {
    ...criterion,
    step: 1,
    maxPoints: Math.max(0, ...levels.map(({ points }) => points)),
    levels: levels.map((level) => ({ ...level, knockOut: level.knockOut || undefined })),
  };
}

export function rubricFaults(rubric: RubricDefinition): FieldErrors {
  const faults: FieldErrors = {};
  const reachable = (
    path: string,
    name: string,
    minimum: number | undefined,
    most: number,
  ): void => {
    if ((minimum ?? 0) > most)
      faults[path] = `El mínimo de «${name}» supera su máximo, que es ${formatNumber(most)}.`;
  };

  rubric.sections.forEach((section, s) => {
    reachable(
      `sections.${s}.minimum`,
      section.title,
      section.minimum,
      maxTotal({ ...rubric, sections: [section] }),
    );
    section.criteria.forEach((criterion, c) => {
      const path = `sections.${s}.criteria.${c}`;
      const [setting, message] = scaleFault(criterion) ?? [];
      if (message) faults[`${path}.${setting}`] = message;
      reachable(`${path}.minimum`, criterion.title, criterion.minimum, criterion.maxPoints);
    });
  });
  const { merits = [] } = rubric;
  merits.forEach((merit, m) => {
    const [setting, message] = meritFault(merit) ?? [];
    if (message) faults[`merits.${m}.${setting}`] = message;
  });
  reachable('minimum', 'Total', rubric.minimum, maxWithMerits(rubric));

  const criteria = criteriaOf(rubric);
  const scored = criteria.filter(isScored).map(({ id }) => id);
  if (criteria.length > LIMITS.rubricCriteria)
    faults.sections = `Una rúbrica admite ${LIMITS.rubricCriteria} criterios como mucho.`;
  else if (repeatsAnId([...criteria, ...merits]) || repeatsAnId(rubric.sections))
    faults.sections = 'Hay criterios o secciones con el mismo identificador.';
  else if (scored.length === 0)
    faults.sections = 'La rúbrica necesita al menos un criterio que puntúe.';
  const breakers = [...scored, ...merits.map(({ id }) => id)];
  if (
    rubric.tieBreak.some(
      (id, index) => !breakers.includes(id) || rubric.tieBreak.indexOf(id) < index,
    )
  ) {
    faults.tieBreak = 'Para desempatar, elige criterios que puntúen, sin repetirlos.';
  }
  return faults;
}

function scaleFault({
  kind,
  title,
  maxPoints,
  step,
  levels = [],
}: Criterion): [setting: string, message: string] | undefined {
  if (kind === 'comment') return undefined;
  if (kind === 'levels') {
    const distinct =
      new Set(levels.map(({ points }) => points)).size === levels.length && !repeatsAnId(levels);
    if (levels.length < 2 || !distinct)
      return ['levels', `«${title}» necesita al menos dos niveles, cada uno con puntos distintos.`];
    return levels.every(({ knockOut }) => knockOut)
      ? ['levels', `En «${title}», algún nivel tiene que no ser eliminatorio.`]
      : undefined;
  }
  if (maxPoints === 0) return ['maxPoints', `Indica la puntuación máxima de «${title}».`];
  return hundredths(maxPoints) % hundredths(step) === 0n
    ? undefined
    : ['step', `En «${title}», con ese paso no se llega a la puntuación máxima.`];
}
