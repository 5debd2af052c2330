import { ActionDto, NamedDto, ReasonDto } from '../../platform/http/common.dto.js';
import { Email, Id, Text } from '../../platform/http/input.decorators.js';
import { InvitationDto } from '../../users/user.dto.js';

export class AddCoauthorDto {
  @Email('Correo electrónico') email!: string;

  /** Needed only if the address has no account. */
  @Text('Nombre', { max: 100, optional: true, blank: true }) firstName?: string;

  @Text('Apellidos', { max: 100, optional: true, blank: true }) lastName?: string;
}

export class CoauthorDto extends NamedDto {
  email!: string;
  /** They have not activated their account yet. */
  invited!: boolean;
  remove?: ActionDto;
}

export class AddedCoauthorDto extends NamedDto {
  /** The one-use link, if the account has just been created. */
  invitation!: InvitationDto | null;
}

export class ProjectPeopleDto {
  coauthors!: CoauthorDto[];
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
