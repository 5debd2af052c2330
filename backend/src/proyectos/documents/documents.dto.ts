import { VERSION_CAUSES, type VersionCause } from '../../model/proyectos/project-version.entity.js';
import { Flag, QueryInteger } from '../../platform/http/input.decorators.js';
import { Enum } from '../../platform/http/output.decorators.js';
import { LIMITS } from '../../platform/limits.js';

export class ReceiptQueryDto {
  /** A submitted version's number. */
  @QueryInteger('Versión', { max: LIMITS.id }) version?: number;
}

export class ApplicationQueryDto extends ReceiptQueryDto {
  /** The working copy instead, for its authors. */
  @Flag('Borrador', { optional: true }) draft?: boolean;
}

/** Nothing personal: anyone with the code can read it. */
export class VerifiedReceiptDto {
  convocatoria!: string;
  registryNumber!: number;
  version!: number;
  @Enum('VersionCause', VERSION_CAUSES) cause!: VersionCause;
  submittedAt!: Date;
  /** SHA-256 of the content and of its files' digests. */
  digest!: string;
}
