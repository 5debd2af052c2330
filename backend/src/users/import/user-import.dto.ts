import { ROLES, type Role } from '#platform/access/roles';
import { OneOf } from '#platform/http/input.decorators';
import { ImportOptionsDto, ImportResultDto } from '#platform/imports/import.dto';
import { InvitationDto } from '#users/user.dto';

export class UserImportOptionsDto extends ImportOptionsDto {
  @OneOf('Rol', ROLES, { optional: true })
  defaultRole?: Role;
}

export class ImportedInvitationDto extends InvitationDto {
  email!: string;
}

export class UserImportResultDto extends ImportResultDto {
  /** One for each account that was made, or whose invitation was replaced. */
  invitations!: ImportedInvitationDto[];
}
