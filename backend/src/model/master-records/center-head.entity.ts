import {
  Check,
  Column,
  Entity,
  EntityManager,
  Index,
  ManyToOne,
  type Relation,
  type SelectQueryBuilder,
  Unique,
} from 'typeorm';
import { User } from '#model/users/user.entity';
import type { Day } from '#platform/clock/days';
import { IdColumn } from '#platform/database/columns';
import { EducationalCenter } from './educational-center.entity.js';

/** One term of office. A centre can have several heads at once, such as a director and a deputy. */
@Entity('center_head')
@Unique(['centerId', 'userId', 'startsOn'])
@Check('center_head_dates_check', 'starts_on <= ends_on')
export class CenterHead {
  @IdColumn() id!: number;

  @Column('integer') centerId!: number;
  @ManyToOne(() => EducationalCenter, { nullable: false }) center!: Relation<EducationalCenter>;

  @Index() @Column('integer') userId!: number;
  @ManyToOne(() => User, { nullable: false }) user!: Relation<User>;

  @Column('date') startsOn!: Day;
  /** The last day in office. It is null while no end is known. */
  @Column('date', { nullable: true }) endsOn!: Day | null;
}

/** In SQL with the alias `head` and the parameter `today`. */
export const IS_IN_OFFICE = `head.starts_on <= :today AND (head.ends_on IS NULL OR head.ends_on >= :today )`;

/**
 * In SQL with the alias `head`: the term gives a stake in that project. One that ended after its call
 * opened still does, so that stepping down does not let a head judge what they endorsed.
 */
export function headsSql(project: string): string {
  // A call opens at the portal's midnight, so twelve hours later it is that same day in UTC.
  return `head.center_id = ANY(${project}.partner_center_ids || ${project}.center_id) AND (head.ends_on IS NULL
    OR head.ends_on >= (SELECT CAST(opens_at AT TIME ZONE 'UTC' + interval '12 hours' AS date) FROM convocatoria WHERE id = ${project}.convocatoria_id))`;
}

/** The terms that are running on that day, each with its centre. */
export function headsOn(db: EntityManager, today: Day): SelectQueryBuilder<CenterHead> {
  return db
    .createQueryBuilder(CenterHead, 'head')
    .innerJoinAndSelect('head.center', 'center')
    .where(IS_IN_OFFICE, { today })
    .orderBy('center.name');
}
