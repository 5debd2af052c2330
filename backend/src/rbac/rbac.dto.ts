import { AUDIT_ACTIONS, type AuditAction } from '#model/audit/audit-actions';
import { ROLES, type Role } from '#platform/access/roles';
import { NamedDto, SearchQueryDto } from '#platform/http/common.dto';
import { CalendarDay, OneOf } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';

export class PermissionDto {
  name!: string;
  description!: string;
  @Enum('Role', ROLES, true)
  roles!: Role[];
}

export class RoleCountDto {
  @Enum('Role', ROLES)
  role!: Role;
  /** Active accounts that hold it. */
  users!: number;
}

export class MatrixDto {
  roles!: RoleCountDto[];
  permissions!: PermissionDto[];
}

export class OwnSessionDto {
  id!: number;
  address!: string;
  userAgent!: string;
  startedAt!: Date;
  lastActiveAt!: Date;
  /** It is the caller's own, the one in use. */
  current!: boolean;
}

export class SessionDto extends OwnSessionDto {
  user!: NamedDto;
}

export class SessionPageDto {
  items!: SessionDto[];
  total!: number;
}

export class HeldTokenDto {
  id!: number;
  user!: NamedDto;
  name!: string;
  @Enum('Role', ROLES) role!: Role;
  readOnly!: boolean;
  createdAt!: Date;
  expiresAt!: Date;
  lastUsedAt!: Date | null;
}

export class HeldTokenPageDto {
  items!: HeldTokenDto[];
  total!: number;
}

export class AuditQueryDto extends SearchQueryDto {
  @OneOf('Acción', Object.keys(AUDIT_ACTIONS), { optional: true })
  action?: AuditAction;

  @OneOf('Rol', ROLES, { optional: true, enumName: 'Role' })
  actingAs?: Role;

  @CalendarDay('Desde', { optional: true })
  from?: string;

  @CalendarDay('Hasta', { optional: true })
  to?: string;
}

export class AuditActionDto {
  action!: string;
  description!: string;
}

export class AuditEntryDto extends AuditActionDto {
  id!: number;
  at!: Date;
  /** Null for the command line, a job, or someone who was not signed in. */
  actor!: NamedDto | null;
  role!: string | null;
  /** The person whom it affects. */
  about!: NamedDto | null;
  project!: NamedDto | null;
  note!: string | null;
}

export class AuditPageDto {
  items!: AuditEntryDto[];
  total!: number;
}
