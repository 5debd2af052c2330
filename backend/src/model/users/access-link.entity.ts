import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { CheckOneOf, IdColumn, InstantColumn } from '#platform/database/columns';
import { User } from './user.entity.js';

const LINK_PURPOSES = [
  'administrador',
  'invitation',
  'password_reset',
  'email_verification',
] as const;
export type LinkPurpose = (typeof LINK_PURPOSES)[number];

/** A one-use link. Using it deletes the row. */
@Entity('access_link')
@CheckOneOf('access_link_purposes_check', 'purpose', LINK_PURPOSES)
export class AccessLink {
  @IdColumn()
  id!: number;

  @Column('text')
  purpose!: LinkPurpose;

  @Column('text', { unique: true })
  tokenHash!: string;

  @Index()
  @Column('integer', { nullable: true })
  @ForeignKey(() => User, { onDelete: 'CASCADE' })
  userId!: number | null;

  /** The address that it was mailed to. Null for a link that was handed over. */
  @Column('text', { nullable: true })
  sentTo!: string | null;

  @Column('integer', { nullable: true })
  @ForeignKey(() => User, { onDelete: 'CASCADE' })
  issuedById!: number | null;

  /** The username that an invited person chose when they tried to register with a code. */
  @Column('text', { nullable: true })
  username!: string | null;

  @InstantColumn()
  expiresAt!: Date;
}
