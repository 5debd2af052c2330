import { Column, Entity, type EntityManager, ForeignKey, PrimaryColumn, Unique } from 'typeorm';
import type { Config } from '#platform/config/config';
import { InstantColumn } from '#platform/database/columns';
import { User } from './user.entity.js';

/** Who an account's owner is at the single sign-on provider. */
@Entity('sso_identity')
@Unique('sso_identity_subject_key', ['issuer', 'subject'])
export class SsoIdentity {
  @PrimaryColumn('integer') @ForeignKey(() => User, { onDelete: 'CASCADE' }) userId!: number;

  @Column('text') issuer!: string;

  @Column('text') subject!: string;

  /** The address that the provider gave last. It is shown to its owner, and identifies nobody. */
  @Column('text', { nullable: true }) email!: string | null;

  @InstantColumn() linkedAt!: Date;
}

/** An identity at a provider that the portal no longer uses counts as none. */
export async function identityOf(
  db: EntityManager,
  { oidc }: Config,
  userId: number,
): Promise<SsoIdentity | null> {
  return oidc ? db.findOneBy(SsoIdentity, { userId, issuer: oidc.issuer }) : null;
}
