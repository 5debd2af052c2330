import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AWAITS_READINGS } from '#evaluations/step';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import { convocatoriaIs, projectIs } from '#model/status-sql';
import type { Actor } from '#platform/access/actor';
import { groupedBy } from '#platform/grouped';
import { projectsWhere } from '#work/on-projects';
import type { PhaseCountsDto, ProgressDto } from './progress.dto.js';
import type { TaskDto } from './task.dto.js';
import { TasksService } from './tasks.service.js';

const UNLISTED = `${projectIs('admitido')} AND NOT ${convocatoriaIs('provisional')}`;

const IN_PHASE: Record<keyof PhaseCountsDto, string> = {
  admision: projectIs('presentado'),
  evaluacion: `${UNLISTED} AND ${AWAITS_READINGS}`,
  clasificacion: `${UNLISTED} AND NOT ${AWAITS_READINGS}`,
  resolucion: `${projectIs('admitido')} AND ${convocatoriaIs('provisional')}`,
  ayudas: projectIs('concedido'),
  ejecucion: projectIs('aceptado', 'justificado'),
  cierre: projectIs('cerrado'),
};

@Injectable()
export class ProgressService {
  constructor(
    private readonly db: EntityManager,
    private readonly tasks: TasksService,
  ) {}

  async of(actor: Actor, id: number): Promise<ProgressDto> {
    await visibleConvocatoria(this.db, actor, id);
    const counts = Object.entries(IN_PHASE).map(
      ([phase, condition]) => `count(*) FILTER (WHERE ${condition} ) AS ${phase}`,
    );
    const projects = await projectsWhere(this.db, 'convocatoria.id = :id')
      .setParameters({ id })
      .select(counts)
      .orderBy()
      .getRawOne<PhaseCountsDto>();
    const byKind = groupedBy(await this.tasks.tasksOf(actor, id), ({ kind }) => kind);
    return {
      projects: projects as PhaseCountsDto,
      tasks: [...byKind.values()].map((all) => ({ ...(all[0] as TaskDto), count: all.length })),
    };
  }
}
