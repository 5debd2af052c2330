import { Any, type EntityManager } from 'typeorm';
import type { Sealed } from '#evaluations/reading-rules';
import type { RubricDefinition } from '#model/convocatorias/rubric';
import { Rubric } from '#model/convocatorias/rubric.entity';
import type { Evaluation } from '#model/evaluations/evaluation.entity';
import { evaluationIs } from '#model/status-sql';
import { RememberedRows } from '#platform/database/remembered-rows';
import type { Keys } from '#platform/keys/keys';
import { sealHolds } from './tampering.js';

type Stored = Sealed & Pick<Evaluation, 'seal' | 'total'>;

export interface SentReading extends Pick<
  Stored,
  'id' | 'projectId' | 'evaluatorId' | 'rubricId' | 'scores' | 'total'
> {
  isSealed: boolean;
}

const IN_CONVOCATORIA = `${evaluationIs('enviada')}
  AND project_id IN (SELECT id FROM project WHERE convocatoria_id = $1)`;

/** A seal is checked again whenever anything in its row has been written. */
export class SentReadings {
  private readonly rows: RememberedRows<Stored, SentReading>;

  constructor(keys: Keys) {
    this.rows = new RememberedRows({
      table: 'evaluation',
      columns: `id, project_id AS "projectId", project_version_id AS "projectVersionId", rubric_id AS "rubricId",
        evaluator_id AS "evaluatorId", is_third AS "isThird", scores, comments, seals_comments AS "sealsComments", seal, total`,
      keep(stored) {
        const { id, projectId, evaluatorId, rubricId, scores, total } = stored;
        const isSealed = sealHolds(keys, stored);
        return { id, projectId, evaluatorId, rubricId, scores, total, isSealed };
      },
      bytesOf: ({ scores }) => 300 + 30 * Object.keys(scores).length,
    });
  }

  async of(db: EntityManager, convocatoriaId: number): Promise<SentReading[]> {
    return [...(await this.rows.where(db, IN_CONVOCATORIA, convocatoriaId)).values()];
  }
}

export type RubricOf = (reading: SentReading) => RubricDefinition;

export async function rubricsOf(
  db: EntityManager,
  sent: readonly SentReading[],
): Promise<RubricOf> {
  const ids = [...new Set(sent.map(({ rubricId }) => rubricId))];
  const rubrics = await db.findBy(Rubric, { id: Any(ids) });
  const byId = new Map(rubrics.map(({ id, definition }) => [id, definition]));
  return ({ rubricId }) => byId.get(rubricId) as RubricDefinition;
}
