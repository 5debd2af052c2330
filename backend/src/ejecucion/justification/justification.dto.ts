import { DeadlineDto } from '#deadlines/deadline.dto';
import { CertificateDto } from '#ejecucion/certificates/certificate.dto';
import { FilingDraftDto, FilingDto, FilingReceiptDto } from '#filings/filing.dto';
import { PROJECT_STATUSES, type ProjectStatus } from '#model/proyectos/project.lifecycle';
import { Objects } from '#platform/http/collection.decorators';
import { ActionDto, NamedDto, ReasonDto } from '#platform/http/common.dto';
import { CalendarDay, Cents, Id, Text } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';
import { ImportOptionsDto } from '#platform/imports/import.dto';
import { LIMITS } from '#platform/limits';
import { ContentDto } from '#proyectos/content/content.dto';
import { SubsanacionSummaryDto } from '#subsanaciones/subsanacion.dto';

export class AssignReviewerDto {
  @Id('Corrector') reviewerId!: number;
}

export class ExtendJustificationDto extends ReasonDto {
  @CalendarDay('Nuevo último día') dueOn!: string;
}

export class CorrectionItemDto {
  /** `field:ID`, of the final report's form. */
  @Text('Apartado', { max: 60 }) target!: string;

  @Text('Qué hay que corregir', { max: 4000 }) message!: string;
}

export class AskCorrectionsDto {
  @Objects('Apartados', CorrectionItemDto, { min: 1, max: 100 }) items!: CorrectionItemDto[];
}

export class CenterAmountDto {
  @Id('Centro') centerId!: number;

  @Cents('Importe justificado') amount!: number;
}

export class ApproveJustificationDto {
  /** What is taken as justified. By default, all that was spent within the award. */
  @Cents('Importe justificado', { optional: true }) approvedAmount?: number;

  /** In place of `approvedAmount`, which is otherwise shared in proportion. A centre that is left out has all that it spent within its part. */
  @Objects('Importes por centro', CenterAmountDto, { max: LIMITS.partners + 1, optional: true })
  approvedByCenter?: CenterAmountDto[];

  /** Needed to approve less. */
  @Text('Observaciones', { max: 4000, optional: true, blank: true }) note?: string;
}

export class SectionBalanceDto {
  title!: string;
  /** In cents, like every amount. */
  budgeted!: number;
  spent!: number;
  /** Above zero when more was spent. */
  deviation!: number;
}

export class CenterBalanceDto extends NamedDto {
  awarded!: number;

  /** With its share of the expenses that name no centre. */
  spent!: number;

  justified!: number;
}

export class BalanceDto {
  sections!: SectionBalanceDto[];

  centers!: CenterBalanceDto[];
  awarded!: number;
  spent!: number;
  /** What was spent, up to each centre's part of the award. */
  justified!: number;
  unspent!: number;
  /** The reviewer weighs these, and they block nothing. */
  warnings!: string[];
}

export class BudgetedExpenseDto {
  /** The id of the table of expenses that it belongs in. */
  fieldId!: string;

  concept!: string;

  amount!: number;

  /** What that table's `centro` holds for the centre that spends it. */
  center!: string;
}

export class ImportExpensesDto extends ImportOptionsDto {
  /** The id of the table for the rows that name no section. */
  @Text('Partida', { max: 40, optional: true, blank: true }) section?: string;
}

export class JustificationDraftDto extends FilingDraftDto {
  balance!: BalanceDto;

  /** The eligible lines of the budget, from which an expense can start. */
  budgeted!: BudgetedExpenseDto[];
}

export class JustificationActionsDto {
  /** Writing its draft, which a co-author can too. */
  write?: ActionDto;
  send?: ActionDto;
  assignReviewer?: ActionDto;
  extend?: ActionDto;
  askCorrections?: ActionDto;
  approve?: ActionDto;
  declareFailure?: ActionDto;
}

export class JustificationDto {
  projectId!: number;
  @Enum('ProjectStatus', PROJECT_STATUSES) status!: ProjectStatus;
  term!: DeadlineDto | null;
  /** Not shown to the project's own people. */
  reviewer!: NamedDto | null;
  /** The final report as it was sent, with the corrections that have been accepted. */
  report!: FilingDto | null;
  /** The report's expenses against the budget. Before it is sent, nothing counts as spent. */
  balance!: BalanceDto;
  /** One for each sending. */
  receipts!: FilingReceiptDto[];
  /** The open subsanación on the report. */
  request!: SubsanacionSummaryDto | null;
  /** The report as that subsanación's answer would leave it. */
  answer!: ContentDto | null;
  /** The amount that was taken as justified. It is null until the project is closed. */
  approvedAmount!: number | null;
  closingNote!: string | null;
  /** Those that were accepted with the award, which its review has to check. */
  conditions!: string;
  /** Those that stand. */
  certificates!: CertificateDto[];
  actions!: JustificationActionsDto;
  /** Send it as `seen` to assign its reviewer, ask for corrections, approve it or declare it failed. */
  stamp!: string;
}

export class ReviewerCandidateDto extends NamedDto {
  /** Why they cannot review it. */
  obstacle!: string | null;
  /** The obstacle is only that someone in the project has their name, and staff can lift it. */
  namesake!: boolean;
}
