import { ApiProperty } from '@nestjs/swagger';
import { FileDto } from '../../files/file.dto.js';
import type { Answer, Answers, BudgetLine } from '../../model/proyectos/content.js';
import { NamedDto } from '../../platform/http/common.dto.js';
import {
  Cents,
  Decimal,
  Dictionary,
  Id,
  Ids,
  Key,
  Objects,
  Text,
} from '../../platform/http/input.decorators.js';
import { LIMITS } from '../../platform/limits.js';
import { SaveDto } from '../../platform/saves/version.dto.js';

const ANSWER = { oneOf: [{ type: 'string' }, { type: 'number' }] };
/** Far above the form's own limits, so that a text that is too long is still saved. */
const AS_TYPED = { max: LIMITS.answerCharacters, blank: true, verbatim: true };

export class BudgetLineDto implements BudgetLine {
  @Key('Identificador del gasto')
  id!: string;

  @Key('Partida')
  sectionId!: string;

  @Text('Concepto', { ...AS_TYPED, max: 1000 })
  concept!: string;

  @Decimal('Unidades', { max: 1_000_000, nullable: true })
  units!: number | null;

  @Cents('Precio unitario', { nullable: true })
  unitPrice!: number | null;

  /** A percentage. */
  @Decimal('Impuesto', { max: 100, nullable: true })
  taxRate!: number | null;
}

export class SaveProjectDto extends SaveDto {
  @Text('Título', { ...AS_TYPED, optional: true })
  title?: string;

  @Id('Centro coordinador', { optional: true, nullable: true })
  centerId?: number | null;

  @Ids('Familias profesionales', { max: 50, optional: true })
  familyIds?: number[];

  /** Only those that change, by field id. Null removes one. */
  @Dictionary('Respuestas', ANSWER, (value) => typeof value === 'string' || Number.isFinite(value))
  answers?: Record<string, Answer | null>;

  /** All the lines. */
  @Objects('Presupuesto', BudgetLineDto, { max: LIMITS.budgetLines, optional: true })
  budget?: BudgetLineDto[];
}

export class PricedLineDto extends BudgetLineDto {
  /** In cents, with tax. */
  amount!: number;
}

export class SectionTotalDto {
  sectionId!: string;
  total!: number;
  /** The lower of the section's caps, in cents, at the budget's present total. */
  cap!: number | null;
}

export class ContentDto {
  title!: string;
  center!: NamedDto | null;
  families!: NamedDto[];
  /** By field id: a text, a number, an option's id or a file's id. */
  @ApiProperty({ type: Object, additionalProperties: ANSWER })
  answers!: Answers;
  /** The files that the answers name. */
  files!: FileDto[];
  budget!: PricedLineDto[];
  sectionTotals!: SectionTotalDto[];
  /** In cents. */
  total!: number;
}

export class TargetDto {
  /** `title`, `center`, `families`, `field:ID` or `budget:ID`. */
  target!: string;
  label!: string;
}

export class ProblemDto extends TargetDto {
  message!: string;
}
