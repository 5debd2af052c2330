import type { ConvocatoriaSummaryDto } from '#convocatorias/convocatoria.dto';
import type { ConvocatoriaStatus } from '#model/convocatorias/convocatoria.lifecycle';
import { folded } from '#platform/text/spanish';

const MOST_CONVOCATORIAS = 6;
const OWN_CONVOCATORIA = 0.04;

const BY_STATUS: Record<ConvocatoriaStatus, number> = {
  en_curso: 0.96,
  programada: 0.9,
  en_evaluacion: 0.9,
  provisional: 0.9,
  resuelta: 0.85,
  borrador: 0.8,
  archivada: 0.7,
  anulada: 0.5,
};

type Convocatoria = Pick<ConvocatoriaSummaryDto, 'id' | 'title' | 'status'> &
  Partial<Pick<ConvocatoriaSummaryDto, 'closes'>>;

/** Of two open calls, the one that closes first is on people's minds. */
const closing = ({ status, closes }: Convocatoria): number =>
  status === 'en_curso' ? (closes?.daysLeft ?? 0) : 0;

const wordsOf = (text: string): string[] => folded(text).match(/\p{L}{4,}|\d{4}/gu) ?? [];

/** The calls that a question may be about: those that it names, else the one on screen, else the open and the user's own. */
export function convocatoriasFor<Item extends Convocatoria>(
  question: string,
  convocatorias: readonly Item[],
  ownConvocatoriaIds: readonly number[],
  openConvocatoriaId?: number,
): { convocatoria: Item; nearness: number }[] {
  const asked = new Set(wordsOf(question));
  const shareNamed = ({ title }: Convocatoria): number => {
    const words = wordsOf(title);
    const named = words.filter((word) => asked.has(word)).length;
    return named >= Math.min(2, words.length) && named > 0 ? named / words.length : 0;
  };
  const most = Math.max(0, ...convocatorias.map(shareNamed));
  const named = convocatorias.filter((convocatoria) =>
    most > 0.5 ? shareNamed(convocatoria) === most : convocatoria.id === openConvocatoriaId,
  );
  return (named.length > 0 ? named : convocatorias)
    .map((convocatoria) => ({
      convocatoria,
      nearness:
        Math.max(BY_STATUS[convocatoria.status], named.length === 1 ? 1 : 0) +
        (ownConvocatoriaIds.includes(convocatoria.id) ? OWN_CONVOCATORIA : 0),
    }))
    .sort((a, b) => b.nearness - a.nearness || closing(a.convocatoria) - closing(b.convocatoria))
    .slice(0, MOST_CONVOCATORIAS);
}
