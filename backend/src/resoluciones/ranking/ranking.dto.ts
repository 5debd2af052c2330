import { IntersectionType } from '@nestjs/swagger';
import { ALLOCATION_RULES, type AllocationRule } from '#model/convocatorias/convocatoria.entity';
import { type Outcome, OUTCOMES, type Pool } from '#model/resoluciones/list-content';
import { Objects } from '#platform/http/collection.decorators';
import { ActionDto, ReasonDto, SearchQueryDto } from '#platform/http/common.dto';
import { Cents, Id, Key, OneOf, QueryInteger, Text } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';
import { LIMITS } from '#platform/limits';

/** Any of these makes it a trial, which changes nothing. */
export class RankingQueryDto {
  /** The whole credit, in cents. */
  @QueryInteger('Crédito', { min: 0, max: LIMITS.cents }) credit?: number;

  @OneOf('Regla de reparto', ALLOCATION_RULES, { optional: true, enumName: 'AllocationRule' })
  rule?: AllocationRule;

  /** Types' own shares, as `typeId:cents`, with commas between them. */
  @Text('Créditos propios', {
    max: 2000,
    optional: true,
    pattern: {
      test: /^\d{1,10}:\d{1,12}(,\d{1,10}:\d{1,12})*$/,
      complaint: 'debe ser una lista como 3:500000,4:250000',
    },
  })
  shares?: string;
}

/** With no `page` and no `pageSize`, every row is sent. */
export class RankingPageQueryDto extends IntersectionType(RankingQueryDto, SearchQueryDto) {
  /** The page of `unsettled`, which the search does not narrow. */
  @QueryInteger('Página de pendientes', { max: 1_000_000 }) unsettledPage?: number;
}

export class PoolDto implements Pool {
  /** The type whose own share it is. Null for what the other types have in common. */
  id!: number | null;
  name!: string;
  /** In cents, like every amount. */
  credit!: number;
  awarded!: number;
  /** Its type grants hours or recognition, and no money. */
  noMoney?: boolean;
}

export class RankedProjectDto {
  projectId!: number;
  title!: string;
  registryNumber!: number;
  center!: string;
}

export class RankingItemDto extends RankedProjectDto {
  projectType!: string;
  poolId!: number | null;
  /** Within its pool. Null for a project that is not eligible. */
  position!: number | null;
  score!: number;
  /** The part of its score that comes from merits, if its rubric has any. */
  merits?: number;
  /** In cents, like the other amounts. */
  requested!: number;
  /** What it asked for, less the struck lines. */
  eligible!: number;
  /** The most that the committee gives it, if it has set an amount. */
  committeeAmount?: number;
  committeeReason?: string;
  conditions?: string;
  awarded!: number;
  /** What is left of its pool's credit after this position. */
  creditLeft!: number | null;
  @Enum('Outcome', OUTCOMES) outcome!: Outcome;
  /** The minimums missed, or how a tie was broken. */
  notes!: string[];
  /** How the credit reached it, or why it did not. */
  explanation!: string;
}

export class UnsettledProjectDto extends RankedProjectDto {
  reasons!: string[];
}

/** One pool's figures over the whole ranking, whatever the page and the search. */
export class PoolTallyDto {
  poolId!: number | null;
  ranked!: number;
  /** Those that get money or, in a type that has none, a place. */
  funded!: number;
  /** Any of its projects asks for money. */
  asksMoney!: boolean;
  /** The last project that is funded, unless it is the last of all. */
  cutAfterId!: number | null;
}

export class RankingDto {
  credit!: number;
  awarded!: number;
  @Enum('AllocationRule', ALLOCATION_RULES) allocationRule!: AllocationRule;
  pools!: PoolDto[];
  /** The admitted projects that have a sent reading, pool by pool. */
  items!: RankingItemDto[];
  /** How many of them match the search, on all the pages. */
  total!: number;
  /** In the order of `pools`. */
  tallies!: PoolTallyDto[];
  /** The projects that can still change the ranking. */
  unsettled!: UnsettledProjectDto[];
  unsettledTotal!: number;
  /** The call is resolved: these are its awards as they stand. */
  resolved!: boolean;
  /** The recorded moves of credit, in Spanish. */
  transfers!: string[];
  /** Absent when there is only one pool. */
  transfer?: ActionDto;
  /** The stamp of the moves so far. Send it as `seen` with the next. */
  stamp!: string;
}

export class CreditTransferDto extends ReasonDto {
  /** A pool's id. */
  @Id('Origen', { nullable: true }) fromPoolId!: number | null;

  @Id('Destino', { nullable: true }) toPoolId!: number | null;

  @Cents('Importe', { min: 1 }) amount!: number;
}

export class StrikeDto {
  @Key('Gasto') lineId!: string;

  @Text('Motivo', { max: 500 }) reason!: string;
}

export class StrikesDto {
  /** All the lines that are not eligible. */
  @Objects('Gastos no subvencionables', StrikeDto, { max: LIMITS.budgetLines }) lines!: StrikeDto[];
}

export class ReviewedLineDto {
  id!: string;
  section!: string;
  concept!: string;
  amount!: number;
  /** Why it is not eligible. Null when it is. */
  reason!: string | null;
  /** The stamp covers all the lines, so each has the same. Send it as `seen` to change them. */
  stamp!: string;
}
