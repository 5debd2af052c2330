import { Column, Entity, Index } from 'typeorm';
import { CheckOneOf, IdColumn, NameColumn } from '#platform/database/columns';

/** The widget talks to the one `asistente`, and the one `revisor` reads drafts. The rest are for /chat. */
export const PROFILE_TYPES = ['asistente', 'revisor', 'tematico'] as const;
export type ProfileType = (typeof PROFILE_TYPES)[number];

@Entity('assistant_profile')
@CheckOneOf('assistant_profile_type_check', 'type', PROFILE_TYPES)
@Index('assistant_profile_one_per_type', ['type'], { unique: true, where: `type <> 'tematico'` })
export class AssistantProfile {
  @IdColumn() id!: number;

  @Column('text') type!: ProfileType;

  @NameColumn() name!: string;

  @Column('text') description!: string;

  /** Added to the portal's own rules, which they cannot replace. */
  @Column('text') instructions!: string;
}
