import { applyDecorators } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { EMAIL_STATUSES, type EmailStatus, type Voucher, VOUCHERS } from '#model/users/address';
import { type Role, ROLES } from '#platform/access/roles';
import { sortValues } from '#platform/database/queries';
import { Ids, RoleList } from '#platform/http/collection.decorators';
import { NamedDto, SearchQueryDto } from '#platform/http/common.dto';
import { Email, Flag, Id, OneOf, Text, whenText } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';
import { LIMITS } from '#platform/limits';
import { SeenRows } from '#platform/saves/seen';
import { withPlainDashes } from '#platform/text/tidy';

export function Username(): PropertyDecorator {
  return applyDecorators(
    whenText((text) => withPlainDashes(text).toLowerCase()),
    Text('Usuario', {
      min: 3,
      max: 40,
      pattern: {
        test: /^[a-z0-9][a-z0-9._-]*$/,
        complaint: 'solo admite letras sin tilde, cifras, puntos y guiones',
      },
    }),
  );
}

export class SsoLinkDto {
  /** The address that the provider gave last, which may not be the account's. */
  email!: string | null;
  linkedAt!: Date;
}

export class UserDto {
  id!: number;
  /** Null until an invitation is accepted. */
  username!: string | null;
  firstName!: string;
  lastName!: string;
  email!: string;
  phone!: string;
  /** The first of `roles`. It never authorises anything. */
  @ApiProperty({ enum: [...ROLES], enumName: 'Role', nullable: true })
  role!: Role | null;
  /** The active ones, in order of precedence. */
  @Enum('Role', ROLES, true)
  roles!: Role[];
  educationalCenterId!: number | null;
  professionalFamilyId!: number | null;
  /** The address was proved by a mailed link, or by the single sign-on provider. */
  emailVerified!: boolean;
  /** By a mailed link, or by staff. Only then does it bring teams, co-authorship and certificates. */
  emailProved!: boolean;
  /** False when the address is another account's, and this one gets no mail. */
  holdsEmail!: boolean;
  totpEnabled!: boolean;
  /** One of their roles requires a second factor. */
  totpRequired!: boolean;
  /** They head a centre today. It is given only for the caller's own account. */
  isHead?: boolean;
  /** They sit on the committee of a call that is under way. Only the caller's own account says so. */
  sitsOnCommittee?: boolean;
  /** False for an account that only single sign-on opens. Only the caller's own account says so. */
  hasPassword?: boolean;
  /** Its identity at the single sign-on provider. It is given only for the caller's own account. */
  sso?: SsoLinkDto;
  /** To send as `seen` with a change to it. */
  stamp!: string;
}

/** `invited` is any that cannot sign in yet: one with a username has registered, and must prove its address. */
const ACCOUNT_STATUSES = ['active', 'invited', 'deactivated'] as const;
export type AccountStatus = (typeof ACCOUNT_STATUSES)[number];

export class BulkUserChangesDto {
  @Ids('Cuentas', { min: 1, max: LIMITS.pageSize }) userIds!: number[];

  /** Besides the roles that each already holds. */
  @OneOf('Rol', ROLES, { enumName: 'Role', optional: true }) addRole?: Role;

  @Flag('Activa', { optional: true }) isActive?: boolean;

  /** Vouches for the address that each has. It cannot go with another change. */
  @Flag('Confirmar el correo', { optional: true }) confirmEmail?: boolean;

  @SeenRows() seen?: Record<string, string>;
}

export class UserChangesDto {
  /** Every role that the account is to hold. */
  @RoleList({ optional: true })
  roles?: Role[];

  @Id('Centro', { optional: true, nullable: true })
  educationalCenterId?: number | null;

  @Ids('Familias de especialidad', { max: 50, optional: true })
  expertiseFamilyIds?: number[];

  @Flag('Activa', { optional: true })
  isActive?: boolean;
}

export class ManagedUserDto extends UserDto {
  @Enum('AccountStatus', ACCOUNT_STATUSES)
  status!: AccountStatus;
  center!: NamedDto | null;
  expertiseFamilyIds!: number[];
  /** Whether the caller's role is above all of this user's. */
  manageable!: boolean;
  @Enum('EmailStatus', EMAIL_STATUSES)
  emailStatus!: EmailStatus;
  @ApiProperty({ enum: [...VOUCHERS], nullable: true })
  emailVouchedBy!: Voucher | null;
  /** Whether the caller can vouch for the address, and would add something by it. */
  emailConfirmable!: boolean;
  /** Whether the caller can replace the address. */
  emailCorrectable!: boolean;
}

export class InvitationDto {
  userId!: number;
  /** The one-use link. It cannot be read again. */
  url!: string;
  expiresAt!: Date;
  /** Another account had typed the address without proving it, and has lost it. */
  displaced?: NamedDto;
}

/** What else a change to an account has brought about. */
export class AftermathDto {
  /** In Spanish. */
  notes!: string[];
  /** It replaces the invitation that was waiting, whose links no longer work. */
  invitation?: InvitationDto;
}

export class ChangedUserDto extends ManagedUserDto {
  aftermath!: AftermathDto;
}

export class UserPageDto {
  items!: ManagedUserDto[];
  total!: number;
}

export class UserQueryDto extends SearchQueryDto {
  /** Only those who hold this role. */
  @OneOf('Rol', ROLES, { optional: true, enumName: 'Role' })
  holding?: Role;

  @OneOf('Estado', ACCOUNT_STATUSES, { optional: true, enumName: 'AccountStatus' })
  status?: AccountStatus;

  /** Only those whose address is, or is not, proved. */
  @OneOf('Correo', ['proved', 'unproved'], { optional: true })
  address?: 'proved' | 'unproved';

  @OneOf('Orden', sortValues(['name', 'email']), { optional: true })
  sort?: string;
}

export class RoleAssignmentDto {
  id!: number;
  @Enum('Role', ROLES)
  role!: Role;
  isActive!: boolean;
}

export class PersonDetailsDto {
  @Text('Nombre', { max: 100, message: 'El nombre es requerido' })
  firstName!: string;

  @Text('Apellidos', { max: 100, message: 'El apellido es requerido' })
  lastName!: string;

  @Email('Correo electrónico', { message: 'Email inválido' })
  email!: string;
}

export class InviteUserDto extends PersonDetailsDto {
  @RoleList({ min: 1 })
  roles!: Role[];

  @Id('Centro', { optional: true, nullable: true })
  educationalCenterId?: number | null;
}
