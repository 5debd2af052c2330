import { Check, Column, Entity, ForeignKey, ManyToOne, type Relation } from 'typeorm';
import { ROLES, type Role } from '#platform/access/roles';
import { CheckOneOf, IdColumn, InstantColumn } from '#platform/database/columns';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { User } from './user.entity.js';

/** A code gets passed around, so an administrador is only ever invited by name. */
export const CODE_ROLES = ROLES.filter((role) => role !== 'administrador');

@Entity('registration_code')
@CheckOneOf('registration_code_role_check', 'role', CODE_ROLES)
@Check('registration_code_uses_check', 'uses <= max_uses')
export class RegistrationCode {
  @IdColumn()
  id!: number;

  @Column('text', { unique: true })
  codeHash!: string;

  /** What it is for, since the code itself cannot be read again. */
  @Column('text')
  label!: string;

  @Column('text')
  role!: Role;

  @Column('integer', { nullable: true })
  educationalCenterId!: number | null;

  @ManyToOne(() => EducationalCenter)
  educationalCenter!: Relation<EducationalCenter> | null;

  @Column('integer')
  maxUses!: number;

  @Column('integer', { default: 0 })
  uses!: number;

  @InstantColumn()
  expiresAt!: Date;

  @InstantColumn({ nullable: true })
  revokedAt!: Date | null;

  @Column('integer')
  @ForeignKey(() => User)
  createdById!: number;
}
