import { factsOf } from '#files/verified-document.dto';
import { LIST_TITLES } from '#model/resoluciones/list-content';
import { PublishedList } from '#model/resoluciones/published-list.entity';
import type { DocumentLookup } from '#work/step';
import { attestationsOn } from './attestation.js';
import { listCaveat, validityOfList } from './list-validity.js';

export const findList: DocumentLookup = async (db, verificationCode) => {
  const published = await db.findOneBy(PublishedList, { verificationCode });
  if (!published) return null;
  const { kind, number, heading, publishedAt, digest } = published;
  const validity = await validityOfList(db, published);
  const [attestation] = await attestationsOn(db, [published]);
  const facts = factsOf({
    'Número de la lista': number,
    'Sustituida por la lista': validity.replacedBy,
    Órgano: published.minutes.papers?.stationery.authority,
    'Boletín oficial': attestation?.bulletin,
    'Huella de la copia firmada': attestation?.signedList?.sha256,
  });
  return {
    title: LIST_TITLES[kind],
    convocatoria: heading.callTitle,
    convocatoriaId: published.convocatoriaId,
    facts,
    caveat: listCaveat(validity),
    issuedAt: publishedAt,
    digest,
  };
};
