import { Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Project } from '../proyectos/project.entity.js';
import { User } from '../users/user.entity.js';

/** Someone whom a coordinador has barred from reading a project. The reason is in the audit log. */
@Entity('recusal')
export class Recusal {
  @PrimaryColumn('integer') @ForeignKey(() => Project) projectId!: number;

  @PrimaryColumn('integer') @ForeignKey(() => User) userId!: number;
}
