import { Column, Entity } from 'typeorm';
import { IdColumn, NameColumn } from '#platform/database/columns';

@Entity('educational_center')
export class EducationalCenter {
  @IdColumn()
  id!: number;

  /** The official code. Names repeat, and a code may start with 0. */
  @Column('text', { unique: true })
  code!: string;

  @NameColumn()
  name!: string;

  @NameColumn({ nullable: true })
  municipality!: string | null;

  @NameColumn({ nullable: true })
  island!: string | null;

  @NameColumn({ nullable: true })
  province!: string | null;

  @Column('boolean', { default: true })
  isActive!: boolean;
}
