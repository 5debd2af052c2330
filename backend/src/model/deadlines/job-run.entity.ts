import { Column, Entity, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '#platform/database/columns';

/** The last run of a scheduled job, on whichever replica it was. */
@Entity('job_run')
export class JobRun {
  @PrimaryColumn('text') name!: string;

  @InstantColumn() ranAt!: Date;

  @Column('integer') notices!: number;

  @Column('boolean') failed!: boolean;
}
