import { Text } from '#platform/http/input.decorators';

export class PresenceInputDto {
  /** The part that the caller is writing in, such as `field:resumen`. */
  @Text('Apartado', { max: 60, blank: true, optional: true }) target?: string;
}

export class PresentAuthorDto {
  id!: number;
  name!: string;
  /** Empty if they are writing in no part. */
  target!: string;
}

export class PresenceDto {
  /** The working copy's version. If it is above the caller's, somebody has saved since. */
  version!: number;
  /** The number of the version in force, once there is one. Submitting leaves the working copy's as it was. */
  submitted?: number;
  others!: PresentAuthorDto[];
  /** When to ask again. It is sooner while someone else is there. */
  againInSeconds!: number;
}
