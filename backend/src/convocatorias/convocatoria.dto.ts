import { ApiProperty } from '@nestjs/swagger';
import { DeadlineDto } from '../deadlines/deadline.dto.js';
import {
  ALLOCATION_RULES,
  type AllocationRule,
} from '../model/convocatorias/convocatoria.entity.js';
import {
  CONVOCATORIA_STATUSES,
  type ConvocatoriaStatus,
} from '../model/convocatorias/convocatoria.lifecycle.js';
import { ActionDto, NamedDto } from '../platform/http/common.dto.js';
import { CalendarDay, Cents, Id, Integer, OneOf, Text } from '../platform/http/input.decorators.js';
import { Enum } from '../platform/http/output.decorators.js';
import { FormDto } from './forms/form.dto.js';
import { RubricDto } from './rubrics/rubric.dto.js';

export class ConvocatoriaInputDto {
  @Text('Título', { max: 200 })
  title!: string;

  /** Markdown. */
  @Text('Bases', { max: 100_000, blank: true })
  bases!: string;

  @CalendarDay('Primer día', { nullable: true })
  opensOn!: string | null;

  /** It ends at 23:59:59 in the portal's zone. */
  @CalendarDay('Último día', { nullable: true })
  closesOn!: string | null;

  @Id('Calendario')
  calendarId!: number;

  @Cents('Crédito')
  credit!: number;

  @OneOf('Regla de reparto', ALLOCATION_RULES, { enumName: 'AllocationRule' })
  allocationRule!: AllocationRule;

  @Integer('Evaluadores por proyecto', { max: 5 })
  evaluatorsPerProject!: number;

  /** The term of a subsanación, in working days. */
  @Integer('Plazo de subsanación', { max: 60 })
  subsanacionDays!: number;
}

export class ProjectTypeInputDto extends FormDto {
  @Text('Nombre de la modalidad', { max: 200 })
  name!: string;

  @Text('Descripción', { max: 2000, blank: true })
  description!: string;

  /** One of the library's, which the call then copies, or one of the call's own. */
  @Id('Rúbrica', { nullable: true })
  rubricId!: number | null;
}

export class ProjectTypeDto extends NamedDto {
  description!: string;
  formVersion!: number;
  form!: FormDto;
  rubric!: RubricDto | null;
}

export class ConvocatoriaRefDto {
  id!: number;
  title!: string;
  @Enum('ConvocatoriaStatus', CONVOCATORIA_STATUSES)
  status!: ConvocatoriaStatus;
  closes!: DeadlineDto | null;
}

export class ConvocatoriaSummaryDto extends ConvocatoriaRefDto {
  @ApiProperty({ type: String, format: 'date', nullable: true })
  opensOn!: string | null;
  @ApiProperty({ type: String, format: 'date', nullable: true })
  closesOn!: string | null;
  /** In cents. */
  credit!: number;
}

export class ChecklistItemDto {
  label!: string;
  done!: boolean;
  /** What to do when it is not done. */
  remedy!: string;
}

export class ConvocatoriaActionsDto {
  edit?: ActionDto;
  publish?: ActionDto;
  close?: ActionDto;
  delete?: ActionDto;
  apply?: ActionDto;
}

export class ConvocatoriaDto extends ConvocatoriaSummaryDto {
  bases!: string;
  calendar!: NamedDto;
  @Enum('AllocationRule', ALLOCATION_RULES)
  allocationRule!: AllocationRule;
  evaluatorsPerProject!: number;
  subsanacionDays!: number;
  projectTypes!: ProjectTypeDto[];
  /** What publishing checks. Empty once published. */
  checklist!: ChecklistItemDto[];
  actions!: ConvocatoriaActionsDto;
}
