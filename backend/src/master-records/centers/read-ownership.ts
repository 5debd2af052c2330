import { RowFault } from '#platform/imports/read-rows';
import { yesOrNo } from '#platform/imports/typed-values';
import type { Ownership } from '#platform/text/ownership';
import { folded } from '#platform/text/spanish';

const WITHOUT_AGREEMENT = /\b(sin|no|non|sense|sen)\b.*concert/;
const AGREEMENT = /concert|itunpeko/;

/**
 * Directories say it in one column («Privado concertado») or in two: «Privado», and beside it
 * «Con niveles concertados» or «Sí». It is null when both are empty.
 */
export function readOwnership(nature = '', agreement = ''): Ownership | null | RowFault {
  const text = folded(`${nature} ${agreement}`).trim();
  if (!text) return null;
  if (/publi/.test(folded(nature || agreement))) return 'publico';
  if (WITHOUT_AGREEMENT.test(text)) return 'privado';
  if (AGREEMENT.test(text) || yesOrNo('Concierto', agreement) === true) return 'concertado';
  if (/priva|pribat/.test(text)) return 'privado';
  if (!nature) return null;
  return new RowFault(
    `«Titularidad» debe ser «Público», «Concertado» o «Privado», y es «${nature}».`,
  );
}
