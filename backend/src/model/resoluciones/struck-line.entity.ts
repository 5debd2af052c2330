import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Project } from '#model/proyectos/project.entity';

/** A budget line that is not eligible. Its project's authors learn of it from a published list. */
@Entity('struck_line')
export class StruckLine {
  @PrimaryColumn('integer') @ForeignKey(() => Project) projectId!: number;

  @PrimaryColumn('text') lineId!: string;

  @Column('text') reason!: string;
}
