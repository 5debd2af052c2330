import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { StoredFile } from '#model/files/stored-file.entity';
import { User } from '#model/users/user.entity';
import { CentsColumn } from '#platform/database/columns';

/** One thing that a call's bases say. */
export interface Finding {
  /** Its key in the catalogue of what is looked for. */
  field: string;
  /** The project type that it is about. Empty, it is about them all. */
  type: string;
  /** The section, document, role or criterion that it is about, or empty. */
  name: string;
  /** A day, a text, cents or a count. It is absent where the name says all. */
  value?: string | number;
  /** The document's own words. */
  passage: string;
  page: number | null;
  /** The heading that the passage is under, or empty. */
  heading: string;
}

/** A value that the model gave and the document does not bear out. */
export interface Discard {
  label: string;
  reason: string;
}

/** What Gara found in the last bases that an administrador gave it, until they make a draft call of it. */
@Entity('bases_reading')
export class BasesReading {
  @PrimaryColumn('integer')
  @ForeignKey(() => User, { onDelete: 'CASCADE' })
  userId!: number;

  /** It passes to the call, and is then null. */
  @Column('integer', { nullable: true })
  @ForeignKey(() => StoredFile)
  fileId!: number | null;

  @Column('text') fileName!: string;

  @Column('jsonb') findings!: Finding[];

  @Column('jsonb') discards!: Discard[];

  /** What could not be read, or was not sent to the model. */
  @Column('jsonb') notes!: string[];

  /** The positions of the findings that the administrador has unticked. */
  @Column('jsonb') unticked!: number[];

  @Column('text') title!: string;

  /** What the administrador typed for the types whose maximum was not found. */
  @CentsColumn({ nullable: true }) maxAmount!: number | null;

  @Column('integer', { nullable: true })
  @ForeignKey(() => Convocatoria, { onDelete: 'CASCADE' })
  convocatoriaId!: number | null;
}
