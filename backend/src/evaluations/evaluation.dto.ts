import { ApiProperty } from '@nestjs/swagger';
import { FormDto } from '../convocatorias/forms/form.dto.js';
import { RubricDto } from '../convocatorias/rubrics/rubric.dto.js';
import type { Comments, Scores } from '../model/evaluations/evaluation.entity.js';
import {
  EVALUATION_STATUSES,
  type EvaluationStatus,
} from '../model/evaluations/evaluation.lifecycle.js';
import { sortValues } from '../platform/database/queries.js';
import { Dictionary, Ids } from '../platform/http/collection.decorators.js';
import { ActionDto, NamedDto, SearchQueryDto } from '../platform/http/common.dto.js';
import { Id, OneOf, QueryId } from '../platform/http/input.decorators.js';
import { Enum } from '../platform/http/output.decorators.js';
import { SaveDto } from '../platform/saves/version.dto.js';
import { ProblemDto } from '../proyectos/content/content.dto.js';
import { ProjectRefDto, ProjectSummaryDto, SubmittedVersionDto } from '../proyectos/project.dto.js';

export const EVALUATION_SORTS = {
  project: 'project.title',
  evaluator: 'evaluator.lastName',
  sentAt: 'evaluation.sentAt',
};

const isPoints = (value: unknown): boolean => typeof value === 'number' && Math.abs(value) <= 1e9;

export class SaveEvaluationDto extends SaveDto {
  /** Only those that change, by criterion id. Null removes one. */
  @Dictionary('Puntuaciones', { type: 'number' }, isPoints)
  scores?: Record<string, number | null>;

  @Dictionary('Comentarios', { type: 'string' }, (value) => typeof value === 'string')
  comments?: Record<string, string | null>;
}

export class AssignDto {
  @Id('Proyecto')
  projectId!: number;

  @Ids('Evaluadores', { min: 1, max: 10 })
  evaluatorIds!: number[];
}

export class EvaluationQueryDto extends SearchQueryDto {
  @OneOf('Estado', EVALUATION_STATUSES, { optional: true, enumName: 'EvaluationStatus' })
  status?: EvaluationStatus;

  @QueryId('Convocatoria')
  convocatoriaId?: number;

  @QueryId('Proyecto')
  projectId?: number;

  /** By default, the unsent ones first. */
  @OneOf('Orden', sortValues(Object.keys(EVALUATION_SORTS)), { optional: true })
  sort?: string;
}

export class SeatsQueryDto extends SearchQueryDto {
  @QueryId('Convocatoria')
  convocatoriaId?: number;
}

export class EvaluationActionsDto {
  score?: ActionDto;
  send?: ActionDto;
  annul?: ActionDto;
}

export class EvaluationSummaryDto {
  id!: number;
  @Enum('EvaluationStatus', EVALUATION_STATUSES)
  status!: EvaluationStatus;
  project!: ProjectRefDto;
  convocatoria!: NamedDto;
  evaluator!: NamedDto;
  /** Null until it is sent, except for its evaluator, who sees the running total. */
  total!: number | null;
  sentAt!: Date | null;
  /** Another version of the project has come into force since it was sent. */
  outdated!: boolean;
  /** Why its seat was freed. */
  closingReason!: string | null;
  actions!: EvaluationActionsDto;
}

export class EvaluationPageDto {
  items!: EvaluationSummaryDto[];
  total!: number;
}

export class EvaluationDto extends EvaluationSummaryDto {
  /** To send with a save. */
  version!: number;
  rubric!: RubricDto;
  /** By criterion id. Until it is sent, only its evaluator sees them. */
  @ApiProperty({ type: Object, additionalProperties: { type: 'number' } })
  scores!: Scores;
  @ApiProperty({ type: Object, additionalProperties: { type: 'string' } })
  comments!: Comments;
  /** What blocks sending it, with the targets `score:ID` and `comment:ID`. */
  problems!: ProblemDto[];
  form!: FormDto;
  /** The version of the project that is read. */
  projectVersion!: SubmittedVersionDto;
}

export class CandidateDto extends NamedDto {
  center!: string | null;
  /** Their seats in this call. */
  load!: number;
  /** Why they cannot take a seat on this project. */
  obstacle!: string | null;
}

export class ProjectSeatsDto {
  project!: ProjectSummaryDto;
  /** How many readings the call asks for. */
  required!: number;
  evaluations!: EvaluationSummaryDto[];
}

export class SeatsPageDto {
  items!: ProjectSeatsDto[];
  total!: number;
}
