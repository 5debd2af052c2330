import { Column, Entity, Index, ManyToOne, type Relation } from 'typeorm';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { ProfessionalFamily } from '#model/master-records/professional-family.entity';
import { User } from '#model/users/user.entity';
import { IdColumn, InstantColumn } from '#platform/database/columns';

/** A teacher's call for other centres to join a project that they have in mind. */
@Entity('partner_search')
export class PartnerSearch {
  @IdColumn() id!: number;

  @Index() @Column('integer') authorId!: number;

  @ManyToOne(() => User, { nullable: false }) author!: Relation<User>;

  @Column('text') title!: string;

  @Column('text') text!: string;

  /** With one, it ends when that call closes. */
  @Column('integer', { nullable: true }) convocatoriaId!: number | null;

  @ManyToOne(() => Convocatoria) convocatoria!: Relation<Convocatoria> | null;

  @Column('integer', { nullable: true }) familyId!: number | null;

  @ManyToOne(() => ProfessionalFamily, { onDelete: 'SET NULL' })
  family!: Relation<ProfessionalFamily> | null;

  @InstantColumn() postedAt!: Date;

  @InstantColumn({ nullable: true }) closedAt!: Date | null;
}
