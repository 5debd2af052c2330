import { ApiProperty } from '@nestjs/swagger';
import { ConvocatoriaRefDto } from '../convocatorias/convocatoria.dto.js';
import { FormDto } from '../convocatorias/forms/form.dto.js';
import { PROJECT_STATUSES, type ProjectStatus } from '../model/proyectos/project.lifecycle.js';
import {
  SUBSANACION_STATUSES,
  type SubsanacionStatus,
} from '../model/subsanaciones/subsanacion.lifecycle.js';
import { sortValues } from '../platform/database/queries.js';
import { ActionDto, NamedDto, SearchQueryDto } from '../platform/http/common.dto.js';
import { Flag, Id, OneOf, QueryId, Text } from '../platform/http/input.decorators.js';
import { Enum } from '../platform/http/output.decorators.js';
import { ContentDto, ProblemDto, TargetDto } from './content/content.dto.js';

export const PROJECT_SORTS = {
  title: 'project.title',
  status: 'project.status',
  registryNumber: 'project.registryNumber',
  requestedAmount: 'project.requestedAmount',
  submittedAt: 'project.submittedAt',
  createdAt: 'project.createdAt',
};

export class CreateProjectDto {
  @Id('Modalidad')
  projectTypeId!: number;

  @Text('Título', { max: 200, optional: true, blank: true })
  title?: string;
}

export class ProjectQueryDto extends SearchQueryDto {
  @OneOf('Estado', PROJECT_STATUSES, { optional: true, enumName: 'ProjectStatus' })
  status?: ProjectStatus;

  @QueryId('Convocatoria')
  convocatoriaId?: number;

  /** Only the caller's own. */
  @Flag('Propios', { optional: true })
  own?: boolean;

  @OneOf('Orden', sortValues(Object.keys(PROJECT_SORTS)), { optional: true })
  sort?: string;
}

export class OpenSubsanacionDto {
  id!: number;
  @Enum('SubsanacionStatus', SUBSANACION_STATUSES)
  status!: SubsanacionStatus;
}

export class ProjectActionsDto {
  edit?: ActionDto;
  submit?: ActionDto;
  delete?: ActionDto;
  admit?: ActionDto;
  requestSubsanacion?: ActionDto;
  assign?: ActionDto;
}

export class ProjectRefDto {
  id!: number;
  title!: string;
  registryNumber!: number | null;
}

export class ProjectSummaryDto extends ProjectRefDto {
  @Enum('ProjectStatus', PROJECT_STATUSES)
  status!: ProjectStatus;
  convocatoria!: ConvocatoriaRefDto;
  projectType!: NamedDto;
  owner!: NamedDto;
  /** It is still under way, and its owner has deleted their account. */
  needsOwner!: boolean;
  center!: NamedDto | null;
  /** In cents. Null for a draft. */
  requestedAmount!: number | null;
  /** How much of what is required it has, from 0 to 100. */
  progress!: number;
  submittedAt!: Date | null;
  openSubsanacion!: OpenSubsanacionDto | null;
  actions!: ProjectActionsDto;
}

export class ProjectPageDto {
  items!: ProjectSummaryDto[];
  total!: number;
}

export class SubmittedVersionDto {
  number!: number;
  submittedAt!: Date;
  /** SHA-256 of the content and of its files' digests. */
  digest!: string;
  content!: ContentDto;
}

export class WorkingCopyDto {
  content!: ContentDto;
  savedAt!: Date;
  /** It differs from the version in force. */
  hasUnsentChanges!: boolean;
}

export class ProjectDto extends ProjectSummaryDto {
  /** The working copy's version, to send with a save. Null for anyone but its authors. */
  @ApiProperty({ type: 'integer', nullable: true })
  version!: number | null;
  /** Null for someone else's draft. */
  form!: FormDto | null;
  /** The version in force: the one that is listed, scored and funded. */
  submitted!: SubmittedVersionDto | null;
  /** Only for its authors. */
  workingCopy!: WorkingCopyDto | null;
  /** What blocks sending the working copy, or the answer to the open subsanación. */
  problems!: ProblemDto[];
  /** What a subsanación can ask for. */
  correctableTargets!: TargetDto[];
}

export class HistoryEntryDto {
  id!: number;
  at!: Date;
  description!: string;
  /** Null when the caller may not know who. */
  by!: string | null;
  note!: string | null;
}
