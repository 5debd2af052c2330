import { IntersectionType } from '@nestjs/swagger';
import { EvaluationSummaryDto } from '#evaluations/evaluation.dto';
import { Ids, ListOf } from '#platform/http/collection.decorators';
import { ActionDto, NamedDto, ReasonDto, SearchQueryDto } from '#platform/http/common.dto';
import { Flag, Id, Integer, QueryId } from '#platform/http/input.decorators';
import { ProjectRefDto, ProjectSummaryDto } from '#proyectos/project.dto';

const LOAD = { min: 0, max: 10_000, nullable: true };

export class AssignDto {
  @Id('Proyecto') projectId!: number;

  @Ids('Evaluadores', { min: 1, max: 10 }) evaluatorIds!: number[];

  /** Keeps the seats from their evaluators until the call's assignment is published. */
  @Flag('Sin publicar', { optional: true }) unpublished?: boolean;
}

export class RecuseDto extends ReasonDto {
  @Id('Proyecto') projectId!: number;

  @Id('Persona') userId!: number;
}

export class NamesakeDto extends RecuseDto {}

export class WaiveDto extends ReasonDto {
  @Id('Proyecto') projectId!: number;
}

/** With both null, they get the even share. A maximum of zero leaves them out of the call. */
export class LoadLimitsDto {
  @Integer('Carga mínima', LOAD) minLoad!: number | null;

  @Integer('Carga máxima', LOAD) maxLoad!: number | null;
}

export class DeclarationDto {
  @Ids('Centros', { max: 50 }) centerIds!: number[];

  /** Full names or e-mail addresses. */
  @ListOf(
    'Personas',
    { type: String },
    (person) => typeof person === 'string' && person.trim() !== '' && person.length <= 200,
    { max: 50 },
  )
  people!: string[];
}

export class CallDeclarationDto extends DeclarationDto {
  convocatoria!: NamedDto;
  declaredAt!: Date | null;
}

export class SeatsQueryDto extends SearchQueryDto {
  @QueryId('Convocatoria') convocatoriaId?: number;

  @QueryId('Evaluador') evaluatorId?: number;
}

export class CandidateDto extends NamedDto {
  center!: string | null;
  /** Their seats in this call. */
  load!: number;
  /** The professional families that they share with the project. */
  affinity!: number;
  isCorrector!: boolean;
  /** Why they cannot take a seat on this project. */
  obstacle!: string | null;
  /** The obstacle is only that someone in the project has their name, and staff can lift it. */
  namesake!: boolean;
}

export class ProjectSeatsDto {
  project!: ProjectSummaryDto;
  /** How many ordinary readings it waits for. */
  required!: number;
  emptySeats!: number;
  thirdDue!: boolean;
  evaluations!: EvaluationSummaryDto[];
  /** The stamp of the project's seats. Send it as `seen` to assign or to waive. */
  stamp!: string;
}

export class SeatsPageDto {
  items!: ProjectSeatsDto[];
  total!: number;
}

export class EvaluatorLoadDto extends IntersectionType(NamedDto, LoadLimitsDto) {
  center!: string | null;
  isEvaluador!: boolean;
  /** They have not activated their account, so the portal does not propose them. */
  invited!: boolean;
  load!: number;
  sent!: number;
  /** The call's projects that they cannot read. */
  conflicts!: number;
  declared!: boolean;
  /** The stamp of their two limits. Send it as `seen` to change them. */
  stamp!: string;
}

export class SeatGapDto {
  project!: ProjectRefDto;
  emptySeats!: number;
  thirdDue!: boolean;
  cause!: string;
}

/** All of it leaves out the projects in which the caller has a stake. */
export class AssignmentOverviewDto {
  projects!: number;
  seats!: number;
  sent!: number;
  unpublished!: number;
  /** The sum, over the seats, of the families that project and evaluator share. */
  affinity!: number;
  /** The page and the search apply to these. */
  evaluators!: EvaluatorLoadDto[];
  /** How many of them match the search, on all the pages. */
  total!: number;
  /** Every evaluador and corrector, whatever the page and the search. */
  readers!: NamedDto[];
  /** A paged reply has only the first 50. */
  gaps!: SeatGapDto[];
  gapsTotal!: number;
  /** The seats that nobody has, third readings included. */
  emptySeats!: number;
  propose?: ActionDto;
  /** The same action governs discarding what is not published. */
  publish?: ActionDto;
  /** The stamp of the unpublished seats. Send it as `seen` to publish, discard or replace them. */
  stamp!: string;
}
