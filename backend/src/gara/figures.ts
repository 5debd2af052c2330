// Finds the numbers, amounts and dates that a Spanish text states, so that a model's can be checked against a source's.
import { folded } from '#platform/text/spanish';

export interface Stretch {
  start: number;
  end: number;
}

export interface StatedNumber extends Stretch {
  value: number;
}

export interface StatedDay extends Stretch {
  day: number;
  month: number;
  year?: number;
}

const UNITS =
  'cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciseis diecisiete dieciocho diecinueve ' +
  'veinte veintiuno veintidos veintitres veinticuatro veinticinco veintiseis veintisiete veintiocho veintinueve';
const TENS = 'treinta cuarenta cincuenta sesenta setenta ochenta noventa';
const HUNDREDS =
  'ciento doscientos trescientos cuatrocientos quinientos seiscientos setecientos ochocientos novecientos';

const WORD_VALUES = new Map<string, number>([
  ...UNITS.split(' ').map((word, index) => [word, index] as const),
  ...TENS.split(' ').map((word, index) => [word, 30 + 10 * index] as const),
  ...HUNDREDS.split(' ').map((word, index) => [word, 100 + 100 * index] as const),
  ...Object.entries({ un: 1, una: 1, primero: 1, veintiun: 21, cien: 100 }),
]);

const MONTHS =
  'enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre'.split(
    ' ',
  );

const WORD = `(?:${[...WORD_VALUES.keys()].join('|')}|mil|millon|millones)(?![a-z])`;
// A space groups digits only before three zeros, since a table's row may read «20 600 €».
const DIGITS = String.raw`\d{1,3}(?:\.\d{3}|[ ]000){1,4}(?!\d)(?:[,'’]\d{1,2})?|\d{1,3}(?:,\d{3}){1,4}\.\d\d|\d{1,13}(?:[.,'’]\d{1,2})?`;
const NUMBER = String.raw`(?<![a-z\d])(?<!\d[.,])(?:(?:${DIGITS})(?!\d)(?: (?:mil|millon|millones)(?![a-z])| ?[mk](?= ?€))?|${WORD}(?:(?<=nta) y ${WORD}| ${WORD}){0,9})`;
const EUROS = String.raw` ?(?:de )?(?:€|eur(?:os?)?(?![a-z]))`;
const DAY = String.raw`(?<![a-z\d])(?:\d\d?(?:\.?[oº°])?|${WORD}(?: y ${WORD})?)`;
const MONTH = `(?:${MONTHS.map((name) => `${name}|${name.slice(0, 3)}\\.?`).join('|')}|setiembre|sept\\.?)(?![a-z])`;

/** Folds a text letter for letter, so that a place in the result is the same place in the text. Markdown's emphasis becomes spaces. */
function plain(text: string): string {
  return text.replace(/[^a-z\d .,]/g, (letter) => {
    if (/[\s*_]/.test(letter)) return ' ';
    const simple = folded(letter);
    return simple.length === 1 ? simple : letter;
  });
}

/** A space in these patterns stands for any few. */
const pattern = (source: string): RegExp =>
  new RegExp(
    source.replace(/ (?!\])\??/g, (space) => (space === ' ' ? ' {1,6}' : ' {0,6}')),
    'g',
  );

const NUMBERS = pattern(NUMBER);
// In «30.000 o 60.000 €» both are amounts.
const AMOUNTS = pattern(
  String.raw`(${NUMBER})${EUROS}|(?<!\d ?)(?:€|\beur) ?(${NUMBER})|((?=\d[\d.]{2})(?!20\d\d\b)${NUMBER})(?=(?:,| o| y| a| ?[-–]) ?${NUMBER}${EUROS})`,
);
const SPELLED_DAYS = pattern(
  String.raw`(?:((?:${DAY}, ){0,5}${DAY})(?!(?<=nta) y uno) (?:al|y|y el|hasta el) (?:dia )?)?(${DAY})(?: (?:del mes )?de |[-/]| )(${MONTH})(?:(?:,? (?:ambos (?:inclusive,? )?)?del? (?:ano )?|,? |[-/])(2\.?\d{3})(?!\d))?`,
);
// «3.2.10» is a section and «10/10» a mark, so a short form needs its zeros or its article.
const NUMERIC_DAYS =
  /(?<![\d/.])(?:(\d{4})-(\d\d)-(\d\d)|(?!\d\.\d\d?\.\d\d\b|\d\d\.\d\.\d\d\b)(\d\d?)([/.-])(\d\d?)\5(\d{4}|\d\d)|(?<=\b(?:el|del|al|dia) +)(\d\d?)\/(\d\d?))(?![\d/]|[.,]\d)/g;

function valueOf(written: string): number {
  const [, digits = '', words = ''] = /^([\d.,'’ ]*)(.*)$/.exec(written) ?? [];
  const [, whole = '', decimals = '0'] = /^(.*?)(?:[.,'’](\d{1,2}))?$/.exec(digits.trim()) ?? [];
  let [total, group] = [0, Number(`${whole.replace(/\D/g, '')}.${decimals}`)];
  for (const word of words.split(/ +/)) {
    if (word === 'mil' || word === 'k') [total, group] = [total + 1000 * (group || 1), 0];
    else if (word.startsWith('m')) [total, group] = [1e6 * (total + group || 1), 0];
    else group += WORD_VALUES.get(word) ?? 0;
  }
  return Math.round(100 * (total + group)) / 100;
}

const stretchOf = ({ index, 0: text }: RegExpExecArray): Stretch => ({
  start: index,
  end: index + text.length,
});

export function numbersIn(text: string): StatedNumber[] {
  return [...plain(text).matchAll(NUMBERS)].map((match) => ({
    ...stretchOf(match),
    value: valueOf(match[0]),
  }));
}

/** Whether an unfinished word may yet turn out to open a figure, as «trei» may. */
function mayOpenFigure(word: string): boolean {
  return [...WORD_VALUES.keys(), 'mil', 'millones', 'eur'].some((whole) =>
    whole.startsWith(plain(word)),
  );
}

/** Where an unfinished sentence has the first thing that may be, or yet become, a date or an amount. «Una idea» cannot. */
export function firstFigureIn(open: string): number {
  const goesOn = ({ end }: Stretch): boolean =>
    /^[ ,]*([a-z]*$|€|(del?|al|y|hasta|eur(os?)?)\b)/.test(plain(open.slice(end, end + 40)));
  const last = /\p{L}{0,20}$/u.exec(open)?.[0] ?? '';
  return Math.min(
    open.search(/[\d€]|\beur\b|$/i),
    numbersIn(open).find(goesOn)?.start ?? Infinity,
    mayOpenFigure(last) ? open.length - last.length : Infinity,
  );
}

/** The values are euros. */
export function amountsIn(text: string): StatedNumber[] {
  return [...plain(text).matchAll(AMOUNTS)].map((match) => ({
    ...stretchOf(match),
    value: valueOf(match[1] ?? match[2] ?? match[3] ?? ''),
  }));
}

/** «Del 1 al 30 de junio de 2027» states two days, and so does «del 1 de mayo al 30 de junio de 2027». */
export function daysIn(text: string): StatedDay[] {
  const source = plain(text);
  const spelled = [...source.matchAll(SPELLED_DAYS)].flatMap((match): StatedDay[] => {
    const [, from, day = '', name = '', year] = match;
    const month =
      MONTHS.findIndex((one) => one.startsWith(name.replace('set', 'sep').slice(0, 3))) + 1;
    // «Un mar» is no date.
    if (/^\D/.test(day) && !match[0].includes(' de ')) return [];
    const stated = { ...stretchOf(match), month, year: year ? valueOf(year) : undefined };
    return [from?.split(/, +/) ?? [], day]
      .flat()
      .map((one) => ({ ...stated, day: valueOf(one.replace(/(?<=\d)\.?[oº°]$/, '')) }));
  });
  spelled.reduceRight<StatedDay | undefined>((next, one) => {
    if (!one.year && next?.year && /^[^.;]{0,40}$/.test(source.slice(one.end, next.start)))
      one.year = next.year - Number(one.month > next.month);
    return one;
  }, undefined);
  const numeric = [...source.matchAll(NUMERIC_DAYS)].map((match): StatedDay => {
    const year = match[1] ?? match[7];
    return {
      ...stretchOf(match),
      day: Number(match[3] ?? match[4] ?? match[8]),
      month: Number(match[2] ?? match[6] ?? match[9]),
      year: year ? Number(year.padStart(4, '20')) : undefined,
    };
  });
  return [...spelled, ...numeric].filter(
    ({ day, month }) => day >= 1 && day <= 31 && month >= 1 && month <= 12,
  );
}
