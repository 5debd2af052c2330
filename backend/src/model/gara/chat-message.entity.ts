import { Column, Entity, ForeignKey, Index } from 'typeorm';
import type { Role } from '#platform/access/roles';
import { CheckOneOf, IdColumn, InstantColumn } from '#platform/database/columns';
import type { AiProvider } from '#model/users/user-settings.entity';
import { User } from '#model/users/user.entity';
import { AssistantProfile } from './assistant-profile.entity.js';

export const CHAT_ROLES = ['user', 'assistant'] as const;

/** `searched` had no model to ask. `failed` asked one, and may hold the start of its answer. */
export const REPLY_OUTCOMES = ['answered', 'stopped', 'searched', 'failed'] as const;
export type ReplyOutcome = (typeof REPLY_OUTCOMES)[number];

export interface Citation {
  number: number;
  title: string;
  path: string;
}

@Entity('chat_message')
@CheckOneOf('chat_message_role_check', 'role', CHAT_ROLES)
@CheckOneOf('chat_message_outcome_check', 'outcome', REPLY_OUTCOMES)
@Index(['userId', 'profileId', 'id'])
export class ChatMessage {
  @IdColumn() id!: number;

  @Column('integer')
  @ForeignKey(() => User, { onDelete: 'CASCADE' })
  userId!: number;

  @Column('integer')
  @ForeignKey(() => AssistantProfile, { onDelete: 'CASCADE' })
  profileId!: number;

  /** For a reply. One that ends after its conversation was cleared has nothing to hang from. */
  @Index()
  @Column('integer', { nullable: true })
  @ForeignKey(() => ChatMessage, { name: 'chat_message_question', onDelete: 'CASCADE' })
  questionId!: number | null;

  @Column('text') role!: (typeof CHAT_ROLES)[number];

  /** The user's roles in that request. The model is reminded only of what was said under the same. */
  @Column('text', { array: true }) askedAs!: Role[];

  /** Markdown, in a reply. */
  @Column('text') content!: string;

  @Column('text', { nullable: true }) outcome!: ReplyOutcome | null;

  @Column('text', { nullable: true }) provider!: AiProvider | null;

  @Column('jsonb', { default: [] }) citations!: Citation[];

  @InstantColumn() createdAt!: Date;
}
