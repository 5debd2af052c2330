import { IntersectionType } from '@nestjs/swagger';
import { Email, Text } from '#platform/http/input.decorators';
import { PersonDetailsDto, Username } from './user.dto.js';

export class TokenDto {
  @Text('Enlace', { max: 100 })
  token!: string;
}

class NewPasswordDto {
  @Text('Contraseña', { min: 8, max: 128, verbatim: true })
  password!: string;
}

class NewCredentialsDto extends NewPasswordDto {
  @Username()
  username!: string;
}

export class CodeDto {
  @Text('Código de registro', { max: 100 })
  code!: string;
}

export class AddressDto {
  @Email('Correo electrónico', { message: 'Email inválido' })
  email!: string;
}

export class AcceptInvitationDto extends IntersectionType(TokenDto, NewCredentialsDto) {}

export class ResetPasswordDto extends IntersectionType(TokenDto, NewPasswordDto) {}

export class RegisterDto extends IntersectionType(PersonDetailsDto, NewCredentialsDto) {
  /** An address of one of the portal's `registrationDomains` needs none. */
  @Text('Código de registro', { max: 100, optional: true })
  code?: string;
}

export class RegisteredDto {
  /** Whether the address must be verified before signing in. Not on a portal with no mail. */
  mustVerify!: boolean;
}

export class InstallDto extends IntersectionType(AcceptInvitationDto, PersonDetailsDto) {}

export class InviteeDto {
  firstName!: string;
  email!: string;
  /** The one that they chose, if they tried to register with a code while invited. */
  username?: string;
}

export class InstallStateDto {
  /** When there is one, the link can also recover an existing account. */
  hasAdministrador!: boolean;
}
