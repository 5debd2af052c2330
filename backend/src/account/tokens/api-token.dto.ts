import { CurrentPasswordDto } from '#account/account.dto';
import { type Role, ROLES } from '#platform/access/roles';
import { CalendarDay, Flag, OneOf, Text } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';

export class CreateApiTokenDto extends CurrentPasswordDto {
  @Text('Nombre', { max: 100 }) name!: string;

  /** The role must be one of the caller's, and the token works only while they hold it. */
  @OneOf('Rol', ROLES, { enumName: 'Role' }) role!: Role;

  /** A read-only token can only GET. */
  @Flag('Solo lectura') readOnly!: boolean;

  /** Its last day, within a year. */
  @CalendarDay('Válido hasta') expiresOn!: string;
}

export class ApiTokenDto {
  id!: number;
  name!: string;
  @Enum('Role', ROLES) role!: Role;
  readOnly!: boolean;
  expiresAt!: Date;
  lastUsedAt!: Date | null;
  /** In Spanish: why it does not work now. */
  fault!: string | null;
}

export class IssuedApiTokenDto extends ApiTokenDto {
  /** For `Authorization: Bearer`. It is not shown again. */
  token!: string;
}
