import { DeadlineDto } from '#deadlines/deadline.dto';
import { FilingDto, FilingReceiptDto } from '#filings/filing.dto';
import { DELIVERY_STATUSES, type DeliveryStatus } from '#model/ejecucion/delivery.lifecycle';
import { ActionDto, NamedDto } from '#platform/http/common.dto';
import { Text } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';
import { ContentDto, TargetDto } from '#proyectos/content/content.dto';

export class ApproveDeliveryDto {
  @Text('Observaciones', { max: 4000, optional: true, blank: true }) note?: string;
}

export class DeliverySummaryDto {
  id!: number;

  title!: string;

  @Enum('DeliveryStatus', DELIVERY_STATUSES) status!: DeliveryStatus;

  /** The term to send it or to correct it, while that is owed. */
  term!: DeadlineDto | null;
}

export class CorrectionDto extends TargetDto {
  message!: string;

  /** What correcting the target may newly require, which unlocks with it. */
  reveals!: string[];
}

export class DeliveryActionsDto {
  /** Writing its draft, which a co-author can too. */
  write?: ActionDto;
  send?: ActionDto;
  assignReviewer?: ActionDto;
  extend?: ActionDto;
  askCorrections?: ActionDto;
  approve?: ActionDto;
  waive?: ActionDto;
}

export class DeliveryDto extends DeliverySummaryDto {
  project!: NamedDto;

  /** The caller is one of the project's authors. */
  isAuthor!: boolean;

  /** Not shown to the project's own people. */
  reviewer!: NamedDto | null;

  /** As it was last sent. */
  report!: FilingDto | null;

  /** As it was sent the time before, to see what a correction changed. */
  previous!: ContentDto | null;

  /** What was asked for when it was last returned. */
  corrections!: CorrectionDto[];

  /** One for each sending. */
  receipts!: FilingReceiptDto[];

  /** The remark with which it was approved, or why it was waived. */
  note!: string;

  actions!: DeliveryActionsDto;

  /** To send as `seen` with a decision on it. */
  stamp!: string;
}
