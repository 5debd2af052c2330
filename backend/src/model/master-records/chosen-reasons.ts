import { type EntityManager, In } from 'typeorm';
import { invalidFields } from '#platform/http/api-error';
import { Reason, type ReasonKind } from './reason.entity.js';

/** Only an active reason of the right kind can be used. */
export async function chosenReasons(
  db: EntityManager,
  kind: ReasonKind,
  field: string,
  ids: readonly number[],
): Promise<Reason[]> {
  const reasons =
    ids.length > 0
      ? await db.find(Reason, {
          where: { id: In(ids), kind, isActive: true },
          order: { code: 'ASC' },
        })
      : [];
  if (reasons.length < new Set(ids).size)
    throw invalidFields({ [field]: 'Uno de los motivos elegidos no existe o está de baja.' });
  return reasons;
}
