import { Column, Entity, PrimaryColumn } from 'typeorm';
import { CheckOneOf } from '#platform/database/columns';
import { AI_PROVIDERS, type AiProvider } from '#model/users/user-settings.entity';

/** What an administrador has decided about a provider. With no row, its defaults stand. */
@Entity('provider_setting')
@CheckOneOf('provider_setting_provider_check', 'provider', AI_PROVIDERS)
export class ProviderSetting {
  @PrimaryColumn('text') provider!: AiProvider;

  @Column('boolean') enabled!: boolean;

  /** Null follows the release's default. */
  @Column('text', { nullable: true }) model!: string | null;

  /** The network's key, encrypted. */
  @Column('text', { nullable: true }) apiKey!: string | null;
}
