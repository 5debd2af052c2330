import { Flag, QueryInteger } from '../../platform/http/input.decorators.js';
import { LIMITS } from '../../platform/limits.js';

export class ReceiptQueryDto {
  /** A submitted version's number. */
  @QueryInteger('Versión', { max: LIMITS.id }) version?: number;
}

export class ApplicationQueryDto extends ReceiptQueryDto {
  /** The working copy instead, for its authors. */
  @Flag('Borrador', { optional: true }) draft?: boolean;
}
