import { ApiProperty, OmitType } from '@nestjs/swagger';
import { AI_PROVIDERS, type AiProvider } from '#model/users/user-settings.entity';
import { Id, OneOf, Text, whenText } from '#platform/http/input.decorators';
import { API_KEY_FORMAT } from '#platform/text/api-key';
import { isPhone } from '#platform/text/contact';
import { withPlainDashes } from '#platform/text/tidy';
import { PersonDetailsDto } from '#users/user.dto';

const CURRENT_PASSWORD = {
  max: 1024,
  verbatim: true,
  message: 'La contraseña actual es requerida',
};
export const API_KEY = { ...API_KEY_FORMAT, optional: true, nullable: true, blank: true };

export class ProfileDto extends PersonDetailsDto {
  // A switchboard's short number will do.
  @whenText(withPlainDashes)
  @Text('Teléfono', {
    max: 30,
    message: 'El teléfono es requerido',
    pattern: {
      test: { test: (text) => isPhone(text) || /^\+?[ ().-]*\d[\d ().-]*$/.test(text) },
      complaint: 'solo admite cifras, espacios y el prefijo +',
    },
  })
  phone!: string;

  @Id('Centro', { optional: true, nullable: true })
  educationalCenterId?: number | null;

  @Id('Familia profesional', { optional: true, nullable: true })
  professionalFamilyId?: number | null;
}

export class PasswordChangeDto {
  @Text('Contraseña actual', CURRENT_PASSWORD)
  currentPassword!: string;

  @Text('Nueva contraseña', {
    min: 8,
    max: 128,
    verbatim: true,
    message: 'La nueva contraseña debe tener al menos 8 caracteres',
  })
  newPassword!: string;

  @Text('Confirmación', {
    max: 1024,
    verbatim: true,
    message: 'Confirmar la contraseña es requerido',
  })
  confirmPassword!: string;
}

export class FirstPasswordDto extends OmitType(PasswordChangeDto, ['currentPassword']) {}

/** An absent or empty key keeps the stored one; null removes it. */
export class UserSettingsChangesDto {
  @Text('Clave de DeepSeek', API_KEY)
  deepseekApiKey?: string | null;

  @Text('Clave de OpenAI', API_KEY)
  openaiApiKey?: string | null;

  @Text('Clave de Gemini', API_KEY)
  geminiApiKey?: string | null;

  @OneOf('Modelo preferido', AI_PROVIDERS, {
    optional: true,
    nullable: true,
    enumName: 'AiProvider',
  })
  preferredModel?: AiProvider | null;
}

export class UserSettingsDto {
  id!: number;
  /** Whether it is configured. A key is never returned. */
  deepseekApiKey!: boolean;
  openaiApiKey!: boolean;
  geminiApiKey!: boolean;
  @ApiProperty({ enum: [...AI_PROVIDERS], enumName: 'AiProvider', nullable: true })
  preferredModel!: AiProvider | null;
}

export class ConfirmationDto {
  @Text('Contraseña actual', CURRENT_PASSWORD)
  currentPassword!: string;
}

export class CurrentPasswordDto {
  /** Only an account with single sign-on can leave it out, and then needs a recent sign-in. */
  @Text('Contraseña actual', { ...CURRENT_PASSWORD, optional: true })
  currentPassword?: string;
}

export class TotpSetUpDto {
  /** Base32, to type into an app. */
  secret!: string;
  /** The same, for a QR code. */
  uri!: string;
}

export class TotpCodeDto {
  @Text('Código', { max: 20 })
  code!: string;
}

export class RecoveryCodesDto {
  /** Each works once, and they cannot be read again. */
  recoveryCodes!: string[];
}
