import { Column, Entity, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '#platform/database/columns';

/** A cache of PDFs: any row can be drawn again, so backups leave it out. */
@Entity('drawn_document')
export class DrawnDocument {
  /** The digest of all that the PDF says, so a change never meets a stale row. */
  @PrimaryColumn('text') source!: string;

  @Column('bytea') bytes!: Buffer;

  @InstantColumn() drawnAt!: Date;
}
