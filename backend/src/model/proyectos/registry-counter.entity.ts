import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';

/** A row, not a sequence: it rolls back with a failed submission, which leaves no gap. */
@Entity('registry_counter')
export class RegistryCounter {
  @PrimaryColumn('integer')
  @ForeignKey(() => Convocatoria)
  convocatoriaId!: number;

  @Column('integer')
  lastNumber!: number;
}
