import { Column, Entity, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '#platform/database/columns';

/** How often something has been tried lately. In the database, so that replicas share the count. */
@Entity('attempt')
export class Attempt {
  /** A digest of what was tried, on which account and from where. */
  @PrimaryColumn('text')
  key!: string;

  @Column('integer')
  count!: number;

  @InstantColumn()
  resetsAt!: Date;
}
