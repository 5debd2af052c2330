import {
  Column,
  Entity,
  Index,
  ForeignKey,
  ManyToOne,
  OneToMany,
  Unique,
  type Relation,
} from 'typeorm';
import { byPrecedence, ROLES, type Role } from '#platform/access/roles';
import { CheckOneOf, IdColumn, InstantColumn, NameColumn } from '#platform/database/columns';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { ProfessionalFamily } from '#model/master-records/professional-family.entity';
import { EMAIL_STATUSES, type EmailStatus, type Voucher, VOUCHERS } from './address.js';

@Entity('app_user')
@Index('app_user_email_key', ['email'], { unique: true, where: 'holds_email' })
@Index('app_user_words_idx', { synchronize: false })
@Index('app_user_handles_idx', { synchronize: false })
@CheckOneOf('app_user_email_status_check', 'email_status', EMAIL_STATUSES)
@CheckOneOf('app_user_email_vouched_by_check', 'email_vouched_by', VOUCHERS)
export class User {
  @IdColumn()
  id!: number;

  /** Lower case. An invited person chooses it, with their password, when they accept. */
  @Column('text', { unique: true, nullable: true })
  username!: string | null;

  /** An account that was opened by single sign-on has none. */
  @Column('text', { nullable: true, select: false })
  passwordHash!: string | null;

  /** Lower case. */
  @Index()
  @Column('text')
  email!: string;

  @Column('text', { default: 'unverified' })
  emailStatus!: EmailStatus;

  /** The role of the member of staff who has said that the address is this account's. */
  @Column('text', { nullable: true })
  emailVouchedBy!: Voucher | null;

  /**
   * False when the address is another account's, as after its real owner has been invited. This
   * account then gets no mail and is not found by it, but it still counts for conflicts of interest.
   */
  @Column('boolean', { default: true })
  holdsEmail!: boolean;

  /**
   * It lost its address to an account whose own differed only in what cannot be seen. It still signs
   * in with that address until an administrador says which of them keeps it.
   */
  @Column('boolean', { default: false })
  isTwin!: boolean;

  @NameColumn()
  firstName!: string;

  @NameColumn()
  lastName!: string;

  @Column('text', { default: '' })
  phone!: string;

  @Column('integer', { nullable: true })
  educationalCenterId!: number | null;

  @ManyToOne(() => EducationalCenter)
  educationalCenter!: Relation<EducationalCenter> | null;

  @Column('integer', { nullable: true })
  @ForeignKey(() => ProfessionalFamily)
  professionalFamilyId!: number | null;

  /** The families in which they can evaluate. */
  @Column('integer', { array: true, default: '{}' })
  expertiseFamilyIds!: number[];

  @OneToMany(() => RoleAssignment, (assignment) => assignment.user)
  roleAssignments!: Relation<RoleAssignment>[];

  @InstantColumn()
  createdAt!: Date;

  @InstantColumn({ nullable: true })
  deactivatedAt!: Date | null;

  /** A deleted account is deactivated too, and holds nothing personal. */
  @InstantColumn({ nullable: true })
  deletedAt!: Date | null;
}

@Entity('role_assignment')
@Unique(['userId', 'role'])
@CheckOneOf('role_assignment_role_check', 'role', ROLES)
@Index('role_assignment_held_idx', ['role', 'userId'], { where: 'is_active' })
export class RoleAssignment {
  @IdColumn()
  id!: number;

  @Column('integer')
  userId!: number;

  @ManyToOne(() => User, (user) => user.roleAssignments, { nullable: false, onDelete: 'CASCADE' })
  user!: Relation<User>;

  @Column('text')
  role!: Role;

  @Column('boolean', { default: true })
  isActive!: boolean;
}

export function fullName(user: Pick<User, 'firstName' | 'lastName'>): string {
  return `${user.firstName} ${user.lastName}`.trim();
}

export function asPerson(user: User): { id: number; name: string } {
  return { id: user.id, name: fullName(user) };
}

/** Needs `roleAssignments` loaded. */
export function activeRolesOf(user: User): Role[] {
  return byPrecedence(user.roleAssignments.filter((a) => a.isActive).map((a) => a.role));
}
