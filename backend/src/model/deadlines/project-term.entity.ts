import { Column, Entity, ManyToOne, PrimaryColumn, type Relation } from 'typeorm';
import { UNRESOLVED_STAGES } from '#model/convocatorias/convocatoria.entity';
import { hasOutstandingSql } from '#model/ejecucion/ejecucion.scope';
import { hasEndorsementSql } from '#model/endorsements/endorsement.scope';
import { Project } from '#model/proyectos/project.entity';
import { COMPETING_STATUSES } from '#model/proyectos/project.lifecycle';
import { alegacionIs, convocatoriaIs, projectIs } from '#model/status-sql';
import type { Day } from '#platform/clock/days';
import { CheckOneOf, InstantColumn } from '#platform/database/columns';

/** For each kind of term, the SQL condition on `project` and `convocatoria` under which its act is still owed. */
export const STILL_OWED = {
  visto_bueno: `${projectIs(...COMPETING_STATUSES)} AND ${convocatoriaIs(...UNRESOLVED_STAGES)}
    AND ${hasEndorsementSql('pendiente')}`,
  alegacion: `${convocatoriaIs('provisional')} AND NOT ${projectIs('retirado')}
    AND EXISTS (SELECT FROM alegacion WHERE project_id = project.id AND ${alegacionIs('abierta')})`,
  aceptacion: projectIs('concedido'),
  justificacion: projectIs('aceptado'),
  reintegro: hasOutstandingSql('to_refund'),
};
export type ProjectTermKind = keyof typeof STILL_OWED;
export const PROJECT_TERM_KINDS = Object.keys(STILL_OWED) as ProjectTermKind[];

/** The last term of each kind that a project's owner was given. */
@Entity('project_term')
@CheckOneOf('project_term_kind_check', 'kind', PROJECT_TERM_KINDS)
export class ProjectTerm {
  @PrimaryColumn('integer') projectId!: number;

  @ManyToOne(() => Project, { nullable: false }) project!: Relation<Project>;

  @PrimaryColumn('text') kind!: ProjectTermKind;

  /** The day of the notice. The term's first day is the next one. */
  @Column('date') noticeDay!: Day;

  /** Zero for one that was set as a date, which no holiday moves. */
  @Column('integer') workingDays!: number;

  /** The working days that general extensions have added. */
  @Column('integer') addedDays!: number;

  /** The last instant that is still in time. */
  @InstantColumn() deadline!: Date;

  @Column('boolean') deadlineIsProvisional!: boolean;

  /** It runs from the opening of its notice. Until then, `noticeDay` is the latest that it can be. */
  @Column('boolean', { default: false }) fromAccess!: boolean;
}
