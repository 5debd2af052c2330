import { ApiProperty, IntersectionType } from '@nestjs/swagger';
import { HistoryEntryDto } from '#audit/history-entry.dto';
import { DeadlineDto } from '#deadlines/deadline.dto';
import { FileDto } from '#files/file.dto';
import {
  CONVOCATORIA_STATUSES,
  type ConvocatoriaStatus,
} from '#model/convocatorias/convocatoria.lifecycle';
import { ActionDto, NamedDto } from '#platform/http/common.dto';
import { Enum } from '#platform/http/output.decorators';
import { ConvocatoriaTermsDto } from './convocatoria-input.dto.js';
import { FormDto } from './forms/form.dto.js';
import { EndorsedDto, TypeLimitsDto } from './forms/limits.dto.js';
import { RubricDto } from './rubrics/rubric.dto.js';

export class ProjectTypeDto extends NamedDto {
  description!: string;
  maxAwards!: number | null;
  /** In cents. */
  creditShare!: number | null;
  formVersion!: number;
  form!: FormDto;
  /** These two repeat its form's, and are empty where it has none. */
  limits!: TypeLimitsDto;
  endorsements!: EndorsedDto;
  rubric!: RubricDto | null;
  /** To send as `seen` when changing or deleting it. */
  stamp!: string;
}

export class ConvocatoriaRefDto {
  id!: number;
  title!: string;
  @Enum('ConvocatoriaStatus', CONVOCATORIA_STATUSES) status!: ConvocatoriaStatus;
  closes!: DeadlineDto | null;
  blindReview!: boolean;
  /** Until when the caller, or the project's owner, may still submit although the call has closed. */
  lateUntil!: DeadlineDto | null;
}

export class ConvocatoriaSummaryDto extends ConvocatoriaRefDto {
  @ApiProperty({ type: String, format: 'date', nullable: true }) opensOn!: string | null;
  @ApiProperty({ type: String, format: 'date', nullable: true }) closesOn!: string | null;
  /** In cents. */
  credit!: number;
}

const SET_UP_PHASES = ['datos', 'modalidades', 'rubricas'] as const;

export class ChecklistItemDto {
  /** The phase of the set-up in which it is done. */
  @Enum('SetUpPhase', SET_UP_PHASES)
  phase!: (typeof SET_UP_PHASES)[number];
  label!: string;
  done!: boolean;
  /** What to do when it is not done. */
  remedy!: string;
}

export class ConvocatoriaActionsDto {
  edit?: ActionDto;
  publish?: ActionDto;
  extend?: ActionDto;
  close?: ActionDto;
  admitLate?: ActionDto;
  annul?: ActionDto;
  archive?: ActionDto;
  anonymise?: ActionDto;
  duplicate?: ActionDto;
  publicise?: ActionDto;
  delete?: ActionDto;
  apply?: ActionDto;
}

export class ConvocatoriaDto extends IntersectionType(
  ConvocatoriaSummaryDto,
  ConvocatoriaTermsDto,
) {
  calendar!: NamedDto;
  /** The documents of the bases. */
  files!: FileDto[];
  projectTypes!: ProjectTypeDto[];

  /** Its payments and refunds are recorded in the portal. */
  followsPayments!: boolean;
  /** What publishing checks. Empty once published. */
  checklist!: ChecklistItemDto[];
  /** Its publication and what has changed its term since, newest first. */
  history!: HistoryEntryDto[];
  /** To send as `seen` with a command on it. */
  stamp!: string;
  actions!: ConvocatoriaActionsDto;
}
