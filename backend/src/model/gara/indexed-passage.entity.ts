import { Column, Entity, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '#platform/database/columns';

/** A cache: any row can be made again from the manual or from a call. */
@Entity('indexed_passage')
export class IndexedPassage {
  /** The digest of the text or the file that it comes from, so a change never meets stale rows. */
  @PrimaryColumn('text') source!: string;

  @PrimaryColumn('integer') position!: number;

  @Column('text') title!: string;

  @Column('text') body!: string;

  /** What leads to it within its document: `#section` or `#page=3`. */
  @Column('text') anchor!: string;

  /** The title's have weight A, and the keywords' B. */
  @Column('tsvector') stems!: string;

  @InstantColumn() indexedAt!: Date;
}
