// Each decorator validates one kind of input with a Spanish message that names the field, and
// describes it in openapi.yaml.
import { applyDecorators } from '@nestjs/common';
import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import { isEmail, ValidateBy, ValidateIf } from 'class-validator';
import { isDay } from '#platform/clock/days';
import { LIMITS } from '#platform/limits';
import { hasTwoDecimalsAtMost } from '#platform/text/decimal';
import { readRichText } from '#platform/text/read-rich-text';
import { visibleLength } from '#platform/text/rich-text';
import { characterCount, formatEuros, formatNumber } from '#platform/text/spanish';
import { cleanText, plainEmail, withPlainDashes } from '#platform/text/tidy';

const MISSING = 'es un dato obligatorio';

export interface Presence {
  /** A whole sentence, for when the value is missing or falls short. */
  message?: string;
  optional?: boolean;
  nullable?: boolean;
}

export interface Range extends Presence {
  min?: number;
  max: number;
}

/** What is wrong with a value, to follow the field's name; nothing when it is right. */
type Check = (value: unknown) => string | undefined;

export function Input(
  label: string,
  { optional = false, nullable = false, message }: Presence,
  schema: ApiPropertyOptions,
  check: Check,
): PropertyDecorator {
  const complaint: Check = (value) =>
    value === undefined || value === null ? MISSING : check(value);
  const sentence = (text?: string): string =>
    text === MISSING && message ? message : `«${label}» ${text}.`;
  return applyDecorators(
    ApiProperty({ ...schema, required: !optional, ...(nullable && { nullable }) } as never),
    ValidateIf(
      (_dto, value) => !(optional && value === undefined) && !(nullable && value === null),
    ),
    ValidateBy({
      name: 'input',
      validator: {
        validate: (value) => complaint(value) === undefined,
        defaultMessage: (failure) => sentence(complaint(failure?.value)),
      },
    }),
  );
}

/** Every text of a body or a query is cleaned here, before `change` or any check sees it. */
export function whenText(change: (text: string) => unknown): PropertyDecorator {
  return Transform(({ value }: { value: unknown }) =>
    typeof value === 'string' ? change(cleanText(value)) : value,
  );
}

interface TextOptions extends Range {
  /** May be empty. */
  blank?: boolean;
  /** It keeps its surrounding spaces, as a text that is saved while it is typed must. */
  untrimmed?: boolean;
  /** A password is not even cleaned: a stored one may hold any character. */
  verbatim?: boolean;
  pattern?: { test: Pick<RegExp, 'test'>; complaint: string };
}

export function Text(label: string, options: TextOptions): PropertyDecorator {
  const { min = 0, max, blank, untrimmed, verbatim, pattern } = options;
  return applyDecorators(
    ...(verbatim ? [] : [whenText((text) => (untrimmed ? text : text.trim()))]),
    Input(label, options, { type: String, maxLength: max }, (value) => {
      if (typeof value !== 'string') return 'debe ser un texto';
      if (value === '') return blank ? undefined : MISSING;
      const length = characterCount(value);
      if (length < min) return options.message ? MISSING : `debe tener al menos ${min} caracteres`;
      if (length > max) return `no puede superar los ${formatNumber(max)} caracteres`;
      return pattern && !pattern.test.test(value) ? pattern.complaint : undefined;
    }),
  );
}

/** Markdown, whose `max` counts the characters that a reader sees. It may be empty. */
export function RichText(label: string, { max }: { max: number }): PropertyDecorator {
  const longest = 10 * max;
  return applyDecorators(
    whenText((text) => text.trim()),
    Input(label, {}, { type: String, maxLength: longest }, (value) => {
      if (typeof value !== 'string') return 'debe ser un texto';
      return value.length > longest || visibleLength(readRichText(value)) > max
        ? `no puede superar los ${formatNumber(max)} caracteres`
        : undefined;
    }),
  );
}

// Keys index plain objects, where «constructor» would find something that was never stored.
// The validation pipe drops a «prototype» key without a word.
export const KEY = /^(?!constructor$|prototype$)[a-z][a-z0-9_-]{0,39}$/;

/** A stable id chosen by the client: of a field, a section or a budget line. */
export function Key(label: string): PropertyDecorator {
  return Text(label, {
    max: 40,
    pattern: {
      test: KEY,
      complaint: 'debe empezar por una letra y llevar solo minúsculas, cifras y guiones',
    },
  });
}

/** An optional link that a page can follow. */
export function WebAddress(label: string): PropertyDecorator {
  return Text(label, {
    max: 1000,
    optional: true,
    blank: true,
    pattern: {
      test: { test: (url) => /^https?:\/\/\S+$/i.test(url) && URL.canParse(url) },
      complaint: 'debe ser una dirección que empiece por https://',
    },
  });
}

export function Email(
  label: string,
  options: Presence & { blank?: boolean } = {},
): PropertyDecorator {
  const complaint = options.message ? MISSING : 'debe ser una dirección de correo válida';
  return applyDecorators(
    whenText(plainEmail),
    Input(label, options, { type: String, format: 'email' }, (value) =>
      isEmail(value) || (options.blank && value === '') ? undefined : complaint,
    ),
  );
}

function isIntegerIn(value: unknown, min: number, max: number): boolean {
  return typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
}

export function Integer(label: string, options: Range): PropertyDecorator {
  const { min = 1, max } = options;
  return Input(label, options, { type: 'integer', minimum: min, maximum: max }, (value) =>
    isIntegerIn(value, min, max)
      ? undefined
      : `debe ser un número entero entre ${formatNumber(min)} y ${formatNumber(max)}`,
  );
}

export function isId(value: unknown): value is number {
  return isIntegerIn(value, 1, LIMITS.id);
}

export function Id(label: string, presence: Presence = {}): PropertyDecorator {
  return Input(label, presence, { type: 'integer' }, (value) =>
    isId(value) ? undefined : 'debe ser un identificador válido',
  );
}

const fromDigits = whenText((text) => (/^\d+$/.test(text) ? Number(text) : text));

export function QueryInteger(label: string, range: Range): PropertyDecorator {
  return applyDecorators(fromDigits, Integer(label, { ...range, optional: true }));
}

export function QueryId(label: string): PropertyDecorator {
  return applyDecorators(fromDigits, Id(label, { optional: true }));
}

export function Cents(label: string, options: Presence & { min?: number } = {}): PropertyDecorator {
  const { min = 0 } = options;
  return Input(label, options, { type: 'integer', description: 'In cents.' }, (value) =>
    isIntegerIn(value, min, LIMITS.cents)
      ? undefined
      : `debe ser un importe entre ${formatEuros(min)} y ${formatEuros(LIMITS.cents)}`,
  );
}

export function Decimal(label: string, options: Range): PropertyDecorator {
  const { min = 0, max } = options;
  return Input(label, options, { type: Number, minimum: min, maximum: max }, (value) => {
    if (typeof value !== 'number' || value < min || value > max) {
      return `debe ser un número entre ${formatNumber(min)} y ${formatNumber(max)}`;
    }
    return hasTwoDecimalsAtMost(value) ? undefined : 'admite dos decimales como mucho';
  });
}

/** Also takes «true» and «false» as text, which is how a query or a multipart form sends them. */
export function Flag(label: string, presence: Presence = {}): PropertyDecorator {
  return applyDecorators(
    whenText((text) => (/^(true|false|1|0)$/.test(text) ? /^(true|1)$/.test(text) : text)),
    Input(label, presence, { type: Boolean }, (value) =>
      typeof value === 'boolean' ? undefined : 'debe ser sí o no',
    ),
  );
}

export function CalendarDay(label: string, presence: Presence = {}): PropertyDecorator {
  return applyDecorators(
    whenText(withPlainDashes),
    Input(label, presence, { type: String, format: 'date' }, (value) =>
      isDay(value) ? undefined : 'debe ser una fecha válida',
    ),
  );
}

export function OneOf(
  label: string,
  values: readonly string[],
  { enumName, ...presence }: Presence & { enumName?: string } = {},
): PropertyDecorator {
  const schema = { enum: [...values], ...(enumName && { enumName }) };
  return Input(label, presence, schema, (value) =>
    values.some((allowed) => allowed === value)
      ? undefined
      : `debe ser uno de estos valores: ${values.join(', ')}`,
  );
}
