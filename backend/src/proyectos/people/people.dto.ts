import { ActionDto, NamedDto, ReasonDto } from '#platform/http/common.dto';
import { Email, Id, Text } from '#platform/http/input.decorators';
import { InvitationDto } from '#users/user.dto';

export class AddCoauthorDto {
  @Email('Correo electrónico') email!: string;

  /** Needed unless the address is proved, and its account can write projects. */
  @Text('Nombre', { max: 100, optional: true, blank: true }) firstName?: string;

  @Text('Apellidos', { max: 100, optional: true, blank: true }) lastName?: string;
}

export class CoauthorDto extends NamedDto {
  email!: string;
  /** They have not activated their account yet. */
  invited!: boolean;
  /** Whether the address is known to be this account's. */
  emailProved!: boolean;
  remove?: ActionDto;
}

/** Its `id` is the invitation's, and its name is the one that the inviter typed. */
export class AwaitedCoauthorDto extends NamedDto {
  email!: string;
  remove?: ActionDto;
}

export class AddedCoauthorDto extends NamedDto {
  /** They have no access until they prove the address and can write projects. `id` is then 0. */
  awaited!: boolean;
  /** The one-use link, if the account has just been created. */
  invitation!: InvitationDto | null;
}

export class ProjectPeopleDto {
  coauthors!: CoauthorDto[];
  /** Those who are invited and have no access yet. Only its authors see them. */
  awaited!: AwaitedCoauthorDto[];
  /** The coordinador who started it on its owner's behalf. */
  filedBy!: string | null;
  /** The members of the team who say that they take no part. */
  disowned!: string[];
}

export class TransferProjectDto extends ReasonDto {
  @Id('Nueva persona responsable') ownerId!: number;
}

export class TeamMembershipDto {
  projectId!: number;
  title!: string;
  convocatoria!: string;
  owner!: string;
  disownedAt!: Date | null;
}

export class LeftDraftDto extends NamedDto {
  /** The co-author to whom it passes. With none, it is deleted. */
  heir!: NamedDto | null;
}

export class DepartureDto {
  drafts!: LeftDraftDto[];
  /** Submitted projects that are left with no owner until staff transfer them. */
  underWay!: NamedDto[];
  /** To send as `seen` with the deletion. */
  stamp!: string;
}
