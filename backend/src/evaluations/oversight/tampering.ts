// What shows that a sent evaluation was changed in the database, and not through the portal.
import type { EntityManager } from 'typeorm';
import { exactTotal } from '#convocatorias/rubrics/score';
import { type Sealed, sealedContent } from '#evaluations/reading-rules';
import type { AuditAction } from '#model/audit/audit-actions';
import type { RubricDefinition } from '#model/convocatorias/rubric';
import { Evaluation } from '#model/evaluations/evaluation.entity';
import { evaluationIs, isOneOf, projectIs } from '#model/status-sql';
import { manyInBatches } from '#platform/database/batches';
import type { Keys } from '#platform/keys/keys';
import { flatMapInTurns } from '#platform/workers/in-turns';

export interface Alteration {
  kind: 'seal' | 'total';
  /** It follows «La evaluación de…». */
  message: string;
}

export function sealHolds(keys: Keys, evaluation: Sealed & Pick<Evaluation, 'seal'>): boolean {
  return evaluation.seal === keys.seal(sealedContent(evaluation));
}

/** Needs its rubric loaded. */
export function alterationOf(keys: Keys, evaluation: Evaluation): Alteration | undefined {
  return alterationGiven(sealHolds(keys, evaluation), evaluation.rubric.definition, evaluation);
}

export function alterationGiven(
  isSealed: boolean,
  rubric: RubricDefinition,
  { scores, total }: Pick<Evaluation, 'scores' | 'total'>,
): Alteration | undefined {
  if (!isSealed)
    return { kind: 'seal', message: 'no coincide con su sello: se ha alterado fuera del portal.' };
  if (exactTotal(rubric, scores) === total) return undefined;
  return {
    kind: 'total',
    message: 'ya no suma lo que sumaba al enviarse: se ha alterado el total o la rúbrica.',
  };
}

const SENDS: AuditAction[] = ['evaluation.enviar', 'evaluation.ratificar'];
const UNDOES: AuditAction[] = ['evaluation.reabrir', 'evaluation.revisar', 'evaluation.anular'];

export interface HistoryGap {
  evaluationId: number;
  projectId: number;
  /** It counts today, though the portal reopened or annulled it. Otherwise it was sent and is gone. */
  counts: boolean;
}

/** The audit log cannot be changed, so it says which evaluations should stand as sent. */
export function historyGaps(db: EntityManager, convocatoriaId?: number): Promise<HistoryGap[]> {
  return db.query(
    `SELECT last.subject_id AS "evaluationId", last.project_id AS "projectId", ${isOneOf('last.action', UNDOES)} AS counts
     FROM (SELECT DISTINCT ON (subject_id) subject_id, project_id, action FROM audit_entry
           WHERE ${isOneOf('action', [...SENDS, ...UNDOES])}
           ORDER BY subject_id DESC, id DESC) last
       JOIN project ON project.id = last.project_id AND convocatoria_id = coalesce($1, convocatoria_id)
       LEFT JOIN evaluation ON evaluation.id = last.subject_id AND ${evaluationIs('enviada')}
     WHERE (${isOneOf('last.action', SENDS)}) = (evaluation.id IS NULL)
     ORDER BY 1`,
    [convocatoriaId ?? null],
  );
}

export function gapInWords({ evaluationId, counts }: HistoryGap): string {
  return counts
    ? `La evaluación ${evaluationId} se reabrió o se anuló, y vuelve a contar: se ha alterado fuera del portal.`
    : `La evaluación ${evaluationId} se envió, y se ha borrado o retirado fuera del portal.`;
}

/** The admitted projects of a call whose score rests on an altered evaluation. */
export async function projectsWithAlterations(
  db: EntityManager,
  keys: Keys,
  convocatoriaId: number,
): Promise<Set<number>> {
  const sent = await manyInBatches(
    db
      .createQueryBuilder(Evaluation, 'evaluation')
      .innerJoin('evaluation.project', 'project')
      .innerJoinAndSelect('evaluation.rubric', 'rubric')
      .where(`${evaluationIs('enviada')} AND ${projectIs('admitido')}`)
      .andWhere('project.convocatoriaId = :convocatoriaId', { convocatoriaId }),
  );
  const gaps = await historyGaps(db, convocatoriaId);
  const revived = new Set(gaps.flatMap(({ counts, evaluationId }) => (counts ? evaluationId : [])));
  return new Set(
    await flatMapInTurns(sent, (evaluation) =>
      alterationOf(keys, evaluation) || revived.has(evaluation.id) ? evaluation.projectId : [],
    ),
  );
}
