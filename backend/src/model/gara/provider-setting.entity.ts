import { Column, Entity, PrimaryColumn } from 'typeorm';
import { AI_PROVIDERS, type AiProvider } from '#model/users/user-settings.entity';
import { CheckOneOf } from '#platform/database/columns';

/** What an administrador has decided about a provider. With no row, its defaults stand. */
@Entity('provider_setting')
@CheckOneOf('provider_setting_provider_check', 'provider', AI_PROVIDERS)
export class ProviderSetting {
  @PrimaryColumn('text') provider!: AiProvider;

  @Column('boolean') enabled!: boolean;

  /** While it is null, the release's default model is used. */
  @Column('text', { nullable: true }) model!: string | null;

  /** The network's key, encrypted. */
  @Column('text', { nullable: true }) apiKey!: string | null;
}
