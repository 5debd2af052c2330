import { Column, Entity, ForeignKey, ManyToOne, PrimaryColumn, type Relation } from 'typeorm';
import { StoredFile } from '#model/files/stored-file.entity';
import { PublishedList } from './published-list.entity.js';

/** What makes a published list official outside the portal. Staff add it at any later time. */
@Entity('list_attestation')
export class ListAttestation {
  @PrimaryColumn('integer') @ForeignKey(() => PublishedList) listId!: number;

  @Column('integer', { nullable: true }) signedListId!: number | null;
  @ManyToOne(() => StoredFile) signedList!: Relation<StoredFile> | null;

  @Column('integer', { nullable: true }) signedActaId!: number | null;
  @ManyToOne(() => StoredFile) signedActa!: Relation<StoredFile> | null;

  /** Where an official bulletin published it, as in «BOC n.º 45, de 5 de marzo de 2027». */
  @Column('text', { default: '' }) bulletin!: string;

  @Column('text', { default: '' }) bulletinUrl!: string;
}
