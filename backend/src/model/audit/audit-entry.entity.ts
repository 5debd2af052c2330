import { Column, Entity, Index, ManyToOne, PrimaryGeneratedColumn, type Relation } from 'typeorm';
import type { Role } from '#platform/access/roles';
import { InstantColumn } from '#platform/database/columns';
import { User } from '#model/users/user.entity';
import type { AuditAction } from './audit-actions.js';

/** Append-only: a trigger refuses any change. Subjects have no foreign key, as they may go. */
@Entity('audit_entry')
@Index('audit_entry_readings_idx', ['subjectId', 'id', 'projectId', 'action'], {
  where: `action IN ('evaluation.enviar', 'evaluation.ratificar', 'evaluation.reabrir', 'evaluation.revisar', 'evaluation.anular')`,
})
export class AuditEntry {
  @PrimaryGeneratedColumn('identity', { type: 'bigint', generatedIdentity: 'BY DEFAULT' })
  id!: number;

  @Index()
  @InstantColumn()
  at!: Date;

  /** Null for the command line and for scheduled jobs. */
  @Index()
  @Column('integer', { nullable: true })
  actorId!: number | null;

  @ManyToOne(() => User)
  actor!: Relation<User> | null;

  @Column('text', { nullable: true })
  role!: Role | null;

  @Column('text')
  action!: AuditAction;

  /** The id of what the action's name begins with. An assignment's is its call's. */
  @Index()
  @Column('integer', { nullable: true })
  subjectId!: number | null;

  /** The person whom it affects. Names stay out of notes, so that deleting an account removes them. */
  @Column('integer', { nullable: true })
  aboutId!: number | null;

  @ManyToOne(() => User)
  about!: Relation<User> | null;

  /** The project in whose history the entry belongs. */
  @Index()
  @Column('integer', { nullable: true })
  projectId!: number | null;

  /** A reason or a remark, in Spanish. */
  @Column('text', { nullable: true })
  note!: string | null;

  @Column('jsonb', { default: {} })
  details!: object;
}
