import { ApiProperty } from '@nestjs/swagger';
import { RubricDto } from '#convocatorias/rubrics/rubric.dto';
import { isPoints } from '#evaluations/reading-rules';
import {
  THIRD_READING_RULES,
  type ThirdReadingRule,
} from '#model/convocatorias/convocatoria.entity';
import type { Comments, Scores } from '#model/evaluations/evaluation.entity';
import { Dictionary, ListOf, Objects } from '#platform/http/collection.decorators';
import { ActionDto, NamedDto } from '#platform/http/common.dto';
import { Decimal, Flag, Id, Key, OneOf } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';
import { LIMITS } from '#platform/limits';
import { ProblemDto } from '#proyectos/content/content.dto';
import { ProjectRefDto } from '#proyectos/project.dto';

const SCORES_SCHEMA = { type: Object, additionalProperties: { type: 'number' } };

export class ResultDto {
  total!: number;
  /** Mean raw points by criterion id, and the points of each merit by its id. */
  @ApiProperty(SCORES_SCHEMA) criteria!: Scores;
  /** Mean weighted points, by section id. */
  @ApiProperty(SCORES_SCHEMA) sections!: Scores;
  /** Each minimum that it misses, and a knock-out that stands. */
  shortfalls!: string[];
}

export class ComparedReadingDto {
  id!: number;
  evaluator!: string;
  isThird!: boolean;
  counts!: boolean;
  total!: number;
  @ApiProperty(SCORES_SCHEMA) scores!: Scores;
  @ApiProperty({ type: Object, additionalProperties: { type: 'string' } }) comments!: Comments;
}

export class ProjectReadingsDto {
  rubric!: RubricDto;
  /** The sent ones. */
  readings!: ComparedReadingDto[];
  result!: ResultDto | null;
  /** What can still change the result. */
  pending!: string[];
  /** Why it does without its missing readings. */
  waiver!: string | null;
  waive?: ActionDto;
  /** The stamp of the project's seats. Send it as `seen` to assign or to waive. */
  stamp!: string;
}

export class TrialReadingDto {
  @Dictionary('Puntuaciones', { type: 'number' }, isPoints) scores?: Record<string, number | null>;

  @Flag('Tercera lectura', { optional: true }) isThird?: boolean;
}

/** What a merit's source would find in a project. */
export class TrialMeritDto {
  @Key('Mérito') id!: string;
  /** For units and bands. */
  @Decimal('Cantidad', { max: LIMITS.cents / 100, optional: true }) amount?: number;
  /** For options. */
  @ListOf('Opciones', { type: String }, (value) => typeof value === 'string', {
    max: 100,
    optional: true,
  })
  values?: string[];
}

export class EvaluationTrialDto {
  @Id('Rúbrica') rubricId!: number;

  @OneOf('Regla de la tercera lectura', THIRD_READING_RULES, { enumName: 'ThirdReadingRule' })
  rule!: ThirdReadingRule;

  @Objects('Lecturas', TrialReadingDto, { min: 1, max: 6 }) readings!: TrialReadingDto[];
  @Objects('Méritos', TrialMeritDto, { max: 30, optional: true }) merits?: TrialMeritDto[];
}

export class TriedReadingDto {
  total!: number;
  /** A reading counts only if it has no problems. */
  problems!: ProblemDto[];
  counts!: boolean;
}

export class EvaluationTrialResultDto {
  readings!: TriedReadingDto[];
  /** The ordinary readings disagree, which calls for a third. */
  disagree!: boolean;
  /** The points of each merit, by its id. */
  @ApiProperty(SCORES_SCHEMA) merits!: Scores;
  result!: ResultDto | null;
}

export const FINDING_KINDS = [
  'seal',
  'total',
  'history',
  'conflict',
  'missing',
  'discrepancy',
  'outdated',
] as const;

export class FindingDto {
  @Enum('FindingKind', FINDING_KINDS) kind!: (typeof FINDING_KINDS)[number];
  project!: ProjectRefDto;
  evaluationId!: number | null;
  message!: string;
}

export class SeverityDto extends NamedDto {
  /** Their readings of projects that somebody else has read too. */
  readings!: number;
  /** Their mean distance from those co-readers, as a percentage of the rubric's maximum. Negative is stricter. */
  offset!: number;
}

export class IntegrityDto {
  /** The sent evaluations whose seal and total were worked out again. */
  checked!: number;
  /** The page and the search apply to these. */
  findings!: FindingDto[];
  /** How many of them match the search, on all the pages. */
  total!: number;
  /** How many there are, whatever the search. */
  found!: number;
  /** Those that show a change made outside the portal. */
  altered!: number;
  severity!: SeverityDto[];
}
