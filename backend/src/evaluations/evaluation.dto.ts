import { ApiProperty } from '@nestjs/swagger';
import { FormDto } from '#convocatorias/forms/form.dto';
import { RubricDto } from '#convocatorias/rubrics/rubric.dto';
import { DeadlineDto } from '#deadlines/deadline.dto';
import type { Comments, Scores } from '#model/evaluations/evaluation.entity';
import {
  EVALUATION_STATUSES,
  type EvaluationStatus,
} from '#model/evaluations/evaluation.lifecycle';
import { sortValues } from '#platform/database/queries';
import { Dictionary } from '#platform/http/collection.decorators';
import { ActionDto, NamedDto, SearchQueryDto } from '#platform/http/common.dto';
import { OneOf, QueryId, Text } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';
import { SaveDto } from '#platform/saves/version.dto';
import { ProblemDto, TargetDto } from '#proyectos/content/content.dto';
import { ProjectRefDto, SubmittedVersionDto } from '#proyectos/project.dto';
import { ABSTENTION_GROUNDS, type AbstentionGround } from './abstention-grounds.js';
import { isPoints } from './reading-rules.js';

export const EVALUATION_SORTS = {
  project: 'project.title',
  evaluator: 'evaluator.lastName',
  sentAt: 'evaluation.sentAt',
};

export class SaveEvaluationDto extends SaveDto {
  /** The scores that change, by criterion id. Null removes one. */
  @Dictionary('Puntuaciones', { type: 'number' }, isPoints)
  scores?: Record<string, number | null>;

  @Dictionary('Comentarios', { type: 'string' }, (value) => typeof value === 'string')
  comments?: Record<string, string | null>;
}

export class AbstainDto {
  /** Its letter in article 23.2 of Ley 40/2015. */
  @OneOf('Motivo de abstención', Object.keys(ABSTENTION_GROUNDS)) ground!: AbstentionGround;

  @Text('Aclaración', { max: 2000, optional: true, blank: true }) comment?: string;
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

export class EvaluationActionsDto {
  /** Confirms having no conflict, which opens the project. */
  confirm?: ActionDto;
  abstain?: ActionDto;
  score?: ActionDto;
  send?: ActionDto;
  /** After the project has changed, its evaluator can keep the scores or score again. */
  uphold?: ActionDto;
  revise?: ActionDto;
  reopen?: ActionDto;
  annul?: ActionDto;
  recuse?: ActionDto;
}

export class EvaluationSummaryDto {
  id!: number;
  @Enum('EvaluationStatus', EVALUATION_STATUSES)
  status!: EvaluationStatus;
  project!: ProjectRefDto;
  convocatoria!: NamedDto;
  evaluator!: NamedDto;
  isThird!: boolean;
  /** Until it is published, its evaluator knows nothing of it. */
  published!: boolean;
  /** The call's last day for evaluations. A later one is still taken. */
  due!: DeadlineDto | null;
  /** Null until it is sent, except for its evaluator, who sees the running total. */
  total!: number | null;
  sentAt!: Date | null;
  /** Another version of the project has come into force since it was sent. */
  outdated!: boolean;
  /** Why its seat was freed. */
  closingReason!: string | null;
  actions!: EvaluationActionsDto;
  /** Send it as `seen` to reopen or annul it. */
  stamp!: string;
}

export class EvaluationPageDto {
  items!: EvaluationSummaryDto[];
  total!: number;
}

export class GroundDto {
  ground!: string;
  label!: string;
}

export class ConflictCheckDto {
  /** Who is behind the project. Both are empty under blind review. */
  people!: string[];
  entities!: string[];
  grounds!: GroundDto[];
}

export class ProjectChangeDto {
  /** The parts that differ, among those that the caller may see. */
  targets!: TargetDto[];
  current!: SubmittedVersionDto;
}

export class RevisionDto {
  sentAt!: Date;
  /** Why it was superseded. */
  reason!: string;
  total!: number;
  @ApiProperty({ type: Object, additionalProperties: { type: 'number' } }) scores!: Scores;
  @ApiProperty({ type: Object, additionalProperties: { type: 'string' } }) comments!: Comments;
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
  /** The version of the project that is read. Null until its evaluator confirms having no conflict. */
  projectVersion!: SubmittedVersionDto | null;
  /** The caller does not see whose the project is. */
  blind!: boolean;
  /** Only its evaluator gets this, while they can still abstain. */
  conflictCheck!: ConflictCheckDto | null;
  /** How the project has changed since it was sent. */
  change!: ProjectChangeDto | null;
  /** Its earlier sendings, newest first. */
  revisions!: RevisionDto[];
}
