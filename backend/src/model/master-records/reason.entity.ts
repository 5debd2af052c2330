import { Column, Entity, Unique } from 'typeorm';
import { CheckOneOf, IdColumn, NameColumn } from '#platform/database/columns';

export const REASON_KINDS = ['subsanacion', 'exclusion'] as const;
export type ReasonKind = (typeof REASON_KINDS)[number];

/** Ready wording for a subsanación request or an exclusion. */
@Entity('reason')
@Unique(['kind', 'code'])
@CheckOneOf('reason_kind_check', 'kind', REASON_KINDS)
export class Reason {
  @IdColumn()
  id!: number;

  @Column('text')
  kind!: ReasonKind;

  @Column('text')
  code!: string;

  @NameColumn()
  title!: string;

  /** What the applicant reads. */
  @Column('text')
  text!: string;

  @Column('boolean', { default: true })
  isActive!: boolean;
}
