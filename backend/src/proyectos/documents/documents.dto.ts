import { Flag, QueryInteger } from '#platform/http/input.decorators';
import { LIMITS } from '#platform/limits';

export class ReceiptQueryDto {
  /** A submitted version's number. */
  @QueryInteger('Versión', { max: LIMITS.id }) version?: number;
}

export class ApplicationQueryDto extends ReceiptQueryDto {
  /** The working copy instead, for its authors. */
  @Flag('Borrador', { optional: true }) draft?: boolean;
}
