import { Objects } from '#platform/http/collection.decorators';
import { ActionDto } from '#platform/http/common.dto';
import { CalendarDay, Text } from '#platform/http/input.decorators';
import { LIMITS } from '#platform/limits';

export class CertificateDto {
  id!: number;

  name!: string;

  role!: string;

  projectTitle!: string;

  callTitle!: string;

  issuedAt!: Date;

  /** The days that it certifies. They are null in one that states none. */
  firstDay!: string | null;

  lastDay!: string | null;

  /** Its total hours. They are zero if it states none. */
  hours!: number;
}

export class IssuedCertificateDto extends CertificateDto {
  /** In Spanish: how it reaches its holder. */
  reach!: string;

  /** Why it was revoked, if it was. */
  revokedBecause!: string | null;

  revoke?: ActionDto;
}

export class CertifiedPersonDto {
  /** The `key` of one of the `uncertified`. */
  @Text('Persona', { max: 300 }) key!: string;

  /** These three correct what the team and its changes say. */
  @Text('Nombre', { max: 200, optional: true }) name?: string;

  @CalendarDay('Primer día', { optional: true }) firstDay?: string;

  @CalendarDay('Último día', { optional: true }) lastDay?: string;
}

export class IssueCertificatesDto {
  /** With nobody, it only confirms that no more certificates are due. */
  @Objects('Personas', CertifiedPersonDto, { max: LIMITS.teamMembers + LIMITS.changes })
  people!: CertifiedPersonDto[];
}

export class UncertifiedDto {
  key!: string;

  name!: string;

  role!: string;

  firstDay!: string;

  lastDay!: string;

  /** For serving the whole execution. */
  wholeHours!: number;

  hours!: number;
}

export class ProjectCertificatesDto {
  /** The execution's first and last day. */
  firstDay!: string;

  lastDay!: string;

  /** Revoked ones included. */
  issued!: IssuedCertificateDto[];

  /** Those whom the dated team would certify, and who have no certificate that stands. */
  uncertified!: UncertifiedDto[];

  /** Staff have to confirm them, or will have to when the project closes. */
  needConfirming!: boolean;

  issue?: ActionDto;

  /** To send as `seen` with the people to certify. */
  stamp!: string;
}
