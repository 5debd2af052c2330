import { Column, Entity, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '#platform/database/columns';

/** A calendar program takes a changed event only if its sequence number has grown. */
@Entity('event_revision')
export class EventRevision {
  @PrimaryColumn('text') uid!: string;

  /** Of the event as it was last served. */
  @Column('text') digest!: string;

  @Column('integer') sequence!: number;

  @InstantColumn() revisedAt!: Date;
}
