import { Column, Entity, ForeignKey, Index, PrimaryColumn, Unique } from 'typeorm';
import { CheckOneOf, IdColumn, InstantColumn } from '#platform/database/columns';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { Project } from '#model/proyectos/project.entity';
import { User } from '#model/users/user.entity';
import {
  LIST_KINDS,
  type ListHeading,
  type ListKind,
  type ListMinutes,
  type ListRow,
  type RowDetail,
} from './list-content.js';

/** Immutable: a trigger refuses any change. A correction is a new list. */
@Entity('published_list')
@Unique(['convocatoriaId', 'number'])
@CheckOneOf('published_list_kind_check', 'kind', LIST_KINDS)
export class PublishedList {
  @IdColumn() id!: number;

  @Column('integer') @ForeignKey(() => Convocatoria) convocatoriaId!: number;

  /** Its place among the call's lists of every kind, from 1. */
  @Column('integer') number!: number;

  @Column('text') kind!: ListKind;

  @Column('jsonb') heading!: ListHeading;

  @Column('jsonb') minutes!: ListMinutes;

  /** Why it replaces the previous list of its kind. */
  @Column('text', { nullable: true }) reason!: string | null;

  /** The publisher's closing text, besides its template. */
  @Column('text') notice!: string;

  /** The end of the term that it opened, as announced. */
  @InstantColumn({ nullable: true }) termEndsAt!: Date | null;

  /** For a provisional list that corrects another: the projects that it gave a new term. Null for all. */
  @Column('integer', { array: true, nullable: true }) termProjectIds!: number[] | null;

  /** SHA-256 of its heading, rows, details and minutes. */
  @Column('text') digest!: string;

  @Column('text', { unique: true }) verificationCode!: string;

  @Column('integer') @ForeignKey(() => User) publishedById!: number;

  @InstantColumn() publishedAt!: Date;
}

/** Immutable. Its key puts each project on a list once. */
@Entity('list_entry')
export class ListEntry {
  @PrimaryColumn('integer') @ForeignKey(() => PublishedList) listId!: number;

  @Index() @PrimaryColumn('integer') @ForeignKey(() => Project) projectId!: number;

  @Column('integer') place!: number;

  @Column('jsonb') row!: ListRow;

  @Column('jsonb') detail!: RowDetail;
}
