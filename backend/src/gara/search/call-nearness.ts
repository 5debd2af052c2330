import type { ConvocatoriaSummaryDto } from '#convocatorias/convocatoria.dto';
import type { ConvocatoriaStatus } from '#model/convocatorias/convocatoria.lifecycle';
import { folded } from '#platform/text/spanish';

const MOST_CALLS = 6;
const OWN_CALL = 0.04;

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

type Call = Pick<ConvocatoriaSummaryDto, 'id' | 'title' | 'status'> &
  Partial<Pick<ConvocatoriaSummaryDto, 'closes'>>;

/** Of two open calls, the one that closes first is on people's minds. */
const closing = ({ status, closes }: Call): number =>
  status === 'en_curso' ? (closes?.daysLeft ?? 0) : 0;

const wordsOf = (text: string): string[] => folded(text).match(/\p{L}{4,}|\d{4}/gu) ?? [];

/** The calls that a question may be about: those that it names, else the one on screen, else the open and the user's own. */
export function callsFor<Item extends Call>(
  question: string,
  calls: readonly Item[],
  ownCallIds: readonly number[],
  openCallId?: number,
): { call: Item; nearness: number }[] {
  const asked = new Set(wordsOf(question));
  const shareNamed = ({ title }: Call): number => {
    const words = wordsOf(title);
    const named = words.filter((word) => asked.has(word)).length;
    return named >= Math.min(2, words.length) && named > 0 ? named / words.length : 0;
  };
  const most = Math.max(0, ...calls.map(shareNamed));
  const named = calls.filter((call) =>
    most > 0.5 ? shareNamed(call) === most : call.id === openCallId,
  );
  return (named.length > 0 ? named : calls)
    .map((call) => ({
      call,
      nearness:
        Math.max(BY_STATUS[call.status], named.length === 1 ? 1 : 0) +
        (ownCallIds.includes(call.id) ? OWN_CALL : 0),
    }))
    .sort((a, b) => b.nearness - a.nearness || closing(a.call) - closing(b.call))
    .slice(0, MOST_CALLS);
}
