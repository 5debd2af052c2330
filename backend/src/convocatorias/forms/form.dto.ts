import {
  FIELD_TYPES,
  type BudgetSection,
  type FieldOption,
  type FieldType,
  type FormDefinition,
  type FormField,
  type FormSection,
} from '../../model/convocatorias/form.js';
import {
  Cents,
  Decimal,
  Flag,
  Integer,
  Key,
  Objects,
  OneOf,
  Text,
} from '../../platform/http/input.decorators.js';
import { LIMITS } from '../../platform/limits.js';

const ANY_NUMBER = { min: -1e9, max: 1e9, optional: true };

export class FieldOptionDto implements FieldOption {
  @Key('Identificador de la opción')
  id!: string;

  @Text('Opción', { max: 200 })
  label!: string;
}

export class FormFieldDto implements FormField {
  @Key('Identificador del campo')
  id!: string;

  @OneOf('Tipo de campo', FIELD_TYPES, { enumName: 'FieldType' })
  type!: FieldType;

  @Text('Pregunta', { max: 300 })
  label!: string;

  @Text('Ayuda', { max: 2000, optional: true, blank: true })
  help?: string;

  @Flag('Obligatorio')
  required!: boolean;

  @Integer('Máximo de caracteres', { max: LIMITS.answerCharacters, optional: true })
  maxLength?: number;

  @Decimal('Mínimo', ANY_NUMBER)
  min?: number;

  @Decimal('Máximo', ANY_NUMBER)
  max?: number;

  @Objects('Opciones', FieldOptionDto, { max: 100, optional: true })
  options?: FieldOptionDto[];
}

export class FormSectionDto implements FormSection {
  @Key('Identificador de la sección')
  id!: string;

  @Text('Título de la sección', { max: 200 })
  title!: string;

  @Objects('Campos', FormFieldDto, { min: 1, max: LIMITS.formFields })
  fields!: FormFieldDto[];
}

export class BudgetSectionDto implements BudgetSection {
  @Key('Identificador de la partida')
  id!: string;

  @Text('Nombre de la partida', { max: 200 })
  title!: string;

  @Cents('Tope en euros', { min: 1, optional: true })
  maxAmount?: number;

  /** Of the budget's total. */
  @Decimal('Tope en porcentaje', { min: 0.01, max: 100, optional: true })
  maxPercent?: number;
}

export class FormDto implements FormDefinition {
  @Objects('Secciones', FormSectionDto, { max: 30 })
  sections!: FormSectionDto[];

  @Objects('Partidas', BudgetSectionDto, { min: 1, max: 30 })
  budgetSections!: BudgetSectionDto[];

  @Cents('Importe máximo por proyecto', { min: 1 })
  maxAmount!: number;
}
