import { Check, Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { User } from '#model/users/user.entity';
import { InstantColumn } from '#platform/database/columns';

/** What is known of one evaluator in one call. With no row, they have the even share and have declared nothing. */
@Entity('call_evaluator')
@Check('call_evaluator_loads_check', 'min_load >= 0 AND max_load >= min_load')
export class ConvocatoriaEvaluator {
  @PrimaryColumn('integer')
  @ForeignKey(() => Convocatoria, { onDelete: 'CASCADE' })
  convocatoriaId!: number;

  @PrimaryColumn('integer') @ForeignKey(() => User) userId!: number;

  /** The two limits are either both set or both null. */
  @Column('integer', { nullable: true }) minLoad!: number | null;

  @Column('integer', { nullable: true }) maxLoad!: number | null;

  @InstantColumn({ nullable: true }) declaredAt!: Date | null;

  @Column('integer', { array: true, default: '{}' }) declaredCenterIds!: number[];

  /** Full names or e-mail addresses. */
  @Column('text', { array: true, default: '{}' }) declaredPeople!: string[];

  /** The projects in which staff have found that someone with their name is another person. */
  @Column('integer', { array: true, default: '{}' }) namesakeProjectIds!: number[];
}
