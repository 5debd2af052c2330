import { API_KEY } from '#account/account.dto';
import { AI_PROVIDERS, type AiProvider } from '#model/users/user-settings.entity';
import { Objects } from '#platform/http/collection.decorators';
import { Flag, Integer, OneOf, Text } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';
import { KEY_OWNERS, type KeyOwner } from './catalog.js';

export class ProviderChoiceDto {
  @OneOf('Proveedor', AI_PROVIDERS, { enumName: 'AiProvider' }) provider!: AiProvider;
}

export class ProviderDto extends ProviderChoiceDto {
  name!: string;
  enabled!: boolean;
  /** The caller's own key, or in the settings the network's. A key is never returned. */
  hasKey!: boolean;
}

export class ConnectionInUseDto extends ProviderChoiceDto {
  name!: string;
  model!: string;
  @Enum('KeyOwner', KEY_OWNERS) keyOwner!: KeyOwner;
  /** What is left of today's allowance. It is null when the caller uses their own key. */
  requestsLeft!: number | null;
}

export class AiStatusDto {
  /** Who would get the caller's next question. Null when there is no key. */
  inUse!: ConnectionInUseDto | null;
  providers!: ProviderDto[];
}

export class ConnectionTestDto {
  ok!: boolean;
  /** In Spanish: what is wrong with the key, if anything. */
  message!: string;
}

export class ProviderSettingsDto extends ProviderDto {
  /** It is empty while the default model is used. */
  model!: string;
  defaultModel!: string;
}

export class AiSettingsDto {
  /** Questions and reviews per user and day, on the network's keys. */
  dailyAllowance!: number;
  /** The one to use when several have a key and the user prefers none. */
  @Enum('AiProvider', AI_PROVIDERS) firstProvider!: AiProvider;
  providers!: ProviderSettingsDto[];
}

export class ProviderChangesDto extends ProviderChoiceDto {
  @Flag('Activado', { optional: true }) enabled?: boolean;

  /** An empty value goes back to the default model. */
  @Text('Modelo', {
    max: 100,
    optional: true,
    blank: true,
    pattern: {
      // Gemini takes it in the address.
      test: /^\w+([.:/-]\w+)*$/,
      complaint: 'solo admite letras sin acentos, cifras y los signos . : / - entre ellas',
    },
  })
  model?: string;

  /** Absent or empty keeps the key, and null removes it. */
  @Text('Clave de la red', API_KEY) apiKey?: string | null;
}

export class AiSettingsChangesDto {
  @Integer('Consultas diarias', { min: 0, max: 10_000, optional: true }) dailyAllowance?: number;

  @OneOf('Proveedor preferido', AI_PROVIDERS, { optional: true, enumName: 'AiProvider' })
  firstProvider?: AiProvider;

  @Objects('Proveedores', ProviderChangesDto, { max: AI_PROVIDERS.length, optional: true })
  providers?: ProviderChangesDto[];
}
