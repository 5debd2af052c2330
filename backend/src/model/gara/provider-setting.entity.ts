import { Column, Entity, PrimaryColumn } from 'typeorm';
import { CheckOneOf } from '../../platform/database/columns.js';
import { AI_PROVIDERS, type AiProvider } from '../users/user-settings.entity.js';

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
