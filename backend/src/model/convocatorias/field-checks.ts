// The checks of answers and of settings from which field-types.ts builds each type's rules.
import { type Answer, isAnswered, isBlankRow, repeatsAnId, rowsOf } from '#model/proyectos/content';
import type { Fault } from '#model/proyectos/targets';
import { isDay } from '#platform/clock/days';
import { KEY } from '#platform/http/input.decorators';
import { LIMITS } from '#platform/limits';
import { readRichText } from '#platform/text/read-rich-text';
import { characterCount, formatEuros, formatNumber } from '#platform/text/spanish';
import { allBlocks, type Block, picturesIn, visibleLength } from '#platform/text/rich-text';
import { WORK_PLAN_COLUMNS } from '#platform/text/work-plan';
import type { FormField } from './form.js';

export type AnswerCheck = (field: FormField, answer: Answer | undefined) => Fault[];
export type SettingFault = [setting: string, message: string];

/** Says `missing` when a required answer is absent, and asks `fault` about one that is there. */
function single(
  missing: string,
  fault: (field: FormField, answer: Answer) => string | undefined,
): AnswerCheck {
  return (field, answer) => {
    const message = isAnswered(answer) ? fault(field, answer) : field.required && missing;
    return message ? [{ message }] : [];
  };
}

export function valid(
  missing: string,
  isValid: (answer: Answer) => boolean,
  wrong = missing,
): AnswerCheck {
  return single(missing, (_field, answer) => (isValid(answer) ? undefined : wrong));
}

/** No address, telephone or code is longer, so a longer text is not worth examining. */
const LONGEST_CODE = 2100;

/** Checks a short text that has a format, such as an address or a date. */
export function written(
  missing: string,
  isValid: (text: string) => boolean,
  wrong: string,
): AnswerCheck {
  return valid(
    missing,
    (answer) =>
      typeof answer === 'string' && answer.length <= LONGEST_CODE && isValid(answer.trim()),
    wrong,
  );
}

const UNWRITTEN = 'Escribe una respuesta.';

function tooLong(
  { maxLength = LIMITS.answerCharacters }: FormField,
  length: number,
): string | undefined {
  if (length <= maxLength) return undefined;
  return `Tiene ${formatNumber(length)} caracteres y el máximo es ${formatNumber(maxLength)}.`;
}

export const text = single(UNWRITTEN, (field, answer) =>
  typeof answer === 'string' ? tooLong(field, characterCount(answer)) : 'Escribe un texto.',
);

export const richText: AnswerCheck = (field, answer) => {
  if (typeof answer !== 'string') return text(field, answer);
  const blocks = readRichText(answer);
  const [length, pictures] = [visibleLength(blocks), picturesIn(blocks)];
  const isTooWide = (block: Block): boolean =>
    block.kind === 'table' && (block.rows[0]?.length ?? 0) > LIMITS.textTableColumns;
  const messages = [
    field.required && length + pictures.length === 0 && UNWRITTEN,
    tooLong(field, length),
    allBlocks(blocks).some(isTooWide) &&
      `Una tabla admite ${LIMITS.textTableColumns} columnas como mucho: pártela en dos.`,
    pictures.length > LIMITS.textPictures &&
      `Tiene ${pictures.length} imágenes y el máximo es ${LIMITS.textPictures}.`,
    ...pictures.slice(0, LIMITS.textPictures).map(({ alt }, index) => {
      const which = pictures.length > 1 ? `la imagen ${index + 1}` : 'la imagen';
      if (alt === '') return `Describe ${which} para quien no puede verla.`;
      return (
        characterCount(alt) > LIMITS.altCharacters &&
        `Acorta la descripción de ${which}: admite ${LIMITS.altCharacters} caracteres.`
      );
    }),
  ];
  return messages.flatMap((message) => (message ? { message } : []));
};

function outOfRange(
  { min = -Infinity, max = Infinity }: FormField,
  value: number,
  format: (value: number) => string,
): string | undefined {
  if (value < min) return `No puede ser menor que ${format(min)}.`;
  return value > max ? `No puede ser mayor que ${format(max)}.` : undefined;
}

export const number = single('Escribe un número.', (field, answer) =>
  typeof answer === 'number'
    ? outOfRange(field, answer, formatNumber)
    : 'Escribe un número, como 25 o 12,5.',
);

export const money = single('Escribe un importe.', (field, answer) =>
  typeof answer === 'number' && Number.isInteger(answer)
    ? outOfRange({ min: 0, max: LIMITS.cents, ...field }, answer, formatEuros)
    : 'Escribe un importe, como 1.234,50.',
);

export const isOption = ({ options = [] }: FormField, value: unknown): boolean =>
  options.some(({ id }) => id === value);

export const oneOption = single('Elige una opción.', (field, answer) =>
  isOption(field, answer) ? undefined : 'Elige una de las opciones.',
);

export const someOptions = single('Marca al menos una opción.', (field, answer) => {
  const { min = 0, max = Infinity } = field;
  if (
    !Array.isArray(answer) ||
    new Set<unknown>(answer).size < answer.length ||
    !answer.every((value) => isOption(field, value))
  )
    return 'Elige entre las opciones.';
  if (answer.length < min) return `Marca al menos ${min}.`;
  return answer.length > max ? `Marca ${max} como mucho.` : undefined;
});

export function optionsText(answer: Answer, { options = [] }: FormField): string | undefined {
  const labelOf = (chosen: string): string =>
    options.find(({ id }) => id === chosen)?.label ??
    (KEY.test(chosen) ? 'Una opción que ya no existe' : chosen);
  const texts = [answer].flat().filter((value) => typeof value === 'string');
  return texts.map(labelOf).join(' · ') || undefined;
}

const UNDECLARED = 'Tienes que aceptar esta declaración.';

export const declaration = single(UNDECLARED, ({ required }, answer) =>
  answer === true || (answer === false && !required) ? undefined : UNDECLARED,
);

/** A fault in one cell of a table. The row's `number` counts from 1, as on the screen. */
export function cellFault(
  row: { id: string; number: number },
  column: Pick<FormField, 'id' | 'label'>,
  message: string,
): Fault {
  return {
    message: `Fila ${row.number}, «${column.label}»: ${message}`,
    place: { entryId: row.id, inputs: [column.id], message },
  };
}

/** Checks each cell with `checkCell`, and then the number of rows that are filled in. */
export function rows(checkCell: AnswerCheck): AnswerCheck {
  return (field, answer) => {
    const { columns = [], required, min = 1, max = LIMITS.tableRows } = field;
    const filled = rowsOf(answer)
      .map((row, index) => ({ ...row, number: index + 1 }))
      .filter((row) => !isBlankRow(field, row));
    const faults = filled.flatMap((row) =>
      columns.flatMap((column) =>
        checkCell(column, row.cells[column.id]).map(({ message }) =>
          cellFault(row, column, message),
        ),
      ),
    );
    const count = filled.length;
    if ((required || count > 0) && count < min)
      faults.push({ message: `Rellena al menos ${min === 1 ? 'una fila' : `${min} filas`}.` });
    if (count > max) faults.push({ message: `Tiene ${count} filas y el máximo es ${max}.` });
    return faults;
  };
}

/** The activities of a work plan that end before they start. */
export function backwardDates(answer: Answer | undefined): Fault[] {
  return rowsOf(answer).flatMap(({ id, cells: { inicio, fin } }, index) =>
    isDay(inicio) && isDay(fin) && fin < inicio
      ? cellFault({ id, number: index + 1 }, WORK_PLAN_COLUMNS[2], 'Es anterior a la de inicio.')
      : [],
  );
}

export function boundsFault(field: FormField): SettingFault | undefined {
  const { label, min = -Infinity, max = Infinity } = field;
  return min > max ? ['max', `En «${label}», el máximo es menor que el mínimo.`] : undefined;
}

/** Checks bounds that count options or rows, of which there can be `most`. */
export function countFault(field: FormField, most: number): SettingFault | undefined {
  const setting = (['min', 'max'] as const).find((name) => {
    const bound = field[name] ?? 1;
    return !Number.isInteger(bound) || bound < 1 || bound > most;
  });
  return (
    boundsFault(field) ??
    (setting && [setting, `En «${field.label}», el mínimo y el máximo van de 1 a ${most}.`])
  );
}

export function optionsFault({ label, options = [] }: FormField): SettingFault | undefined {
  return options.length < 2 || repeatsAnId(options)
    ? ['options', `«${label}» necesita al menos dos opciones distintas.`]
    : undefined;
}

export function columnsFault(field: FormField): SettingFault | undefined {
  const { label, columns = [] } = field;
  return columns.length === 0 || repeatsAnId(columns)
    ? ['columns', `«${label}» necesita al menos una columna, y que no se repitan.`]
    : countFault(field, LIMITS.tableRows);
}
