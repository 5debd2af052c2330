import { Injectable } from '@nestjs/common';
import { Any, EntityManager, Not } from 'typeorm';
import { readingTotal } from '#convocatorias/rubrics/score';
import { standingOfProject } from '#evaluations/assignment/assignment.service';
import type { FormDefinition } from '#model/convocatorias/form';
import { criteriaOf } from '#model/convocatorias/rubric';
import { Evaluation } from '#model/evaluations/evaluation.entity';
import { StoredFile } from '#model/files/stored-file.entity';
import { Project } from '#model/proyectos/project.entity';
import { withProjectNames } from '#model/proyectos/project.scope';
import type { Actor } from '#platform/access/actor';
import { found } from '#platform/http/api-error';
import { type CleanFile, ReadersFiles } from '#proyectos/blind/readers-files.service';
import { contentView } from '#proyectos/content/content-view';
import { ContentDto } from '#proyectos/content/content.dto';
import { versionOf } from '#proyectos/content/stored-content';
import { CommitteeProjectDto } from './committee.dto.js';
import { accessTo } from './access.js';

/** One row of the committee's table in full: the application in force, its files and its readings. */
@Injectable()
export class CommitteeProjects {
  constructor(
    private readonly db: EntityManager,
    private readonly readersFiles: ReadersFiles,
  ) {}

  async detail(
    actor: Actor,
    convocatoriaId: number,
    projectId: number,
  ): Promise<CommitteeProjectDto> {
    const { project, form, content } = await this.application(actor, convocatoriaId, projectId);
    const {
      rubric: { definition },
      sent,
      counted,
    } = await standingOfProject(this.db, project);
    const totalOf = ({ scores }: Evaluation): number => readingTotal(definition, scores);
    const readings = (await this.db.findBy(Evaluation, { id: Any(sent.map(({ id }) => id)) })).sort(
      (a, b) => totalOf(a) - totalOf(b) || a.id - b.id,
    );
    return {
      ...{ form, content },
      readings: readings.map((reading) => ({
        total: totalOf(reading),
        isThird: reading.isThird,
        counts: counted.some(({ id }) => id === reading.id),
      })),
      criteria: criteriaOf(definition).map(({ id, title, maxPoints }) => ({
        ...{ title, maxPoints },
        scores: readings.map(({ scores }) => scores[id] ?? null),
        comments: readings.map(({ comments }) => comments[id]?.trim() ?? ''),
      })),
    };
  }

  /** Only a file that the application shows this reader. Under blind review it is a copy with no metadata. */
  async file(
    actor: Actor,
    convocatoriaId: number,
    projectId: number,
    fileId: number,
  ): Promise<StoredFile | CleanFile> {
    const { content, isBlind } = await this.application(actor, convocatoriaId, projectId);
    found(
      content.files.find(({ id }) => id === fileId),
      'el archivo',
    );
    return isBlind
      ? this.readersFiles.copyOf(projectId, fileId)
      : this.db.findOneByOrFail(StoredFile, { id: fileId });
  }

  private async application(
    actor: Actor,
    convocatoriaId: number,
    projectId: number,
  ): Promise<{ project: Project; isBlind: boolean; form: FormDefinition; content: ContentDto }> {
    const { db } = this;
    const { isBlind, readable } = await accessTo(db, actor, convocatoriaId);
    const submitted = await withProjectNames(db.createQueryBuilder(Project, 'project'))
      .where({ id: projectId, convocatoriaId, status: Not('borrador') })
      .getMany();
    const project = found((await readable(submitted))[0], 'el proyecto');
    const version = await versionOf(db, project.versionInForceId);
    const form = version.formVersion.definition;
    return {
      project,
      isBlind,
      form,
      content: await contentView(db, projectId, form, version, isBlind),
    };
  }
}
