import { FormDto } from '#convocatorias/forms/form.dto';
import { DeadlineDto } from '#deadlines/deadline.dto';
import { SUBSANACION_KINDS, type SubsanacionKind } from '#model/subsanaciones/subsanacion-kinds';
import {
  SUBSANACION_STATUSES,
  type SubsanacionStatus,
} from '#model/subsanaciones/subsanacion.lifecycle';
import { sortValues } from '#platform/database/queries';
import { Objects } from '#platform/http/collection.decorators';
import { ActionDto, SearchQueryDto } from '#platform/http/common.dto';
import { Flag, Id, OneOf, QueryId, Text } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';
import { ContentDto, TargetDto } from '#proyectos/content/content.dto';
import { ProjectRefDto } from '#proyectos/project.dto';
import { ExtensionDto } from './terms/extension.dto.js';

export const SUBSANACION_SORTS = {
  deadline: 'subsanacion.deadline',
  createdAt: 'subsanacion.createdAt',
  project: 'project.title',
};

export class VerdictDto {
  @Id('Apartado')
  itemId!: number;

  @Flag('Decisión')
  accepted!: boolean;

  /** Required to reject. */
  @Text('Motivo', { max: 4000, optional: true, blank: true })
  comment?: string;
}

export class VerifySubsanacionDto {
  @Objects('Decisiones', VerdictDto, { min: 1, max: 100 })
  items!: VerdictDto[];

  /** For staff: asks again at once for what is rejected, and for what was noted meanwhile. */
  @Flag('Nueva ronda', { optional: true }) newRound?: boolean;
}

export class SubsanacionQueryDto extends SearchQueryDto {
  @OneOf('Estado', SUBSANACION_STATUSES, { optional: true, enumName: 'SubsanacionStatus' })
  status?: SubsanacionStatus;

  /** Only those that await an answer or its verification. */
  @Flag('Abiertas', { optional: true })
  open?: boolean;

  /** Only the unanswered ones whose term has ended. */
  @Flag('Fuera de plazo', { optional: true }) overdue?: boolean;

  @QueryId('Proyecto')
  projectId?: number;

  @QueryId('Convocatoria') convocatoriaId?: number;

  @OneOf('Orden', sortValues(Object.keys(SUBSANACION_SORTS)), { optional: true })
  sort?: string;
}

export class SubsanacionItemDto extends TargetDto {
  message!: string;
  id!: number;
  /** What correcting the target may newly require, which unlocks with it. */
  reveals!: string[];
  /** Null until it is verified. */
  accepted!: boolean | null;
  verifierComment!: string | null;
}

export class SubsanacionActionsDto {
  respond?: ActionDto;
  verify?: ActionDto;
  cancel?: ActionDto;
  /** Declares it `vencida`, and its project `desistido` if it is about the application. */
  expire?: ActionDto;
  askExtension?: ActionDto;
  decideExtension?: ActionDto;
}

export class SubsanacionSummaryDto {
  id!: number;
  projectId!: number;
  project!: ProjectRefDto;
  @Enum('SubsanacionStatus', SUBSANACION_STATUSES)
  status!: SubsanacionStatus;
  @Enum('SubsanacionKind', SUBSANACION_KINDS) kind!: SubsanacionKind;
  /** Its place among the project's subsanaciones of its kind, from 1. */
  round!: number;
  createdAt!: Date;
  /** The last instant that is still in time. */
  deadline!: Date;
  term!: DeadlineDto;
  /** In Spanish: what follows if it goes unanswered. */
  ifUnanswered!: string;
  respondedAt!: Date | null;
  answeredLate!: boolean;
  extension!: ExtensionDto | null;
  /** The most working days that an extension can add. */
  longestExtension!: number;
  /** Why it ended with no verdict. */
  closingReason!: string | null;
  items!: SubsanacionItemDto[];
  actions!: SubsanacionActionsDto;
}

export class SubsanacionPageDto {
  items!: SubsanacionSummaryDto[];
  total!: number;
}

export class SubsanacionDto extends SubsanacionSummaryDto {
  form!: FormDto;
  /** The project when the subsanación was made. */
  before!: ContentDto;
  /** The project as answered. */
  after!: ContentDto | null;
  /** The answer's version, if the caller can download its receipt. */
  receiptVersion!: number | null;
  /** For staff: how many items wait for another round. */
  waitingItems!: number;
}

export class SubsanacionCountsDto {
  /** Unanswered, and still in time. */
  running!: number;
  overdue!: number;
  toVerify!: number;
  closed!: number;
}

export class CountsQueryDto {
  @QueryId('Convocatoria') convocatoriaId?: number;
}
