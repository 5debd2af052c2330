import { BudgetSectionDto, TeamRoleDto } from '#convocatorias/forms/form.dto';
import { DeadlineDto } from '#deadlines/deadline.dto';
import { ChangeDto, PotDto } from '#ejecucion/changes/change.dto';
import { DeliverySummaryDto } from '#ejecucion/deliveries/delivery.dto';
import { BalanceDto } from '#ejecucion/justification/justification.dto';
import { ProjectLedgerDto } from '#ejecucion/money/ledger.dto';
import { PROJECT_STATUSES, type ProjectStatus } from '#model/proyectos/project.lifecycle';
import { ActionDto, NamedDto } from '#platform/http/common.dto';
import { Enum } from '#platform/http/output.decorators';

export class StintDto {
  /** It names this person's time in the team, in a change. */
  key!: string;

  name!: string;

  role!: string;

  center!: string;

  /** They are null where they are the execution's own. */
  firstDay!: string | null;

  lastDay!: string | null;

  @Enum('Presence', ['ahora', 'futura', 'pasada', 'sin_aceptar']) presence!:
    'ahora' | 'futura' | 'pasada' | 'sin_aceptar';
}

export class PotAmountDto extends PotDto {
  amount!: number;
}

export class ChangeChoicesDto {
  /** The sections and the centres between which money can move. There are none if it cannot. */
  sections!: BudgetSectionDto[];

  centers!: NamedDto[];

  pots!: PotAmountDto[];

  /** What can still move between the sections of one centre with no decision. */
  marginLeft!: number;

  teamRoles!: TeamRoleDto[];

  coauthors!: NamedDto[];

  changesUntil!: string | null;
}

/** A funded project's year. Amounts are cents. */
export class ExecutionDto {
  projectId!: number;

  @Enum('ProjectStatus', PROJECT_STATUSES) status!: ProjectStatus;

  executionStartsOn!: string | null;

  executionEndsOn!: string | null;

  /** In the order in which they are due. */
  deliveries!: DeliverySummaryDto[];

  /** The term to justify, or to correct the justification, while that is owed. */
  justificationTerm!: DeadlineDto | null;

  team!: StintDto[];

  /** Its authors see their draft's expenses. The others, only those that have been sent. */
  balance!: BalanceDto | null;

  money!: ProjectLedgerDto;

  /** The newest first. */
  changes!: ChangeDto[];

  askChange?: ActionDto;

  choices!: ChangeChoicesDto;

  /** To send as `seen` with a request for a change. */
  stamp!: string;
}

export class ExecutionRowDto {
  projectId!: number;

  registryNumber!: number;

  title!: string;

  center!: string;

  @Enum('ProjectStatus', PROJECT_STATUSES) status!: ProjectStatus;

  /** In Spanish: what its authors owe next, with its term. */
  next!: string | null;

  nextTerm!: DeadlineDto | null;

  /** In Spanish: all that is overdue. */
  late!: string[];

  /** In Spanish: all that waits for the staff or a corrector. */
  awaiting!: string[];

  toPay!: number;

  toRefund!: number;
}

export class CallExecutionDto {
  items!: ExecutionRowDto[];

  total!: number;

  followsPayments!: boolean;

  /** How many of its certificates stand. */
  certificates!: number;
}
