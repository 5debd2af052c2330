import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Project } from '#model/proyectos/project.entity';

/** A coordinador's decision that a project stands on fewer readings than its call asks for. */
@Entity('reading_waiver')
export class ReadingWaiver {
  @PrimaryColumn('integer') @ForeignKey(() => Project) projectId!: number;

  @Column('text') reason!: string;

  /** The ordinary readings that it settled for. Losing one of them leaves a seat to fill. */
  @Column('integer') readings!: number;
}
