import { Column, Entity, ForeignKey } from 'typeorm';
import { CheckOneOf, IdColumn } from '#platform/database/columns';
import { User } from './user.entity.js';

export const AI_PROVIDERS = ['deepseek', 'openai', 'gemini'] as const;
export type AiProvider = (typeof AI_PROVIDERS)[number];

/** The keys are encrypted. */
@Entity('user_settings')
@CheckOneOf('user_settings_preferred_model_check', 'preferred_model', AI_PROVIDERS)
export class UserSettings {
  @IdColumn()
  id!: number;

  @Column('integer', { unique: true })
  @ForeignKey(() => User, { onDelete: 'CASCADE' })
  userId!: number;

  @Column('text', { nullable: true })
  deepseekApiKey!: string | null;

  @Column('text', { nullable: true })
  openaiApiKey!: string | null;

  @Column('text', { nullable: true })
  geminiApiKey!: string | null;

  @Column('text', { nullable: true })
  preferredModel!: AiProvider | null;
}
