import { Text } from '#platform/http/input.decorators';
import { UserDto } from '#users/user.dto';

export class CredentialsDto {
  /** The username, or the account's e-mail address. */
  @Text('Usuario', { max: 254 })
  username!: string;

  @Text('Contraseña', { max: 1024, verbatim: true })
  password!: string;

  /** From the user's authenticator app, or a recovery code. Only for accounts with a second factor. */
  @Text('Código', { max: 60, optional: true, blank: true })
  code?: string;
}

export class SignedInDto {
  user!: UserDto;
}
