import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { DataSource } from 'typeorm';
import { asSeenBy } from '../../model/proyectos/blind-review.js';
import type { Project } from '../../model/proyectos/project.entity.js';
import type { ProjectStatus } from '../../model/proyectos/project.lifecycle.js';
import { visibleProjects, withProjectNames } from '../../model/proyectos/project.scope.js';
import { fullName } from '../../model/users/user.entity.js';
import type { Actor } from '../../platform/access/actor.js';
import { Clock } from '../../platform/clock/clock.js';
import { sendTable } from '../../platform/tables/send-table.js';
import type { TableColumn } from '../../platform/tables/table-columns.js';
import type { ProjectExportDto } from './project-query.dto.js';
import { searchProjects } from './project-search.js';

const BATCH = 500;

const STATUS_LABELS: Partial<Record<ProjectStatus, string>> = {
  borrador: 'Borrador sin presentar',
  reserva: 'En reserva',
};

function columnsIn(zone: string): TableColumn<Project>[] {
  return [
    { header: 'Registro', type: 'number', value: (project) => project.registryNumber },
    { header: 'Título', width: 50, value: (project) => project.title },
    {
      header: 'Estado',
      width: 20,
      value: ({ status }) =>
        STATUS_LABELS[status] ?? status.replace(/^./, (first) => first.toUpperCase()),
    },
    { header: 'Convocatoria', width: 40, value: (project) => project.convocatoria.title },
    { header: 'Modalidad', width: 25, value: (project) => project.projectType.name },
    { header: 'Responsable', width: 28, value: (project) => fullName(project.owner) },
    { header: 'Código del centro', value: (project) => project.center?.code },
    { header: 'Centro', width: 35, value: (project) => project.center?.name },
    { header: 'Isla', value: (project) => project.center?.island },
    { header: 'Importe solicitado', type: 'money', value: (project) => project.requestedAmount },
    { header: 'Presentación', type: 'instant', zone, value: (project) => project.submittedAt },
  ];
}

@Injectable()
export class ProjectExport {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
  ) {}

  async send(actor: Actor, filters: ProjectExportDto, response: Response): Promise<void> {
    const query = searchProjects(this.database.manager, actor, filters).select('project.id', 'id');
    if (filters.ids) query.andWhere('project.id = ANY(:ids)', { ids: filters.ids.split(',') });
    const ids = (await query.getRawMany<{ id: number }>()).map(({ id }) => id);
    await sendTable(response, filters.format, {
      name: 'proyectos',
      columns: columnsIn(this.clock.zone),
      rows: this.inBatches(actor, ids),
    });
  }

  /** The order is fixed beforehand, so no row repeats and no connection waits on a slow reader. */
  private async *inBatches(actor: Actor, ids: readonly number[]): AsyncIterable<Project> {
    for (let start = 0; start < ids.length; start += BATCH) {
      const batch = ids.slice(start, start + BATCH);
      const projects = await withProjectNames(visibleProjects(this.database.manager, actor))
        .andWhere('project.id = ANY(:batch)', { batch })
        .getMany();
      yield* projects
        .sort((a, b) => batch.indexOf(a.id) - batch.indexOf(b.id))
        .map((project) => asSeenBy(actor, project));
    }
  }
}
