import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Convocatoria } from '../convocatorias/convocatoria.entity.js';

/** A row, not a sequence: it rolls back with a failed submission, which leaves no gap. */
@Entity('registry_counter')
export class RegistryCounter {
  @PrimaryColumn('integer')
  @ForeignKey(() => Convocatoria)
  convocatoriaId!: number;

  @Column('integer')
  lastNumber!: number;
}
