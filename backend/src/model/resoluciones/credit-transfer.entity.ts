import { Check, Column, Entity, ForeignKey, Index } from 'typeorm';
import { CentsColumn, IdColumn, InstantColumn } from '#platform/database/columns';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { ProjectType } from '#model/convocatorias/project-type.entity';

/** A decision that moves unused credit between pools. A null type is the common pool. */
@Entity('credit_transfer')
@Check('credit_transfer_check', 'amount > 0 AND from_type_id IS DISTINCT FROM to_type_id')
export class CreditTransfer {
  @IdColumn() id!: number;

  @Index() @Column('integer') @ForeignKey(() => Convocatoria) convocatoriaId!: number;

  @Column('integer', { nullable: true })
  @ForeignKey(() => ProjectType, { onDelete: 'CASCADE' })
  fromTypeId!: number | null;

  @Column('integer', { nullable: true })
  @ForeignKey(() => ProjectType, { onDelete: 'CASCADE' })
  toTypeId!: number | null;

  @CentsColumn() amount!: number;

  @Column('text') reason!: string;

  @InstantColumn() decidedAt!: Date;
}
