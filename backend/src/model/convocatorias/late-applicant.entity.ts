import { Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '#platform/database/columns';
import { User } from '#model/users/user.entity';
import { Convocatoria } from './convocatoria.entity.js';

/** Someone who may still submit after the close. */
@Entity('late_applicant')
export class LateApplicant {
  @PrimaryColumn('integer') @ForeignKey(() => Convocatoria) convocatoriaId!: number;

  @PrimaryColumn('integer') @ForeignKey(() => User) userId!: number;

  /** The last instant that is still in time. */
  @InstantColumn() until!: Date;
}
