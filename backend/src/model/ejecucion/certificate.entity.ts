import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { Stationery } from '#model/official/stationery.entity';
import { Project } from '#model/proyectos/project.entity';
import type { Day } from '#platform/clock/days';
import { IdColumn, InstantColumn } from '#platform/database/columns';

/** A certificate stores all that it states, so that it always reads the same. */
export interface CertificateContent {
  name: string;
  /** Masked. */
  taxId: string;
  center: string;
  role: string;
  teachingHours: number;
  otherHours: number;
  projectTitle: string;
  registryNumber: number;
  leadCenter: string;
  callTitle: string;
  projectType: string;
  executionStartsOn: Day | null;
  executionEndsOn: Day | null;
  /** The days that its holder served, and the hours that they come to. The release's certificates have none. */
  served?: { firstDay: Day; lastDay: Day; hours: number };
  /** The call's wording when it was issued. The release's certificates have none. */
  paper?: { stationery: Stationery; values: Record<string, string>; template: string };
}

/** Certifies one person's part in a closed project. A trigger refuses any change to it. */
@Entity('certificate')
export class Certificate {
  @IdColumn() id!: number;

  @Index() @Column('integer') @ForeignKey(() => Project) projectId!: number;

  /** The member's address in the team, which links them to an account, even a later one. */
  @Column('text') email!: string;

  /** It tells apart the stints of one address, as `Stint` does. */
  @Column('text', { default: '' }) stint!: string;

  /** Its holder had no account, and got it by mail. */
  @Column('boolean', { default: false }) isMailed!: boolean;

  @Column('jsonb') content!: CertificateContent;

  /** SHA-256 of its content. */
  @Column('text') digest!: string;

  @Column('text', { unique: true }) verificationCode!: string;

  @InstantColumn() issuedAt!: Date;
}

@Entity('certificate_revocation')
export class CertificateRevocation {
  @PrimaryColumn('integer') @ForeignKey(() => Certificate) certificateId!: number;

  @Column('text') reason!: string;

  @Column('date') revokedOn!: Day;
}
