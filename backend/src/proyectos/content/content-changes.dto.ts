import { IntersectionType } from '@nestjs/swagger';
import {
  type Answer,
  type BudgetLine,
  type Partner,
  PARTNER_KINDS,
  type TeamMember,
} from '#model/proyectos/content';
import { Dictionary, Ids, isKey, isRecord, Objects } from '#platform/http/collection.decorators';
import { Cents, Decimal, Id, isId, Key, OneOf, Text } from '#platform/http/input.decorators';
import { LIMITS } from '#platform/limits';
import { SaveDto } from '#platform/saves/version.dto';

/** Far above the form's own limits, so that a text that is too long is still saved. */
const AS_TYPED = { max: LIMITS.answerCharacters, blank: true, untrimmed: true };
const SHORT = { ...AS_TYPED, max: 1000 };

const CELL = [
  { type: 'string' },
  { type: 'number' },
  { type: 'boolean' },
  { type: 'array', items: { type: 'string' } },
];
const ROW = {
  type: 'object',
  required: ['id', 'cells'],
  properties: {
    id: { type: 'string' },
    cells: { type: 'object', additionalProperties: { oneOf: CELL } },
  },
};
export const ANSWER_SCHEMA = { oneOf: [...CELL, { type: 'array', items: ROW }] };
export const SLOTS_SCHEMA = { type: 'object', additionalProperties: { type: 'integer' } };

function isCell(value: unknown): boolean {
  if (Array.isArray(value)) return value.length <= 100 && value.every(isKey);
  return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
}

function isDictionaryOf(value: unknown, isValue: (value: unknown) => boolean): boolean {
  return (
    isRecord(value) &&
    Object.keys(value).length <= 100 &&
    Object.entries(value).every(([key, item]) => isKey(key) && isValue(item))
  );
}

function isAnswer(value: unknown): boolean {
  const isRow = (row: unknown): boolean =>
    isRecord(row) && isKey(row.id) && isDictionaryOf(row.cells, isCell);
  return (
    isCell(value) ||
    (Array.isArray(value) && value.length <= LIMITS.tableRows && value.every(isRow))
  );
}

export class BudgetLineDto implements BudgetLine {
  @Key('Identificador del gasto') id!: string;

  @Key('Partida') sectionId!: string;

  @Text('Concepto', SHORT) concept!: string;

  @Decimal('Unidades', { max: 1_000_000, nullable: true }) units!: number | null;

  @Cents('Precio unitario', { nullable: true }) unitPrice!: number | null;

  /** A percentage. */
  @Decimal('Impuesto', { max: 100, nullable: true }) taxRate!: number | null;

  /** The partner centre that spends it. Absent for the lead centre. */
  @Text('Centro que gasta', { max: 40, optional: true }) partnerId?: string;
}

export class TeamMemberDto implements TeamMember {
  @Key('Identificador de la persona') id!: string;

  @Text('Nombre', SHORT) name!: string;

  @Text('Correo electrónico', SHORT) email!: string;

  @Id('Centro', { nullable: true }) centerId!: number | null;

  /** The id of one of the form's team roles, or free text if it has none. */
  @Text('Función', SHORT) role!: string;

  @Text('NIF', SHORT) taxId!: string;
}

export class PartnerDto implements Partner {
  @Key('Identificador del socio') id!: string;

  @OneOf('Clase de socio', PARTNER_KINDS, { enumName: 'PartnerKind' }) kind!: Partner['kind'];

  /** It is set when the partner is a centre. */
  @Id('Centro', { nullable: true }) centerId!: number | null;

  /** It is set when the partner is a company. */
  @Text('Nombre', SHORT) name!: string;

  @Text('CIF', SHORT) taxId!: string;
  /** Where a company is asked for its commitment. Left out, it stays as it is. */
  @Text('Correo de la empresa', { ...SHORT, optional: true }) email?: string;
}

export class ContentChangesDto {
  @Text('Título', { ...AS_TYPED, optional: true }) title?: string;

  @Id('Centro coordinador', { optional: true, nullable: true }) centerId?: number | null;

  @Ids('Familias profesionales', { max: 50, optional: true }) familyIds?: number[];

  /** The answers that change, by field id. Null removes one. */
  @Dictionary('Respuestas', ANSWER_SCHEMA, isAnswer) answers?: Record<string, Answer | null>;

  /** All the members. */
  @Objects('Equipo', TeamMemberDto, { max: LIMITS.teamMembers, optional: true })
  team?: TeamMemberDto[];

  /** All the partners. */
  @Objects('Socios', PartnerDto, { max: LIMITS.partners, optional: true }) partners?: PartnerDto[];

  /** All the lines. */
  @Objects('Presupuesto', BudgetLineDto, { max: LIMITS.budgetLines, optional: true })
  budget?: BudgetLineDto[];

  /** Only those that change, by attachment id: a file's id under `main`, or under each partner's id. */
  @Dictionary('Documentos', SLOTS_SCHEMA, (slots) => isDictionaryOf(slots, isId))
  documents?: Record<string, Record<string, number> | null>;
}

export class SaveProjectDto extends IntersectionType(SaveDto, ContentChangesDto) {}
