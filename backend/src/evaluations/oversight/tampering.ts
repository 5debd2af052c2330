// What shows that a sent evaluation was changed in the database, and not through the portal.
import { Any, type EntityManager } from 'typeorm';
import { exactTotal } from '#convocatorias/rubrics/score';
import { type Sealed, SEALED_COLUMNS, sealedContent } from '#evaluations/reading-rules';
import type { AuditAction } from '#model/audit/audit-actions';
import { Rubric } from '#model/convocatorias/rubric.entity';
import { Evaluation } from '#model/evaluations/evaluation.entity';
import { evaluationIs, projectIs } from '#model/status-sql';
import { manyInBatches } from '#platform/database/batches';
import { readMany } from '#platform/database/fast-reads';
import type { Keys } from '#platform/keys/keys';
import { flatMapInTurns } from '#platform/workers/in-turns';

export interface Alteration {
  kind: 'seal' | 'total';
  /** It follows «La evaluación de…». */
  message: string;
}

export type SentReading = Sealed & Pick<Evaluation, 'rubric' | 'total' | 'seal'>;

export function alterationOf(keys: Keys, evaluation: SentReading): Alteration | undefined {
  const { rubric, scores, total, seal } = evaluation;
  if (seal !== keys.seal(sealedContent(evaluation)))
    return { kind: 'seal', message: 'no coincide con su sello: se ha alterado fuera del portal.' };
  if (exactTotal(rubric.definition, scores) === total) return undefined;
  return {
    kind: 'total',
    message: 'ya no suma lo que sumaba al enviarse: se ha alterado el total o la rúbrica.',
  };
}

/** Every sent reading of a call, with what its seal and its total are checked against. */
export async function sentIn(db: EntityManager, convocatoriaId: number): Promise<SentReading[]> {
  const sent = await readMany(
    db,
    db
      .createQueryBuilder(Evaluation, 'evaluation')
      .select([...SEALED_COLUMNS, 'total', 'seal'].map((column) => `evaluation.${column}`))
      .innerJoin('evaluation.project', 'project')
      .where(`project.convocatoriaId = :convocatoriaId AND ${evaluationIs('enviada')}`, {
        convocatoriaId,
      })
      .orderBy('evaluation.id'),
  );
  const rubricIds = [...new Set(sent.map(({ rubricId }) => rubricId))];
  const rubrics = await db.findBy(Rubric, { id: Any(rubricIds) });
  for (const one of sent) one.rubric = rubrics.find(({ id }) => id === one.rubricId) as Rubric;
  return sent;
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
    `SELECT last.subject_id AS "evaluationId", last.project_id AS "projectId", last.action = ANY($2) AS counts
     FROM (SELECT DISTINCT ON (subject_id) subject_id, project_id, action FROM audit_entry
           WHERE action = ANY($1::text[] || $2::text[])
             AND project_id IN (SELECT id FROM project WHERE convocatoria_id = coalesce($3, convocatoria_id))
           ORDER BY subject_id, id DESC) last
       LEFT JOIN evaluation ON evaluation.id = last.subject_id AND ${evaluationIs('enviada')}
     WHERE (last.action = ANY($1)) = (evaluation.id IS NULL)
     ORDER BY 1`,
    [SENDS, UNDOES, convocatoriaId ?? null],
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
