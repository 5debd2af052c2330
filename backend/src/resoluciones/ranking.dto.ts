import {
  ALLOCATION_RULES,
  type AllocationRule,
} from '../model/convocatorias/convocatoria.entity.js';
import { Enum } from '../platform/http/output.decorators.js';
import { OUTCOMES, type Outcome } from './ranking.js';

export class RankedProjectDto {
  projectId!: number;
  title!: string;
  registryNumber!: number;
  center!: string;
}

export class RankingItemDto extends RankedProjectDto {
  /** Null for a project that misses a minimum. */
  position!: number | null;
  score!: number;
  /** In cents, like the other amounts. */
  requested!: number;
  awarded!: number;
  /** After this position. */
  creditLeft!: number | null;
  @Enum('Outcome', OUTCOMES)
  outcome!: Outcome;
  /** The minimums missed, or how a tie was broken. */
  notes!: string[];
}

export class UnsettledProjectDto extends RankedProjectDto {
  reasons!: string[];
}

export class RankingDto {
  credit!: number;
  awarded!: number;
  @Enum('AllocationRule', ALLOCATION_RULES)
  allocationRule!: AllocationRule;
  /** The admitted projects that have a sent reading. */
  items!: RankingItemDto[];
  /** The projects that can still change the ranking. */
  unsettled!: UnsettledProjectDto[];
}
