// A calendar may list every day, and mark the holidays with a flag or with a kind of day.
import { isWeekend, type Day } from '#platform/clock/days';
import { RowFault } from '#platform/imports/read-rows';
import { NO_WORDS, YES_WORDS } from '#platform/imports/typed-values';
import { folded } from '#platform/text/spanish';

const HOLIDAY =
  'festivo|festiva|festiu|jaieguna|jai eguna|holiday|inhabil|feriado|no (laborable|laboral|habil)|non laborable';
const WORKING =
  'laborable|laboral|habil|lectivo|feiner|laneguna|lanegun|(no|non|sin) (es )?festi(vo|u)|not? (a )?holiday|work(ing)? ?day|business day|normal|ordinario';
const WEEKDAY =
  'lunes|martes|miercoles|jueves|viernes|sabado|domingo|dissabte|diumenge|larunbata|igandea|fin de semana|weekend|(mon|tues|wednes|thurs|fri|satur|sun)day';
/** Whose holiday it is, which a column of kinds may give in place of the word itself. */
const SCOPE = 'fiesta|festa|nacional|estatal|autonomic[oa]|regional|insular|local|municipal';

/** What a number format or a typist may add: «1,00», «1.0E+00», «Laborable.». */
const TAIL = String.raw`([.,]0*)?(e\+0+)?`;
const whole = (pattern: string): RegExp => new RegExp(`^(${pattern})${TAIL}$`);

const YES = whole(YES_WORDS);
/** What a database, a script or a person writes where there is no holiday. */
const NOTHING = '-|null|none|nan|n/?a|ningun[oa]';
const NO = whole(`${NO_WORDS}|${NOTHING}`);
const NOT_A_HOLIDAY = whole(`(dia )?(${WORKING}|${WEEKDAY})`);
const A_HOLIDAY = new RegExp(`\\b(${HOLIDAY}|${SCOPE})\\b`);
/** A cell with one of these words is not taken for a holiday, even if it also says «festivo». */
const DOUBT = new RegExp(
  `^(dia )?(${WORKING})\\b|\\b(no|non|not|sin|ez|vispera|eve|puente)\\b(?! (labor|habil))`,
);
/** On a day with a name, these may be its kind: «N» for nacional, or a holiday of the labour calendar. */
const KIND_OF_HOLIDAY = /^(n|laboral|ordinario|normal)$/;
/** «F» is both false and festivo, so it shows a column of flags and is then asked about. */
const MARK = `${YES_WORDS}|${NO_WORDS}|t|f|(dia )?(${WORKING}|${HOLIDAY})`;

/** A value that shows its column to be of flags or kinds. */
export const DAY_MARK = whole(MARK);
/** A value that shows its column to say whose each holiday is: autonómico, estatal, insular or regional. */
export const SCOPE_INITIAL = /^[aeir]$/;
/** A value that shows its column to be of holidays' names. */
export const DAY_NAME = new RegExp(
  `^(?!(${MARK}|${WEEKDAY}|domingo festivo|${NOTHING}|\\d+)${TAIL}$)`,
);

interface DayCells {
  name?: string;
  /** Here «Sí» is a holiday. */
  holiday?: string;
  /** The flags of each scope, such as «Festivo local», parted by spaces. Any «Sí» is a holiday. */
  scoped?: string;
  /** Here «Sí» is a working day. */
  working?: string;
}

export function isHoliday(
  day: Day,
  { name, scoped, working, ...cells }: DayCells,
): boolean | RowFault {
  const flags = scoped?.split(' ').map((flag) => verdictOf(flag, true));
  if (flags?.some((flag) => flag instanceof RowFault)) return unclear(scoped);
  const holiday = flags?.includes(true) ? 'Sí' : (cells.holiday ?? (flags && 'No'));
  const verdicts = [verdictOf(holiday, true), verdictOf(working, false)];
  const fault = verdicts.find((verdict) => verdict instanceof RowFault);
  if (fault) return fault;
  const isNamed = Boolean(name) && DAY_NAME.test(folded(name ?? ''));
  if (isNamed && KIND_OF_HOLIDAY.test(folded(holiday ?? ''))) return unclear(holiday);
  // A day that is not a holiday may still be no working day, as a Sunday is.
  if (verdicts[0] === false) return false;
  if (verdicts[0] === true && verdicts[1] === false && !isWeekend(day))
    return new RowFault('Dice a la vez que el día es festivo y que es laborable.');
  if (verdicts.includes(true)) return isNamed || verdicts[0] === true || !isWeekend(day);
  if (verdicts[1] === false) return false;

  if (holiday !== undefined && !isNamed) return false;
  if (holiday !== undefined || working !== undefined)
    return new RowFault('No dice si el día es festivo: escribe «Sí» o «No».');
  if (!name) return new RowFault('Falta el nombre del festivo. Si no lo es, omite esta fila.');
  return !namesNoHoliday(name);
}

/** Whether a day's name, such as «Laborable», «Sábado» or «Ninguna», says that it is no holiday. */
export function namesNoHoliday(name: string): boolean {
  return NOT_A_HOLIDAY.test(folded(name)) || NO.test(folded(name));
}

/** Whether a cell says that its day is off. Undefined if it says nothing. */
function verdictOf(cell: string | undefined, yesIsOff: boolean): boolean | undefined | RowFault {
  if (!cell) return undefined;
  const text = folded(cell);
  if (YES.test(text) || NO.test(text)) return YES.test(text) === yesIsOff;
  if (NOT_A_HOLIDAY.test(text)) return false;
  if (A_HOLIDAY.test(text) && !DOUBT.test(text)) return true;
  return unclear(cell);
}

function unclear(cell = ''): RowFault {
  return new RowFault(`No se sabe si «${cell}» es festivo: escribe «Festivo» o «Laborable».`);
}
