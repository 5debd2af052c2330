import { Injectable } from '@nestjs/common';
import { Any, EntityManager } from 'typeorm';
import { convocatoriaAndDay } from '#model/convocatorias/convocatoria-and-day';
import { FormVersion } from '#model/convocatorias/form-version.entity';
import { StoredFile } from '#model/files/stored-file.entity';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { ProfessionalFamily } from '#model/master-records/professional-family.entity';
import { asSeenBy, concealed, isBlindTo } from '#model/proyectos/blind-review';
import { ProjectVersion } from '#model/proyectos/project-version.entity';
import type { Project } from '#model/proyectos/project.entity';
import { isAuthor, visibleProjects, withProjectNames } from '#model/proyectos/project.scope';
import { listIs } from '#model/status-sql';
import { type Actor, isStaff } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { chosenColumns } from '#platform/tables/column-choice';
import type { TableContent } from '#platform/tables/table-columns';
import { namesIn } from '#proyectos/content/content-view';
import { centerIdsOf, familyIdsOf } from '#proyectos/content/references';
import { NO_NAMES } from '#proyectos/content/wording';
import { BUDGET_LINES, projectColumns, type ProjectRow } from './project-columns.js';
import type { ProjectExportDto } from './project-query.dto.js';
import { searchProjects } from './project-search.js';

const BATCH = 500;
/** A version can hold a megabyte of answers. */
const BATCH_WITH_CONTENT = 50;

@Injectable()
export class ProjectExport {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
  ) {}

  async table(actor: Actor, filters: ProjectExportDto): Promise<TableContent<ProjectRow>> {
    const columns = chosenColumns(
      await projectColumns(this.db, actor, this.clock.zone, filters),
      filters.columns,
    );
    const query = searchProjects(this.db, actor, filters).select('project.id', 'id');
    if (filters.ids) query.andWhere('project.id = ANY(:ids)', { ids: filters.ids.split(',') });
    const ids = (await query.getRawMany<{ id: number }>()).map(({ id }) => id);
    const rows = this.inBatches(
      actor,
      ids,
      columns.some(({ group }) => group),
    );
    const about = await convocatoriaAndDay(this.db, actor, this.clock.zone, filters.convocatoriaId);
    return columns.some(({ group }) => group === BUDGET_LINES)
      ? { name: 'presupuestos', about, columns, rows: lineByLine(rows) }
      : { name: 'proyectos', about, columns, rows };
  }

  /** The order is fixed beforehand, so no row repeats and no connection waits on a slow reader. */
  private async *inBatches(
    actor: Actor,
    ids: readonly number[],
    withContent: boolean,
  ): AsyncIterable<ProjectRow> {
    const size = withContent ? BATCH_WITH_CONTENT : BATCH;
    for (let start = 0; start < ids.length; start += size) {
      const batch = ids.slice(start, start + size);
      const projects = await withProjectNames(visibleProjects(this.db, actor))
        .andWhere('project.id = ANY(:batch)', { batch })
        .getMany();
      projects.sort((a, b) => batch.indexOf(a.id) - batch.indexOf(b.id));
      const sentOf = withContent ? await this.contents(actor, projects) : undefined;
      const results = withContent ? await this.results(actor, projects) : [];
      yield* projects.map((project) => ({
        project: asSeenBy(actor, project),
        sent: sentOf?.(project),
        result: results.find(({ row }) => row.projectId === project.id),
      }));
    }
  }

  private results(
    actor: Actor,
    projects: readonly Project[],
  ): Promise<NonNullable<ProjectRow['result']>[]> {
    const ids = projects
      .filter((project) => isStaff(actor) || isAuthor(actor, project))
      .map(({ id }) => id);
    return this.db.query(
      `SELECT DISTINCT ON (entry.project_id) list.kind, entry.row
       FROM list_entry entry JOIN published_list list ON list.id = entry.list_id
       WHERE entry.project_id = ANY($1) AND NOT ${listIs('admision')} ORDER BY entry.project_id, list.number DESC`,
      [ids],
    );
  }

  private async contents(
    actor: Actor,
    projects: readonly Project[],
  ): Promise<(project: Project) => ProjectRow['sent']> {
    const { db } = this;
    const versions = await db.findBy(ProjectVersion, {
      id: Any(projects.flatMap(({ versionInForceId }) => versionInForceId ?? [])),
    });
    const forms = await db.findBy(FormVersion, {
      id: Any(versions.map(({ formVersionId }) => formVersionId)),
    });
    const sent = versions.map((version) => ({
      content: version,
      form: (forms.find(({ id }) => id === version.formVersionId) as FormVersion).definition,
    }));
    const names = {
      center: await namesIn(
        db,
        EducationalCenter,
        sent.flatMap(({ form, content }) => centerIdsOf(form, content)),
      ),
      family: await namesIn(
        db,
        ProfessionalFamily,
        sent.flatMap(({ form, content }) => familyIdsOf(form, content)),
      ),
      file: await namesIn(
        db,
        StoredFile,
        versions.flatMap(({ fileIds }) => fileIds),
      ),
    };
    return (project) => {
      const own = sent.find(({ content }) => content.projectId === project.id);
      if (!own || !isBlindTo(actor, project)) return own && { ...own, names };
      return {
        form: own.form,
        content: concealed(own.form, own.content),
        names: { ...NO_NAMES, family: names.family },
      };
    };
  }
}

/** A project with no line keeps its row. */
async function* lineByLine(rows: AsyncIterable<ProjectRow>): AsyncIterable<ProjectRow> {
  for await (const row of rows) {
    const lines = row.sent?.content.budget ?? [];
    yield* lines.length > 0 ? lines.map((line) => ({ ...row, line })) : [row];
  }
}
