import { Any, EntityManager } from 'typeorm';
import { toFileDto } from '#files/file.dto';
import { ListSeal } from '#model/resoluciones/list-seal.entity';
import { PublishedList } from '#model/resoluciones/published-list.entity';
import { type Actor, isStaff } from '#platform/access/actor';
import { stampOf } from '#platform/saves/seen';
import { SealDto } from './list.dto.js';

export function sealsOn(
  db: EntityManager,
  lists: readonly Pick<PublishedList, 'id'>[],
): Promise<ListSeal[]> {
  return db.find(ListSeal, {
    where: { listId: Any(lists.map(({ id }) => id)) },
    relations: { signedList: true, signedActa: true },
  });
}

/** The signed list is for those who read the list whole, and the signed acta for the staff. */
export function toSealDto(actor: Actor, seal: ListSeal | undefined, readsWhole: boolean): SealDto {
  const { signedList, signedActa, bulletin = '', bulletinUrl = '' } = seal ?? {};
  const shown = {
    ...{ bulletin, bulletinUrl },
    signedList: signedList && readsWhole ? toFileDto(signedList) : null,
    signedActa: signedActa && isStaff(actor) ? toFileDto(signedActa) : null,
  };
  return { ...shown, stamp: stampOf(shown) };
}
