// Conditions on a status for SQL, which the compiler checks against each lifecycle's statuses.
// `projectIs('concedido', 'aceptado')` is `project.status IN ('concedido', 'aceptado')`.

import type { ConvocatoriaStage } from './convocatorias/convocatoria.entity.js';
import type { ChangeStatus } from './ejecucion/change.lifecycle.js';
import type { DeliveryStatus } from './ejecucion/delivery.lifecycle.js';
import type { EndorsementStatus } from './endorsements/endorsement.lifecycle.js';
import type { EvaluationStatus } from './evaluations/evaluation.lifecycle.js';
import type { FileJobStatus } from './files/file-job.entity.js';
import type { CardStatus } from './network/card.lifecycle.js';
import type { MailStatus } from './notifications/mail.entity.js';
import type { ProjectStatus } from './proyectos/project.lifecycle.js';
import type { AlegacionStatus } from './resoluciones/alegacion.lifecycle.js';
import type { ListKind } from './resoluciones/list-content.js';
import type { SubsanacionStatus } from './subsanaciones/subsanacion.lifecycle.js';

/** The words are the code's own, never a user's. Written into the SQL, they let it use partial indexes. */
export function isOneOf<Word extends string>(column: string, words: readonly Word[]): string {
  return `${column} IN ('${words.join("', '")}')`;
}

function conditionOn<Word extends string>(column: string): (...words: Word[]) => string {
  return (...words) => isOneOf(column, words);
}

export const convocatoriaIs = conditionOn<ConvocatoriaStage>('convocatoria.stage');
export const projectIs = conditionOn<ProjectStatus>('project.status');
export const subsanacionIs = conditionOn<SubsanacionStatus>('subsanacion.status');
export const evaluationIs = conditionOn<EvaluationStatus>('evaluation.status');
export const alegacionIs = conditionOn<AlegacionStatus>('alegacion.status');
export const endorsementIs = conditionOn<EndorsementStatus>('endorsement.status');
export const listIs = conditionOn<ListKind>('list.kind');

export const cardIs = conditionOn<CardStatus>('card.status');
export const changeIs = conditionOn<ChangeStatus>('change.status');
export const deliveryIs = conditionOn<DeliveryStatus>('delivery.status');
export const fileJobIs = conditionOn<FileJobStatus>('file_job.status');
export const mailIs = conditionOn<MailStatus>('mail.status');
