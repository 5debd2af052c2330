import { Column, Entity, Index, ManyToOne, type Relation } from 'typeorm';
import { type Role, ROLES } from '#platform/access/roles';
import { CheckOneOf, IdColumn, InstantColumn } from '#platform/database/columns';
import { User } from './user.entity.js';

/** Lets a program act as its owner, in one role. Revoking it deletes it. */
@Entity('api_token')
@CheckOneOf('api_token_role_check', 'role', ROLES)
export class ApiToken {
  @IdColumn() id!: number;

  @Index()
  @Column('integer')
  userId!: number;

  @ManyToOne(() => User, { nullable: false, onDelete: 'CASCADE' })
  user!: Relation<User>;

  @Column('text') name!: string;

  @Column('text') role!: Role;

  @Column('boolean') readOnly!: boolean;

  @Column('text', { unique: true }) tokenHash!: string;

  @InstantColumn() createdAt!: Date;

  @InstantColumn() expiresAt!: Date;

  @InstantColumn({ nullable: true }) lastUsedAt!: Date | null;
}
