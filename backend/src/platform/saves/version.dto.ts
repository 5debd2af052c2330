import { Integer } from '#platform/http/input.decorators';
import { LIMITS } from '#platform/limits';

export class SaveDto {
  /** The version that these changes were made on. An older one gets 409. */
  @Integer('Versión', { min: 0, max: LIMITS.id })
  version!: number;
}

export class ReviewedVersionDto {
  /** The version that the user reviewed. If it is no longer the latest, the reply is 409. */
  @Integer('Versión', { min: 0, max: LIMITS.id, optional: true })
  version?: number;
}
