import { Any, EntityManager } from 'typeorm';
import { toFileDto } from '#files/file.dto';
import { ListAttestation } from '#model/resoluciones/list-attestation.entity';
import { PublishedList } from '#model/resoluciones/published-list.entity';
import { type Actor, isStaff } from '#platform/access/actor';
import { stampOf } from '#platform/saves/seen';
import { AttestationDto } from './list.dto.js';

export function attestationsOn(
  db: EntityManager,
  lists: readonly Pick<PublishedList, 'id'>[],
): Promise<ListAttestation[]> {
  return db.find(ListAttestation, {
    where: { listId: Any(lists.map(({ id }) => id)) },
    relations: { signedList: true, signedActa: true },
  });
}

/** The signed list is for those who read the list whole, and the signed acta for the staff. */
export function toAttestationDto(
  actor: Actor,
  attestation: ListAttestation | undefined,
  readsWhole: boolean,
): AttestationDto {
  const { signedList, signedActa, bulletin = '', bulletinUrl = '' } = attestation ?? {};
  const shown = {
    ...{ bulletin, bulletinUrl },
    signedList: signedList && readsWhole ? toFileDto(signedList) : null,
    signedActa: signedActa && isStaff(actor) ? toFileDto(signedActa) : null,
  };
  return { ...shown, stamp: stampOf(shown) };
}
