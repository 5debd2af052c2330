import { Text } from '../platform/http/input.decorators.js';
import { UserDto } from '../users/user.dto.js';

export class CredentialsDto {
  /** The username, or the account's e-mail address. */
  @Text('Usuario', { max: 254 })
  username!: string;

  @Text('Contraseña', { max: 1024, verbatim: true })
  password!: string;
}

export class SignedInDto {
  user!: UserDto;
}
