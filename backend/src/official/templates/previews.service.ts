import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import { unlessImpartial } from '#model/proyectos/impartiality';
import { Project } from '#model/proyectos/project.entity';
import { withProjectNames } from '#model/proyectos/project.scope';
import { projectIs } from '#model/status-sql';
import { Papers, projectValues } from '#official/papers.service';
import { TemplatePreviewDto } from '#official/stationery.dto';
import { requireTemplate } from '#official/stationery.service';
import type { Actor } from '#platform/access/actor';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { type TemplateKey, TEMPLATES } from './catalog.js';
import { filled, type TemplateKind, type Values } from './template.js';

/** The values that a template would be filled with now, and where they come from, in Spanish. */
export interface Specimen {
  basis?: string;
  values: Values;
}

/** Gives the values that its step adds to those of the call and of one of its projects. */
export type SpecimenSource = (
  db: EntityManager,
  convocatoria: Convocatoria,
  at: Date,
  project: Project | undefined,
) => Promise<Specimen | undefined>;

/** Shows a template filled with a call's real data. A step registers a source for each template that it fills. */
@Injectable()
export class TemplatePreviews {
  private readonly sources = new Map<TemplateKey, SpecimenSource>();

  constructor(
    private readonly db: EntityManager,
    private readonly papers: Papers,
  ) {}

  register(key: TemplateKey, source: SpecimenSource): void {
    this.sources.set(key, source);
  }

  /** A variable that has no real value yet shows what it stands for, in square brackets. */
  preview(
    actor: Actor,
    convocatoriaId: number,
    key: TemplateKey,
    text: string,
  ): Promise<TemplatePreviewDto> {
    return this.db.transaction('REPEATABLE READ', async (tx) => {
      const convocatoria = await visibleConvocatoria(tx, actor, convocatoriaId);
      refuseWith(await unlessImpartial(tx, actor, convocatoriaId, 'preparar estos documentos'));
      requireTemplate(key, text);
      const { variables }: TemplateKind = TEMPLATES[key];
      const project = 'proyecto' in variables ? await firstProject(tx, convocatoriaId) : undefined;
      const specimen = await this.sources.get(key)?.(tx, convocatoria, actor.at, project);
      const standIns = Object.entries(variables).map(
        ([name, meaning]) => [name, `[${meaning}]`] as const,
      );
      const values = {
        ...Object.fromEntries(standIns),
        ...(await this.papers.of(tx, convocatoriaId)).values,
        fecha: this.papers.dateOf(actor.at),
        ...(project && projectValues(project)),
        ...specimen?.values,
      };
      const known = project
        ? `Con los datos del proyecto n.º ${project.registryNumber}.`
        : 'Con los datos de la convocatoria.';
      return {
        basis: specimen?.basis ?? `${known} Lo que aún no se sabe va entre corchetes.`,
        lines: filled(text, values),
      };
    });
  }
}

async function firstProject(
  db: EntityManager,
  convocatoriaId: number,
): Promise<Project | undefined> {
  const project = await withProjectNames(db.createQueryBuilder(Project, 'project'))
    .where(`convocatoria.id = :convocatoriaId AND NOT ${projectIs('borrador')}`, { convocatoriaId })
    .orderBy('project.registryNumber')
    .limit(1)
    .getOne();
  return project ?? undefined;
}
