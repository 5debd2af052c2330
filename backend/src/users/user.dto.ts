import { applyDecorators } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import { activeRolesOf, type User } from '../model/users/user.entity.js';
import { ROLES, type Role } from '../platform/access/roles.js';
import { sortValues } from '../platform/database/queries.js';
import { NamedDto, SearchQueryDto } from '../platform/http/common.dto.js';
import { Email, Id, ListOf, OneOf, Text } from '../platform/http/input.decorators.js';
import { Enum } from '../platform/http/output.decorators.js';

export function Username(): PropertyDecorator {
  return applyDecorators(
    Transform(({ value }: { value: unknown }) =>
      typeof value === 'string' ? value.toLowerCase() : value,
    ),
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

export function RoleList(): PropertyDecorator {
  const isRole = (item: unknown): boolean => ROLES.some((role) => role === item);
  return ListOf('Roles', { enum: [...ROLES], enumName: 'Role' }, isRole, {
    min: 1,
    max: ROLES.length,
  });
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
}

export class ManagedUserDto extends UserDto {
  center!: NamedDto | null;
  /** Whether the caller's role is above all of this user's. */
  manageable!: boolean;
}

export class UserPageDto {
  items!: ManagedUserDto[];
  total!: number;
}

export class UserQueryDto extends SearchQueryDto {
  /** Only those who hold this role. */
  @OneOf('Rol', ROLES, { optional: true, enumName: 'Role' })
  holding?: Role;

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
  @Text('Nombre', { max: 100 })
  firstName!: string;

  @Text('Apellidos', { max: 100 })
  lastName!: string;

  @Email('Correo electrónico')
  email!: string;
}

export class InviteUserDto extends PersonDetailsDto {
  @RoleList()
  roles!: Role[];

  @Id('Centro', { optional: true, nullable: true })
  educationalCenterId?: number | null;
}

export class InvitationDto {
  userId!: number;
  /** The one-use link. It cannot be read again. */
  url!: string;
  expiresAt!: Date;
}

/** Needs `roleAssignments` loaded. */
export function toUserDto(user: User): UserDto {
  const { id, username, firstName, lastName, email, phone } = user;
  const { educationalCenterId, professionalFamilyId } = user;
  const roles = activeRolesOf(user);
  return {
    ...{ id, username, firstName, lastName, email, phone },
    ...{ role: roles[0] ?? null, roles, educationalCenterId, professionalFamilyId },
  };
}
