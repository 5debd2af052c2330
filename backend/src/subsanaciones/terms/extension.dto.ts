import { type Extension, EXTENSION_STATUSES } from '#model/subsanaciones/subsanacion.entity';
import { ReasonDto } from '#platform/http/common.dto';
import { Flag, Integer, Text } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';

export class AskExtensionDto extends ReasonDto {
  /** At most half the term. */
  @Integer('Días hábiles', { max: 30 }) workingDays!: number;
}

export class DecideExtensionDto {
  @Flag('Decisión') granted!: boolean;

  /** Required to deny it. */
  @Text('Motivo', { max: 2000, optional: true, blank: true }) reason?: string;
}

export class ExtensionDto implements Extension {
  @Enum('ExtensionStatus', EXTENSION_STATUSES) status!: Extension['status'];
  workingDays!: number;
  reason!: string;
  /** The coordinador's reason. */
  answer?: string;
}
