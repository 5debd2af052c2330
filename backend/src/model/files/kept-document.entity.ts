import { Column, Entity, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '#platform/database/columns';

/** A published document as it was first drawn. A trigger refuses any change to it. */
@Entity('kept_document')
export class KeptDocument {
  /** What it is and its verification code, as in `acta:9f2c…`. */
  @PrimaryColumn('text') source!: string;

  @Column('bytea') bytes!: Buffer;

  @InstantColumn() drawnAt!: Date;
}
