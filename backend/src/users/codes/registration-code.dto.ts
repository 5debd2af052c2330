import { CODE_ROLES } from '#model/users/registration-code.entity';
import { ROLES, type Role } from '#platform/access/roles';
import { NamedDto } from '#platform/http/common.dto';
import { CalendarDay, Id, Integer, OneOf, Text } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';

export const CODE_STATUSES = ['valid', 'used_up', 'expired', 'revoked'] as const;
export type CodeStatus = (typeof CODE_STATUSES)[number];

export class CreateCodeDto {
  /** What it is for. */
  @Text('Nombre', { max: 120 })
  label!: string;

  @OneOf('Rol', CODE_ROLES)
  role!: Role;

  @Id('Centro', { optional: true, nullable: true })
  educationalCenterId?: number | null;

  @Integer('Usos', { max: 10_000 })
  maxUses!: number;

  /** Its last day. */
  @CalendarDay('Válido hasta')
  expiresOn!: string;
}

export class CodeOfferDto {
  @Enum('Role', ROLES)
  role!: Role;
  center!: NamedDto | null;
}

export class RegistrationCodeDto extends CodeOfferDto {
  id!: number;
  label!: string;
  uses!: number;
  maxUses!: number;
  expiresAt!: Date;
  @Enum('CodeStatus', CODE_STATUSES)
  status!: CodeStatus;
}

export class CodePageDto {
  items!: RegistrationCodeDto[];
  total!: number;
}

export class IssuedCodeDto {
  id!: number;
  /** It cannot be read again. */
  code!: string;
  /** The registration page, with the code filled in. */
  url!: string;
}
