import {
  Check,
  Column,
  Entity,
  ForeignKey,
  Index,
  ManyToOne,
  PrimaryColumn,
  type Relation,
} from 'typeorm';
import { StoredFile } from '#model/files/stored-file.entity';
import { Project } from '#model/proyectos/project.entity';
import { CheckOneOf, InstantColumn } from '#platform/database/columns';
import { LICENCE_KEYS, type LicenceKey } from '#platform/text/licences';
import { CARD_STATUSES, type CardStatus } from './card.lifecycle.js';

/** All that the bank shows of a project besides its title, centre, families and year. Only a draft can change. */
@Entity('project_card')
@CheckOneOf('project_card_status_check', 'status', CARD_STATUSES)
@CheckOneOf('project_card_licence_check', 'licence', LICENCE_KEYS)
@Check('project_card_consent_check', `(status = 'borrador') = (consented_at IS NULL)`)
export class ProjectCard {
  @PrimaryColumn('integer') projectId!: number;

  @ManyToOne(() => Project, { nullable: false }) project!: Relation<Project>;

  @Column('text') status!: CardStatus;

  @Column('text') summary!: string;

  @Column('text') results!: string;

  /** A site, a video or a repository. */
  @Column('text') link!: string;

  @Column('text') licence!: LicenceKey;

  /** Why staff sent it back or took it down. */
  @Column('text') remark!: string;

  @InstantColumn({ nullable: true }) consentedAt!: Date | null;

  @InstantColumn({ nullable: true }) publishedAt!: Date | null;

  /** What the search reads. It is written on approval. */
  @Column('tsvector', { nullable: true, select: false }) stems?: string | null;
}

/** A picture or a material. What is stored has already lost its metadata, and the upload is not kept. */
@Entity('card_file')
export class CardFile {
  @PrimaryColumn('integer') fileId!: number;

  @ManyToOne(() => StoredFile, { nullable: false }) file!: Relation<StoredFile>;

  @Index() @Column('integer') @ForeignKey(() => ProjectCard) projectId!: number;

  /** Only a picture has one. */
  @Column('integer', { nullable: true }) thumbnailId!: number | null;

  @ManyToOne(() => StoredFile) thumbnail!: Relation<StoredFile> | null;

  /** What a picture shows, for those who cannot see it, or a material's title. */
  @Column('text') description!: string;
}
