import { Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Project } from '#model/proyectos/project.entity';
import { User } from '#model/users/user.entity';

/** Someone whom a coordinador has barred from reading a project. The reason is in the audit log. */
@Entity('recusal')
export class Recusal {
  @PrimaryColumn('integer') @ForeignKey(() => Project) projectId!: number;

  @PrimaryColumn('integer') @ForeignKey(() => User) userId!: number;
}
