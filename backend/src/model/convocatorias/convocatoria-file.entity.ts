import {
  Column,
  Entity,
  ForeignKey,
  Index,
  ManyToOne,
  PrimaryColumn,
  type Relation,
} from 'typeorm';
import { CheckOneOf } from '#platform/database/columns';
import { StoredFile } from '#model/files/stored-file.entity';
import { Convocatoria } from './convocatoria.entity.js';

export const CONVOCATORIA_FILE_KINDS = ['bases', 'template'] as const;
export type ConvocatoriaFileKind = (typeof CONVOCATORIA_FILE_KINDS)[number];

/** A document of the bases, or an attachment's template. A duplicated call shares the stored file. */
@Entity('call_file')
@CheckOneOf('call_file_kind_check', 'kind', CONVOCATORIA_FILE_KINDS)
export class ConvocatoriaFile {
  @PrimaryColumn('integer')
  @ForeignKey(() => Convocatoria, { onDelete: 'CASCADE' })
  convocatoriaId!: number;

  @Index() @PrimaryColumn('integer') fileId!: number;

  @ManyToOne(() => StoredFile, { nullable: false }) file!: Relation<StoredFile>;

  @Column('text') kind!: ConvocatoriaFileKind;
}
