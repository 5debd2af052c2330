// All that the server knows about each type of field. Other code asks `rulesOf`, and names no type.
import { isEmail } from 'class-validator';
import { type Answer, rowsOf } from '#model/proyectos/content';
import type { Fault } from '#model/proyectos/targets';
import { isDay, spelledDay } from '#platform/clock/days';
import { isId } from '#platform/http/input.decorators';
import { LIMITS } from '#platform/limits';
import { isPhone, isWebAddress } from '#platform/text/contact';
import { readRichText } from '#platform/text/read-rich-text';
import { formatEuros } from '#platform/text/spanish';
import { isTaxId } from '#platform/text/tax-id';
import { plainEmail } from '#platform/text/tidy';
import { type Timeline, timelineOf, WORK_PLAN_COLUMNS } from '#platform/text/work-plan';
import { type Block, paragraphsOf, plainText } from '#platform/text/rich-text';
import { writeRichText } from '#platform/text/write-rich-text';
import * as check from './field-checks.js';
import type { FormField } from './form.js';

export const FIELD_TYPES = [
  'short_text',
  'long_text',
  'rich_text',
  'number',
  'money',
  'date',
  'yes_no',
  'choice',
  'multi_choice',
  'center',
  'family',
  'email',
  'phone',
  'url',
  'tax_id',
  'file',
  'table',
  'work_plan',
  'notice',
  'declaration',
] as const;
export type FieldType = (typeof FIELD_TYPES)[number];

/** The things that an answer can point at, by holding the id of one. */
export type Referent = 'center' | 'family' | 'file';

/** The names of the centres, families and files that a content points at, by id. */
export type Names = Record<Referent, ReadonlyMap<number, string>>;

export interface FieldRules {
  /** The shape of its answer: one value, a list of rows with a value for each column, or none. */
  holds: 'value' | 'rows' | 'nothing';
  /** Whether its answer always tells who is applying, so that a blind review hides it. */
  identifies: boolean;
  /** Why an answer, or the lack of one, blocks submission. */
  faults: check.AnswerCheck;
  /** The settings that it reads. Any other is dropped when the form is saved. */
  settings: readonly ('maxLength' | 'min' | 'max' | 'options' | 'columns' | 'indicator')[];
  /** Why its settings would make it impossible to answer. */
  settingsFault?: (field: FormField) => check.SettingFault | undefined;
  /** The columns of a type whose rows always have the same ones. */
  fixedColumns?: readonly FormField[];
  canBeColumn: boolean;
  pointsAt?: Referent;
  /** The formatted text that an answer holds, with its pictures. */
  blocks?: (answer: Answer | undefined) => Block[];
  timeline?: (answer: Answer | undefined) => Timeline | null;
  /** Its answer in words, for screens, PDFs, search and Gara. With none, it reads as it was typed. */
  text?: (answer: Answer, field: FormField, names: Names) => string | undefined;
  /** The type of its column in an exported sheet. */
  exportedAs: 'text' | 'number' | 'money' | 'date';
  /** Whether a condition can ask for an answer above some figure. */
  isFigure?: boolean;
  /** The answers that a condition can ask for, if they are not the ids of the field's options. */
  fixedAnswers?: readonly string[];
  /** Files and declarations are given anew in each project: no copy takes them, and no history. */
  isReusable: boolean;
  /** Whether it takes any text. An earlier text of one such type can be restored into another. */
  isProse?: boolean;
  /** Whether a pasted cell keeps its line ends. */
  hasLines?: boolean;
  /** What becomes of an answer when its field changes to this type. With none, it is dropped. */
  adopt?: (former: { type: FieldType; answer: Answer; text?: string }) => Answer | undefined;
}

/** What most types have in common. It leaves out `identifies` and `faults`, which each must state. */
const VALUE = {
  holds: 'value',
  settings: [],
  canBeColumn: true,
  exportedAs: 'text',
  isReusable: true,
} as const;

/** The answer is whatever was typed, so the words of any former answer will do as one. */
const TYPED = { ...VALUE, adopt: ({ text }) => text } satisfies Partial<FieldRules>;

const PROSE: FieldRules = {
  ...TYPED,
  identifies: false,
  faults: check.text,
  settings: ['maxLength'],
  isProse: true,
};

const FIGURE = { ...VALUE, settings: ['min', 'max'], isFigure: true } as const;

function reference(
  pointsAt: Referent,
  missing: string,
  unnamed = '',
): Omit<FieldRules, 'identifies'> {
  return {
    ...VALUE,
    pointsAt,
    faults: check.valid(missing, isId),
    text: (id, _field, names) =>
      typeof id === 'number' ? (names[pointsAt].get(id) ?? unnamed) : undefined,
  };
}

const ROWS = { ...VALUE, holds: 'rows', identifies: false, canBeColumn: false } as const;

const blocksOf = (answer: Answer | undefined): Block[] =>
  typeof answer === 'string' ? readRichText(answer) : [];

const FIELD_RULES: Record<FieldType, FieldRules> = {
  short_text: PROSE,
  long_text: { ...PROSE, hasLines: true },
  rich_text: {
    ...PROSE,
    faults: check.richText,
    canBeColumn: false,
    blocks: blocksOf,
    text: (answer) => (typeof answer === 'string' ? plainText(blocksOf(answer)) : undefined),
    adopt: ({ text }) => text && writeRichText(paragraphsOf(text)),
  },
  number: {
    ...FIGURE,
    identifies: false,
    faults: check.number,
    settings: ['min', 'max', 'indicator'],
    settingsFault: (field) => check.boundsFault(field),
    exportedAs: 'number',
  },
  money: {
    ...FIGURE,
    identifies: false,
    faults: check.money,
    settingsFault: (field) => check.boundsFault({ min: 0, ...field }),
    text: (cents) => (typeof cents === 'number' ? formatEuros(cents) : undefined),
    exportedAs: 'money',
  },
  date: {
    ...VALUE,
    identifies: false,
    faults: check.written('Indica la fecha.', isDay, 'No es una fecha válida.'),
    text: (day) => (isDay(day) ? spelledDay(day) : undefined),
    exportedAs: 'date',
  },
  yes_no: {
    ...VALUE,
    identifies: false,
    faults: check.valid('Responde sí o no.', (answer) => typeof answer === 'boolean'),
    fixedAnswers: ['true', 'false'],
  },
  choice: {
    ...VALUE,
    identifies: false,
    faults: check.oneOption,
    settings: ['options'],
    settingsFault: check.optionsFault,
    text: check.optionsText,
  },
  multi_choice: {
    ...VALUE,
    identifies: false,
    faults: check.someOptions,
    settings: ['min', 'max', 'options'],
    settingsFault: (field) =>
      check.optionsFault(field) ?? check.countFault(field, field.options?.length ?? 0),
    text: check.optionsText,
    adopt: ({ type, answer }) =>
      type === 'choice' && typeof answer === 'string' ? [answer] : undefined,
  },
  center: { ...reference('center', 'Elige un centro.'), identifies: true },
  family: { ...reference('family', 'Elige una familia profesional.'), identifies: false },
  email: {
    ...TYPED,
    identifies: true,
    faults: check.written(
      'Escribe un correo electrónico.',
      (text) => isEmail(plainEmail(text)),
      'Escribe un correo como nombre@centro.es.',
    ),
  },
  phone: {
    ...TYPED,
    identifies: true,
    faults: check.written(
      'Escribe un teléfono.',
      isPhone,
      'Escribe un teléfono de al menos 9 cifras.',
    ),
  },
  url: {
    ...TYPED,
    identifies: true,
    faults: check.written(
      'Escribe una dirección web.',
      isWebAddress,
      'Escribe una dirección como https://www.centro.es.',
    ),
  },
  tax_id: {
    ...TYPED,
    identifies: true,
    faults: check.written(
      'Escribe el NIF, NIE o CIF.',
      isTaxId,
      'No es un NIF, NIE o CIF válido: revisa las cifras y la letra.',
    ),
  },
  file: {
    ...reference('file', 'Adjunta un archivo.', 'Archivo adjunto'),
    identifies: false,
    isReusable: false,
  },
  table: {
    ...ROWS,
    faults: check.rows(answerFaults),
    settings: ['min', 'max', 'columns'],
    settingsFault: check.columnsFault,
  },
  work_plan: {
    ...ROWS,
    faults: (field, answer) => [
      ...check.rows(answerFaults)(field, answer),
      ...check.backwardDates(answer),
    ],
    settings: ['min', 'max'],
    settingsFault: (field) => check.countFault(field, LIMITS.tableRows),
    fixedColumns: WORK_PLAN_COLUMNS,
    timeline: (answer) => timelineOf(rowsOf(answer)),
  },
  notice: { ...VALUE, holds: 'nothing', identifies: false, faults: () => [], canBeColumn: false },
  declaration: {
    ...VALUE,
    identifies: false,
    faults: check.declaration,
    text: (answer) => (answer === true ? 'Aceptada' : undefined),
    canBeColumn: false,
    isReusable: false,
  },
};

export const CELL_TYPES = FIELD_TYPES.filter((type) => FIELD_RULES[type].canBeColumn);

export function rulesOf({ type }: { type: FieldType }): FieldRules {
  return FIELD_RULES[type];
}

export function takesAnswer(field: FormField): boolean {
  return rulesOf(field).holds !== 'nothing';
}

export function holdsRows(field: FormField): boolean {
  return rulesOf(field).holds === 'rows';
}

/** Why this answer blocks submission: one reason, or for a table one for each cell at fault. */
export function answerFaults(field: FormField, answer: Answer | undefined): Fault[] {
  return rulesOf(field).faults(field, answer);
}
