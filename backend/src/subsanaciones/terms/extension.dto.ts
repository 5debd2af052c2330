import {
  type Extension,
  EXTENSION_STATUSES,
} from '../../model/subsanaciones/subsanacion.entity.js';
import { ReasonDto } from '../../platform/http/common.dto.js';
import { Flag, Integer, Text } from '../../platform/http/input.decorators.js';
import { Enum } from '../../platform/http/output.decorators.js';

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
