import { Column, Entity, ForeignKey } from 'typeorm';
import { IdColumn, InstantColumn } from '#platform/database/columns';
import { User } from '#model/users/user.entity';

@Entity('stored_file')
export class StoredFile {
  @IdColumn()
  id!: number;

  /** The content's name in the file store, which owes nothing to the uploader. */
  @Column('text', { unique: true })
  storageKey!: string;

  @Column('text')
  name!: string;

  @Column('text')
  mediaType!: string;

  @Column('bigint')
  size!: number;

  @Column('text')
  sha256!: string;

  /** A PDF whose metadata has an author. Looked into only for blind review. */
  @Column('boolean', { default: false }) namesAuthor!: boolean;

  @Column('integer')
  @ForeignKey(() => User)
  uploadedById!: number;

  @InstantColumn()
  uploadedAt!: Date;
}
