import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Project } from '#model/proyectos/project.entity';

/** What a merit came to before its call was anonymised, where the answers that are left give another figure. */
@Entity('frozen_merit')
export class FrozenMerit {
  @PrimaryColumn('integer') @ForeignKey(() => Project) projectId!: number;
  @PrimaryColumn('text') meritId!: string;

  /** It is in hundredths of a point. */
  @Column('integer') computed!: number;
}
