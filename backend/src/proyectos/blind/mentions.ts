// Finds where a text names the people, centres and companies of its project.
import { longFormOf } from '#platform/text/abbreviations';
import { folded } from '#platform/text/spanish';

export interface Party {
  kind: 'person' | 'entity';
  name: string;
  /** Its e-mail address, NIF or official code. */
  codes: string[];
}

export interface Mention {
  party: Party;
  start: number;
  end: number;
}

interface Word {
  key: string;
  isCapital: boolean;
  start: number;
  end: number;
}

interface Phrase {
  party: Party;
  keys: string[];
  /** A part of a name counts only in capitals, so that «una rosa blanca» is not Rosa Blanca. */
  needsCapitals: boolean;
}

/** Initials with their dots, as in «I.E.S.», are one word. So is a word that a PDF splits at a line's end. */
const WORD = /(?:\p{L}\.){2,}(?:\p{L}(?!\p{L}))?|[\p{L}\p{M}\d]+(?:-\n\p{Ll}+)?/gu;

const PARTICLES = new Set('de del la las el los y e i'.split(' '));

/** These say what kind of body it is, and not which. */
const GENERIC = new Set(
  `ies cifp ceip cepa cep easd cpes cpeips ipfp ieso fp instituto centro colegio escuela integrado publico
   privado concertado formacion profesional educacion ensenanza secundaria personas adultas
   sl slu sll slp sa sau sc scp cb s l a u sociedad limitada anonima cooperativa asociacion fundacion grupo`.split(
    /\s+/,
  ),
);

function wordsOf(text: string): Word[] {
  return [...text.matchAll(WORD)].flatMap(({ 0: word, index: start }) => {
    const key = longFormOf(folded(word).replace(/[^\p{L}\d]/gu, ''));
    const isCapital = !/^\p{Ll}/u.test(word);
    return PARTICLES.has(key) ? [] : { key, isCapital, start, end: start + word.length };
  });
}

const keysOf = (text: string): string[] => wordsOf(text).map(({ key }) => key);

/** «Ana María Pérez Ruiz» is also named by «Ana Pérez» and «Pérez Ruiz», and «IES Las Galletas» by «Galletas» and «ieslasgalletas». */
function phrasesOf(party: Party): Phrase[] {
  const keys = keysOf(party.name);
  const parts =
    party.kind === 'person'
      ? keys.slice(1).flatMap((key, index) => [
          [keys[index] ?? '', key],
          [keys[0] ?? '', key],
        ])
      : [keys.filter((key) => !GENERIC.has(key))];
  const runTogether =
    party.kind === 'entity' ? [[folded(party.name).replace(/[^\p{L}\d]/gu, '')]] : [];
  const whole = keys.length > 1 ? [keys, ...runTogether] : [];
  return [
    ...[...whole, ...party.codes.map(keysOf)].map((some) => ({
      party,
      keys: some,
      needsCapitals: false,
    })),
    ...[...parts, keys].map((some) => ({ party, keys: some, needsCapitals: true })),
  ].filter((phrase) => phrase.keys.join('').length > 2);
}

/** Makes a search for these parties. Mentions that touch are given as one. */
export function mentionFinder(parties: readonly Party[]): (text: string) => Mention[] {
  const byFirstWord = new Map<string, Phrase[]>();
  for (const phrase of parties.flatMap(phrasesOf)) {
    const [first = ''] = phrase.keys;
    byFirstWord.set(first, [...(byFirstWord.get(first) ?? []), phrase]);
  }
  return (text) => {
    const words = wordsOf(text);
    const mentions: Mention[] = [];
    words.forEach(({ key, start }, index) => {
      const [longest] = (byFirstWord.get(key) ?? [])
        .filter(({ keys, needsCapitals }) =>
          keys.every((wanted, step) => {
            const word = words[index + step];
            return word?.key === wanted && (word.isCapital || !needsCapitals);
          }),
        )
        .sort((a, b) => b.keys.length - a.keys.length);
      if (!longest) return;
      const [end, last] = [words[index + longest.keys.length - 1]?.end ?? start, mentions.at(-1)];
      if (last && start < last.end) last.end = Math.max(last.end, end);
      else mentions.push({ party: longest.party, start, end });
    });
    return mentions;
  };
}
