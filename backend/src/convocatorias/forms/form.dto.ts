import { CELL_TYPES, FIELD_TYPES, type FieldType } from '#model/convocatorias/field-types';
import type {
  BudgetSection,
  Condition,
  FieldOption,
  FormAttachment,
  FormDefinition,
  FormField,
  FormSection,
  TeamRole,
} from '#model/convocatorias/form';
import { isKey, ListOf, Nested, Objects } from '#platform/http/collection.decorators';
import {
  Cents,
  Decimal,
  Flag,
  Id,
  Integer,
  Key,
  OneOf,
  Text,
} from '#platform/http/input.decorators';
import { LIMITS } from '#platform/limits';
import { EndorsedDto, TypeLimitsDto } from './limits.dto.js';

const ANY_NUMBER = { min: -LIMITS.cents, max: LIMITS.cents, optional: true };
const HELP = { max: 4000, optional: true, blank: true };
const HOURS = { max: 40, optional: true };

export class FieldOptionDto implements FieldOption {
  @Key('Identificador de la opción') id!: string;

  @Text('Opción', { max: 200 }) label!: string;
}

export class ConditionDto implements Condition {
  /** An earlier field. With neither `anyOf` nor `above`, any answer to it meets the condition. */
  @Key('Pregunta de la que depende') fieldId!: string;

  /** Options' ids, or `true` and `false` for a yes or no. */
  @ListOf('Respuestas', { type: String }, isKey, { max: 100, optional: true }) anyOf?: string[];

  @Decimal('Umbral', ANY_NUMBER) above?: number;
}

class QuestionDto {
  @Key('Identificador del campo') id!: string;

  @Text('Pregunta', { max: 600 }) label!: string;

  @Text('Ayuda', HELP) help?: string;

  @Flag('Obligatorio') required!: boolean;

  /** It tells who is applying. */
  @Flag('Identificativo', { optional: true }) identifying?: boolean;

  @Integer('Máximo de caracteres', { max: LIMITS.answerCharacters, optional: true })
  maxLength?: number;

  /** Of a number, an amount in cents, the options ticked or a table's rows. */
  @Decimal('Mínimo', ANY_NUMBER) min?: number;

  @Decimal('Máximo', ANY_NUMBER) max?: number;

  @Objects('Opciones', FieldOptionDto, { max: 100, optional: true }) options?: FieldOptionDto[];
}

export class ColumnDto extends QuestionDto implements FormField {
  @OneOf('Tipo de columna', CELL_TYPES, { enumName: 'ColumnType' }) type!: FieldType;
}

export class FormFieldDto extends QuestionDto implements FormField {
  @OneOf('Tipo de campo', FIELD_TYPES, { enumName: 'FieldType' }) type!: FieldType;

  @Nested('Condición', ConditionDto, { optional: true }) condition?: ConditionDto;

  @Objects('Columnas', ColumnDto, { max: 20, optional: true }) columns?: ColumnDto[];

  /** For a number in a delivery: Informes adds it up. */
  @Flag('Indicador', { optional: true }) indicator?: boolean;
}

export class FormSectionDto implements FormSection {
  @Key('Identificador de la sección') id!: string;

  @Text('Título de la sección', { max: 200 }) title!: string;

  @Nested('Condición', ConditionDto, { optional: true }) condition?: ConditionDto;

  @Objects('Campos', FormFieldDto, { min: 1, max: LIMITS.formFields }) fields!: FormFieldDto[];
}

export class BudgetSectionDto implements BudgetSection {
  @Key('Identificador de la partida') id!: string;

  @Text('Nombre de la partida', { max: 200 }) title!: string;

  @Cents('Tope en euros', { min: 1, optional: true }) maxAmount?: number;

  /** Of the budget's total. */
  @Decimal('Tope en porcentaje', { min: 0.01, max: 100, optional: true }) maxPercent?: number;
}

export class FormAttachmentDto implements FormAttachment {
  @Key('Identificador del documento') id!: string;

  @Text('Nombre del documento', { max: 200 }) title!: string;

  @Text('Ayuda', HELP) help?: string;

  @Flag('Obligatorio') required!: boolean;

  @Flag('Uno por socio', { optional: true }) perPartner?: boolean;

  @Flag('Identificativo', { optional: true }) identifying?: boolean;

  /** One of the call's files. */
  @Id('Plantilla', { optional: true }) templateFileId?: number;
}

export class TeamRoleDto implements TeamRole {
  @Key('Identificador de la función') id!: string;

  @Text('Nombre de la función', { max: 100 }) title!: string;

  /** Granted each week to each member with this role. */
  @Decimal('Horas lectivas', HOURS) teachingHours?: number;

  @Decimal('Horas complementarias', HOURS) otherHours?: number;
  /** How many members must have it. Left out, it stays as it is; zero removes it. */
  @Integer('Mínimo de personas con esa función', {
    min: 0,
    max: LIMITS.teamMembers,
    optional: true,
  })
  min?: number;
  /** How many members may have it. Left out, it stays as it is; null removes it. */
  @Integer('Máximo de personas con esa función', {
    max: LIMITS.teamMembers,
    optional: true,
    nullable: true,
  })
  max?: number | null;
}

export class FormDto implements FormDefinition {
  @Objects('Secciones', FormSectionDto, { max: 30 }) sections!: FormSectionDto[];

  /** At least one, unless its `limits` give it fixed sums or no money. */
  @Objects('Partidas', BudgetSectionDto, { max: 30 }) budgetSections!: BudgetSectionDto[];

  @Cents('Importe máximo por proyecto') maxAmount!: number;

  @Objects('Documentos', FormAttachmentDto, { max: 30 }) attachments: FormAttachmentDto[] = [];

  @Integer('Mínimo de centros socios', { min: 0, max: LIMITS.partners }) minPartnerCenters: number =
    0;

  @Integer('Mínimo de empresas', { min: 0, max: LIMITS.partners }) minPartnerCompanies: number = 0;

  /** With none, a member's role is free text. */
  @Objects('Funciones del equipo', TeamRoleDto, { max: 20 }) teamRoles: TeamRoleDto[] = [];
  /** It is replaced whole. Left out, it stays as it is. */
  @Nested('Límites', TypeLimitsDto, { optional: true }) limits?: TypeLimitsDto;
  /** It is replaced whole. Left out, it stays as it is. */
  @Nested('Vistos buenos', EndorsedDto, { optional: true }) endorsements?: EndorsedDto;
  /** The working days after the close in which endorsements are due. It is 5 until it is set. */
  @Integer('Plazo para el visto bueno', { max: 60, optional: true }) endorsementDays?: number;
}

export class FormTemplateDto {
  name!: string;
  description!: string;
  form!: FormDto;
}
