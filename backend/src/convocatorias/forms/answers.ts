import { isEmail } from 'class-validator';
import { isBlankRow } from '#model/convocatorias/conditions';
import type { FieldType, FormField } from '#model/convocatorias/form';
import { type Answer, isAnswered, rowsOf } from '#model/proyectos/content';
import { isDay } from '#platform/clock/days';
import { isId } from '#platform/http/input.decorators';
import { LIMITS } from '#platform/limits';
import { isPhone, isWebAddress } from '#platform/text/contact';
import { characterCount, formatEuros, formatNumber } from '#platform/text/spanish';
import { isTaxId } from '#platform/text/tax-id';
import { plainEmail } from '#platform/text/tidy';

interface FieldRule {
  /** What to say when a required answer is absent. */
  missing: string;
  fault: (field: FormField, answer: Answer) => string | undefined;
}

function ruleOf(missing: string, isValid: (answer: Answer) => boolean, fault = missing): FieldRule {
  return { missing, fault: (_field, answer) => (isValid(answer) ? undefined : fault) };
}

/** No address, telephone or code is longer, so a longer text is not worth examining. */
const LONGEST_CODE = 2100;

function writtenAs(missing: string, isValid: (text: string) => boolean, fault: string): FieldRule {
  return ruleOf(
    missing,
    (answer) =>
      typeof answer === 'string' && answer.length <= LONGEST_CODE && isValid(answer.trim()),
    fault,
  );
}

function outOfRange(
  { min = -Infinity, max = Infinity }: FormField,
  value: number,
  format: (value: number) => string,
): string | undefined {
  if (value < min) return `No puede ser menor que ${format(min)}.`;
  return value > max ? `No puede ser mayor que ${format(max)}.` : undefined;
}

const textRule: FieldRule = {
  missing: 'Escribe una respuesta.',
  fault: ({ maxLength = LIMITS.answerCharacters }, answer) => {
    if (typeof answer !== 'string') return 'Escribe un texto.';
    const length = characterCount(answer);
    if (length <= maxLength) return undefined;
    return `Tiene ${formatNumber(length)} caracteres y el máximo es ${formatNumber(maxLength)}.`;
  },
};

const isOption = ({ options = [] }: FormField, value: unknown): boolean =>
  options.some(({ id }) => id === value);

const FIELD_RULES: Record<Exclude<FieldType, 'table' | 'notice'>, FieldRule> = {
  short_text: textRule,
  long_text: textRule,
  number: {
    missing: 'Escribe un número.',
    fault: (field, answer) =>
      typeof answer === 'number'
        ? outOfRange(field, answer, formatNumber)
        : 'Escribe un número, como 25 o 12,5.',
  },
  money: {
    missing: 'Escribe un importe.',
    fault: (field, answer) =>
      typeof answer === 'number' && Number.isInteger(answer)
        ? outOfRange({ min: 0, max: LIMITS.cents, ...field }, answer, formatEuros)
        : 'Escribe un importe, como 1.234,50.',
  },
  date: writtenAs('Indica la fecha.', isDay, 'No es una fecha válida.'),
  yes_no: ruleOf('Responde sí o no.', (answer) => typeof answer === 'boolean'),
  choice: {
    missing: 'Elige una opción.',
    fault: (field, answer) => (isOption(field, answer) ? undefined : 'Elige una de las opciones.'),
  },
  multi_choice: {
    missing: 'Marca al menos una opción.',
    fault: (field, answer) => {
      const { min = 0, max = Infinity } = field;
      if (
        !Array.isArray(answer) ||
        new Set<unknown>(answer).size < answer.length ||
        !answer.every((value) => isOption(field, value))
      )
        return 'Elige entre las opciones.';
      if (answer.length < min) return `Marca al menos ${min}.`;
      return answer.length > max ? `Marca ${max} como mucho.` : undefined;
    },
  },
  center: ruleOf('Elige un centro.', isId),
  family: ruleOf('Elige una familia profesional.', isId),
  email: writtenAs(
    'Escribe un correo electrónico.',
    (text) => isEmail(plainEmail(text)),
    'Escribe un correo como nombre@centro.es.',
  ),
  phone: writtenAs('Escribe un teléfono.', isPhone, 'Escribe un teléfono de al menos 9 cifras.'),
  url: writtenAs(
    'Escribe una dirección web.',
    isWebAddress,
    'Escribe una dirección como https://www.centro.es.',
  ),
  tax_id: writtenAs(
    'Escribe el NIF, NIE o CIF.',
    isTaxId,
    'No es un NIF, NIE o CIF válido: revisa las cifras y la letra.',
  ),
  file: ruleOf('Adjunta un archivo.', isId),
  declaration: {
    missing: 'Tienes que aceptar esta declaración.',
    fault: ({ required }, answer) =>
      answer === true || (answer === false && !required)
        ? undefined
        : 'Tienes que aceptar esta declaración.',
  },
};

/** Why this answer blocks submission: one reason, or for a table one for each cell at fault. */
export function answerFaults(field: FormField, answer: Answer | undefined): string[] {
  if (field.type === 'notice') return [];
  if (field.type === 'table') return tableFaults(field, answer);
  const rule = FIELD_RULES[field.type];
  const fault = isAnswered(answer) ? rule.fault(field, answer) : field.required && rule.missing;
  return fault ? [fault] : [];
}

function tableFaults(field: FormField, answer: Answer | undefined): string[] {
  const { columns = [], required, min = 1, max = LIMITS.tableRows } = field;
  const rows = rowsOf(answer);
  const faults = rows.flatMap((row, index) =>
    isBlankRow(field, row)
      ? []
      : columns.flatMap((column) =>
          answerFaults(column, row.cells[column.id]).map(
            (fault) => `Fila ${index + 1}, «${column.label}»: ${fault}`,
          ),
        ),
  );

  const filled = rows.filter((row) => !isBlankRow(field, row)).length;
  if ((required || filled > 0) && filled < min)
    faults.push(min === 1 ? 'Rellena al menos una fila.' : `Rellena al menos ${min} filas.`);
  if (filled > max) faults.push(`Tiene ${filled} filas y el máximo es ${max}.`);
  return faults;
}
