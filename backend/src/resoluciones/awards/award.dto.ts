import { DeadlineDto } from '#deadlines/deadline.dto';
import { PROJECT_STATUSES, type ProjectStatus } from '#model/proyectos/project.lifecycle';
import type {
  CriterionResult,
  MeritResult,
  RowDetail,
  StruckExpense,
} from '#model/resoluciones/list-content';
import { ActionDto, ReasonDto, SearchQueryDto } from '#platform/http/common.dto';
import { Cents, OneOf, QueryInteger, Text } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';
import { LIMITS } from '#platform/limits';
import { AlegacionDetailDto } from '#resoluciones/alegaciones/alegacion.dto';
import { ListRowDto, ListSummaryDto } from '#resoluciones/lists/list.dto';
import { PoolDto, RankedProjectDto } from '#resoluciones/ranking/ranking.dto';

export const RECTIFIED_OUTCOMES = ['concedido', 'reserva', 'denegado'] as const;

export class RectifyDto extends ReasonDto {
  @OneOf('Nuevo resultado', RECTIFIED_OUTCOMES, { enumName: 'RectifiedOutcome' })
  outcome!: (typeof RECTIFIED_OUTCOMES)[number];

  /** The amount of an award: by default the committee's, or else all that is eligible. Zero approves it with no funding. */
  @Cents('Importe', { optional: true }) amount?: number;

  /** By default they stay as they are. */
  @Text('Condiciones', { max: LIMITS.conditionsCharacters, optional: true, blank: true })
  conditions?: string;
}

export class MakeOffersDto {
  /** The digest of the offers that were reviewed. If they would now differ, the reply is 409. */
  @Text('Huella', { max: 64, optional: true }) digest?: string;
}

export class CriterionResultDto implements CriterionResult {
  title!: string;
  /** The mean of the readings that count. Null for an unscored comment. */
  score!: number | null;
  maxPoints!: number;
  weight!: number;
  /** The readers' comments, without their names. */
  comments!: string[];
}

export class MeritCorrectionDto {
  /** What the portal worked out. */
  computed!: number;
  reason!: string;
}

export class MeritResultDto implements MeritResult {
  title!: string;
  points!: number;
  maxPoints!: number;
  /** In Spanish: what the portal counted. */
  basis!: string;
  correction!: MeritCorrectionDto | null;
}

export class StruckExpenseDto implements StruckExpense {
  concept!: string;
  amount!: number;
  reason!: string;
}

export class RowDetailDto implements RowDetail {
  /** How the credit reached it, or why it did not. */
  explanation!: string;
  creditLeft!: number | null;
  maxScore!: number | null;
  readings!: number;
  criteria!: CriterionResultDto[];
  merits?: MeritResultDto[];
  struckLines!: StruckExpenseDto[];
  /** Why the committee set its amount. */
  committeeReason?: string;
  conditions?: string;
}

export class PublishedResultDto {
  list!: ListSummaryDto;
  row!: ListRowDto;
  detail!: RowDetailDto;
}

export class AwardActionsDto {
  accept?: ActionDto;
  renounce?: ActionDto;
  /** Declares that it was not accepted in time. */
  lapse?: ActionDto;
  /** Asks again for a budget that fits a partial award. */
  reformulate?: ActionDto;
  rectify?: ActionDto;
}

export class AwardDto {
  @Enum('ProjectStatus', PROJECT_STATUSES) status!: ProjectStatus;
  /** In cents: the credit that it holds now. */
  amount!: number;
  /** The last thing that changed it. */
  remark!: string | null;
  /** The term to accept the award or to justify it, while that is owed. */
  term!: DeadlineDto | null;
  /** Accepting the award accepts them. Empty when there are none. */
  conditions!: string;
  /** Its budget is above its amount. */
  partial!: boolean;
  actions!: AwardActionsDto;
  /** The stamp of its status, amount and conditions. Send it as `seen` with any decision on it. */
  stamp!: string;
}

export class ProjectResultDto {
  /** From the last published list with scores. Nothing unpublished is here. */
  published!: PublishedResultDto | null;
  alegaciones!: AlegacionDetailDto[];
  /** It is null until the call is resolved. */
  award!: AwardDto | null;
}

export class CallAwardDto extends RankedProjectDto {
  @Enum('ProjectStatus', PROJECT_STATUSES) status!: ProjectStatus;
  poolId!: number | null;
  position!: number | null;
  /** In cents: what it holds, and the most that it could get. */
  amount!: number;
  claim!: number;
  /** The amount that was taken as justified. It is null until the project is closed. */
  approvedAmount!: number | null;
  /** The term to accept the award or to justify it, while that is owed. */
  term!: DeadlineDto | null;
  projectType!: string;
  conditions!: string;
  /** The corrector of its final report. */
  reviewer!: string | null;
  inSubsanacion!: boolean;
  /** Send it as `seen` to declare the lapse. */
  stamp!: string;
  lapse?: ActionDto;
}

export class OfferDto extends RankedProjectDto {
  /** In cents: what it would gain, and what it would then hold. */
  added!: number;
  amount!: number;
  /** It already has a partial award. */
  completes!: boolean;
  /** It would still have less than it needs. */
  partial!: boolean;
}

/** With no `page` and no `pageSize`, every row is sent. */
export class AwardsQueryDto extends SearchQueryDto {
  /** The page of `offers`, which the search does not narrow. */
  @QueryInteger('Página de ofertas', { max: 1_000_000 }) offersPage?: number;
}

/** Figures over the whole call, whatever the page and the search. */
export class AwardsTallyDto {
  /** The projects that are not denied. */
  listed!: number;
  inReserve!: number;
  /** The awards that are yet to be accepted. */
  unanswered!: number;
  offers!: number;
  /** In cents: what all the offers would add. */
  offered!: number;
}

export class CallAwardsDto {
  pools!: PoolDto[];
  /** Pool by pool, in order of position. The denied are left out. */
  items!: CallAwardDto[];
  /** How many of them match the search, on all the pages. */
  total!: number;
  tally!: AwardsTallyDto;
  /** What the free credit would give now. */
  offers!: OfferDto[];
  offersDigest!: string;
  offer?: ActionDto;
  closeReserve?: ActionDto;
  /** The stamp of the reserve and the offers. Send it as `seen` to close the reserve. */
  stamp!: string;
  justificationDueOn!: string | null;
  extendJustification?: ActionDto;
}
