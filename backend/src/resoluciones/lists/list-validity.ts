import type { EntityManager } from 'typeorm';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import type { ListKind } from '#model/resoluciones/list-content';
import { PublishedList } from '#model/resoluciones/published-list.entity';

const REPLACED_BY: Record<ListKind, ListKind[]> = {
  admision: ['admision'],
  provisional: ['provisional', 'definitiva'],
  definitiva: ['definitiva'],
};

export interface ListValidity {
  replacedBy: number | null;
  annulled: boolean;
}

type Numbered = Pick<PublishedList, 'number' | 'kind'>;

export function listValidity(
  { number, kind }: Numbered,
  newestFirst: readonly Numbered[],
  { stage }: Pick<Convocatoria, 'stage'>,
): ListValidity {
  const later = newestFirst.find(
    (other) => other.number > number && REPLACED_BY[kind].includes(other.kind),
  );
  return { replacedBy: later?.number ?? null, annulled: stage === 'anulada' };
}

export async function validityOfList(
  db: EntityManager,
  list: PublishedList,
): Promise<ListValidity> {
  const { convocatoriaId } = list;
  const newestFirst = await db.find(PublishedList, {
    select: { id: true, number: true, kind: true },
    where: { convocatoriaId },
    order: { number: 'DESC' },
  });
  return listValidity(
    list,
    newestFirst,
    await db.findOneByOrFail(Convocatoria, { id: convocatoriaId }),
  );
}

/** What its files and the check of its code say of a list that no longer stands. */
export function listCaveat({ replacedBy, annulled }: ListValidity): string | null {
  if (annulled) return 'La convocatoria se ha anulado: esta lista no tiene efecto.';
  return replacedBy ? `Esta lista ha sido sustituida por la lista n.º ${replacedBy}.` : null;
}
