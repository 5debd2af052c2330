import { IntersectionType } from '@nestjs/swagger';
import { Text } from '../platform/http/input.decorators.js';
import { PersonDetailsDto, Username } from './user.dto.js';

export class TokenDto {
  @Text('Enlace', { max: 100 })
  token!: string;
}

export class AcceptInvitationDto extends TokenDto {
  @Username()
  username!: string;

  @Text('Contraseña', { min: 8, max: 128, verbatim: true })
  password!: string;
}

export class InstallDto extends IntersectionType(AcceptInvitationDto, PersonDetailsDto) {}

export class InviteeDto {
  firstName!: string;
  email!: string;
}

export class InstallStateDto {
  /** If so, the link can also recover an existing account. */
  hasAdministrador!: boolean;
}
