// All that the browser knows about each type of field. Other code asks `traitsOf`, and names no type.
import { readRichText } from 'backend/src/platform/text/read-rich-text';
import { plainText } from 'backend/src/platform/text/rich-text';
import { WORK_PLAN_COLUMNS } from 'backend/src/platform/text/work-plan';
import type { ComponentType } from 'react';
import type { ColumnDto, FieldType, FileDto, FormFieldDto } from '#api/generated/api.schemas';
import { formatDay } from '#lib/dates';
import { formatMoney } from '#lib/numbers';
import type { AnswerProps } from './inputs/answer-props';
import * as chosen from './inputs/chosen-answers';
import { FileAnswer } from './inputs/file-answer';
import { RichAnswer } from './inputs/rich-answer';
import { TableAnswer, WorkPlanAnswer } from './inputs/table-answer';
import * as typed from './inputs/typed-answers';
import { Timeline } from './timeline';

/** The names of the things that an answer can point at. */
export type Names = Record<'files' | 'centers' | 'families', Pick<FileDto, 'id' | 'name'>[]>;

export interface FieldTraits {
  /** What the builder calls the type. */
  name: string;
  /** What the applicant answers with. A type that has none is only text to read. */
  Input: ComponentType<AnswerProps> | null;
  /** Whether a blind review always hides its answer. */
  identifies: boolean;
  /** Whether its answer is a formatted text. */
  isRich?: true;
  /** What is drawn under its rows. */
  Chart?: ComponentType<{ answer: unknown }>;
  /** The columns of a type whose rows always have the same ones. */
  fixedColumns?: readonly ColumnDto[];
  /** Whether it takes a whole line as a table's cell. */
  wide?: boolean;
  /** An unsaved answer in words, for when two of them clash. With none, it reads as it was typed. */
  text?: (answer: unknown, names: Names) => string | undefined;
  /** The settings that the builder offers, besides those that every field has. */
  settings?: {
    maxLength?: true;
    /** How the minimum and the maximum are typed, and the words that end their labels. */
    bounds?: { kind: 'whole' | 'signed' | 'money'; of: string };
    options?: true;
    columns?: true;
    indicator?: true;
  };
  /** What the builder calls the label and the help, if they are not a question and its help. */
  captions?: { label: string; help?: string };
  /** How a condition's threshold is typed, for a type whose answer can be above one. */
  threshold?: 'signed' | 'money';
  /** The answers that a condition can ask for, if they are not the field's options. */
  fixedAnswers?: { id: string; label: string }[];
}

function namedIn(list: keyof Names, unknown: string): FieldTraits['text'] {
  return (id, names) =>
    typeof id === 'number'
      ? (names[list].find((one) => one.id === id)?.name ?? unknown)
      : undefined;
}

export const FIELD_TRAITS: Record<FieldType, FieldTraits> = {
  short_text: {
    name: 'Texto corto',
    Input: typed.lineAnswer({}),
    identifies: false,
    settings: { maxLength: true },
  },
  long_text: {
    name: 'Texto largo',
    Input: typed.LongTextAnswer,
    identifies: false,
    wide: true,
    settings: { maxLength: true },
  },
  rich_text: {
    name: 'Texto con formato',
    Input: RichAnswer,
    identifies: false,
    isRich: true,
    text: (answer) => (typeof answer === 'string' ? plainText(readRichText(answer)) : undefined),
    settings: { maxLength: true },
  },
  number: {
    name: 'Número',
    Input: typed.NumberAnswer,
    identifies: false,
    settings: { bounds: { kind: 'signed', of: '' }, indicator: true },
    threshold: 'signed',
  },
  money: {
    name: 'Importe',
    Input: typed.MoneyAnswer,
    identifies: false,
    text: (cents) => (typeof cents === 'number' ? formatMoney(cents) : undefined),
    settings: { bounds: { kind: 'money', of: '' } },
    threshold: 'money',
  },
  date: {
    name: 'Fecha',
    Input: typed.DateAnswer,
    identifies: false,
    text: (day) => (typeof day === 'string' ? formatDay(day) : undefined),
  },
  yes_no: {
    name: 'Sí o no',
    Input: chosen.YesNoAnswer,
    identifies: false,
    fixedAnswers: chosen.YES_OR_NO.map(({ value, label }) => ({ id: String(value), label })),
  },
  choice: {
    name: 'Una opción entre varias',
    Input: chosen.ChoiceAnswer,
    identifies: false,
    settings: { options: true },
  },
  multi_choice: {
    name: 'Varias opciones',
    Input: chosen.MultiChoiceAnswer,
    identifies: false,
    settings: { bounds: { kind: 'whole', of: ' de opciones' }, options: true },
  },
  center: {
    name: 'Centro',
    Input: chosen.CenterAnswer,
    identifies: true,
    wide: true,
    text: namedIn('centers', 'Otro centro'),
  },
  family: {
    name: 'Familia profesional',
    Input: chosen.FamilyAnswer,
    identifies: false,
    text: namedIn('families', 'Otra familia'),
  },
  email: {
    name: 'Correo electrónico',
    Input: typed.lineAnswer({ inputMode: 'email', className: 'medium', spellCheck: false }),
    identifies: true,
  },
  phone: {
    name: 'Teléfono',
    Input: typed.lineAnswer({ type: 'tel', className: 'short' }),
    identifies: true,
  },
  url: {
    name: 'Dirección web',
    Input: typed.lineAnswer({ inputMode: 'url', placeholder: 'https://', spellCheck: false }),
    identifies: true,
    wide: true,
  },
  tax_id: {
    name: 'NIF, NIE o CIF',
    Input: typed.lineAnswer({
      className: 'short',
      autoCapitalize: 'characters',
      spellCheck: false,
    }),
    identifies: true,
  },
  file: {
    name: 'Archivo',
    Input: FileAnswer,
    identifies: false,
    wide: true,
    text: namedIn('files', 'Otro archivo'),
  },
  table: {
    name: 'Tabla de filas repetidas',
    Input: TableAnswer,
    identifies: false,
    settings: { bounds: { kind: 'whole', of: ' de filas' }, columns: true },
  },
  work_plan: {
    name: 'Plan de trabajo, con cronograma',
    Input: WorkPlanAnswer,
    identifies: false,
    fixedColumns: WORK_PLAN_COLUMNS,
    Chart: Timeline,
    settings: { bounds: { kind: 'whole', of: ' de actividades' } },
  },
  notice: {
    name: 'Aviso, sin respuesta',
    Input: null,
    identifies: false,
    captions: { label: 'Título del aviso', help: 'Texto del aviso' },
  },
  declaration: {
    name: 'Declaración que se marca',
    Input: chosen.DeclarationAnswer,
    identifies: false,
    captions: { label: 'Texto de la declaración' },
  },
};

export function traitsOf({ type }: Pick<FormFieldDto, 'type'>): FieldTraits {
  return FIELD_TRAITS[type];
}
