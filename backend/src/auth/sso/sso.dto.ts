import { PickType } from '@nestjs/swagger';
import { Flag, Text } from '#platform/http/input.decorators';
import { CredentialsDto } from '#auth/auth.dto';

export class SsoStartDto {
  /** Makes the provider ask who the user is, even if it has a session for them. */
  @Flag('Preguntar de nuevo', { optional: true }) fresh?: boolean;

  /** The visit is made in a window of its own, for a page that stays open behind it. */
  @Flag('En otra ventana', { optional: true }) popup?: boolean;
}

export class SsoLoginDto extends PickType(CredentialsDto, ['code']) {
  /** The token of an invitation's link, to open that account. */
  @Text('Enlace', { max: 100, optional: true }) invitation?: string;

  /** Refuses any account but this one, for a page that holds its user's unsaved work. */
  @Text('Usuario', { max: 254, optional: true }) username?: string;
}
