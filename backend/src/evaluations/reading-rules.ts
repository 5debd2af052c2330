import { pointsFault } from '#convocatorias/rubrics/score';
import { criteriaOf, isScored, type RubricDefinition } from '#model/convocatorias/rubric';
import type { Evaluation, Scores } from '#model/evaluations/evaluation.entity';
import { invalidFields } from '#platform/http/api-error';
import type { ProblemDto } from '#proyectos/content/content.dto';

type Reading = Pick<Evaluation, 'scores' | 'comments'>;

export function readingProblems(
  rubric: RubricDefinition,
  { scores, comments }: Reading,
): ProblemDto[] {
  return criteriaOf(rubric).flatMap((criterion) => {
    const { id, title: label, commentRequired } = criterion;
    const lacksComment = commentRequired && !comments[id]?.trim();
    const faults = {
      [`score:${id}`]: isScored(criterion) ? pointsFault(criterion, scores[id]) : undefined,
      [`comment:${id}`]: lacksComment
        ? `Falta el comentario${isScored(criterion) ? ' que motiva la puntuación' : ''}.`
        : undefined,
    };
    return Object.entries(faults).flatMap(([target, message]) =>
      message ? [{ target, label, message }] : [],
    );
  });
}

/** A figure that is out of range is saved as typed, but does not enter the running total. */
export function validScores(rubric: RubricDefinition, scores: Scores): Scores {
  const valid = criteriaOf(rubric).filter(
    (criterion) => !pointsFault(criterion, scores[criterion.id]),
  );
  return Object.fromEntries(valid.map(({ id }) => [id, scores[id] ?? 0]));
}

/** Points given to an unscored comment would enter the total unchecked. */
export function mergedScores(
  rubric: RubricDefinition,
  stored: Scores,
  changes: Record<string, number | null> = {},
): Scores {
  const scores = mergedByCriterion(rubric, stored, changes);
  const unscored = criteriaOf(rubric).find(
    (criterion) => !isScored(criterion) && criterion.id in scores,
  );
  if (unscored) throw invalidFields({ [unscored.id]: `«${unscored.title}» no lleva puntuación.` });
  return scores;
}

export function mergedByCriterion<Value>(
  rubric: RubricDefinition,
  stored: Record<string, Value>,
  changes: Record<string, Value | null> = {},
): Record<string, Value> {
  const merged = { ...stored };
  for (const [id, value] of Object.entries(changes)) {
    if (!criteriaOf(rubric).some((criterion) => criterion.id === id)) {
      throw invalidFields({ [id]: `La rúbrica no tiene el criterio «${id}».` });
    }
    if (value === null || value === '') delete merged[id];
    else merged[id] = value;
  }
  return merged;
}

export type Sealed = Pick<
  Evaluation,
  | 'id'
  | 'projectId'
  | 'projectVersionId'
  | 'rubricId'
  | 'evaluatorId'
  | 'isThird'
  | 'scores'
  | 'comments'
  | 'sealsComments'
>;

/** What the seal covers. Stored seals depend on this shape. */
export function sealedContent(evaluation: Sealed): object {
  const { id, projectId, projectVersionId, rubricId, evaluatorId, isThird, scores } = evaluation;
  const sealed = { id, projectId, projectVersionId, rubricId, evaluatorId, isThird, scores };
  return evaluation.sealsComments ? { ...sealed, comments: evaluation.comments } : sealed;
}

export const isPoints = (value: unknown): boolean =>
  typeof value === 'number' && Math.abs(value) <= 1e9;
