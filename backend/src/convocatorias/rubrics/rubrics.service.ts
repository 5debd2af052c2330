import { Injectable } from '@nestjs/common';
import { EntityManager, In, IsNull } from 'typeorm';
import { rubricStamp } from '#convocatorias/convocatoria-stamps';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import { ProjectType } from '#model/convocatorias/project-type.entity';
import { Rubric } from '#model/convocatorias/rubric.entity';
import type { Actor } from '#platform/access/actor';
import { found, invalidFields } from '#platform/http/api-error';
import { type ManagedRubricDto, toRubricDto } from './rubric.dto.js';

@Injectable()
export class RubricsService {
  constructor(private readonly db: EntityManager) {}

  /** Lists a call's rubrics or, given no call, the library's. */
  async list(actor: Actor, convocatoriaId?: number): Promise<ManagedRubricDto[]> {
    const { db } = this;
    if (convocatoriaId) await visibleConvocatoria(db, actor, convocatoriaId);
    const rubrics = await db.find(Rubric, {
      where: { convocatoriaId: convocatoriaId ?? IsNull() },
      order: { name: 'ASC' },
    });
    const ids = rubrics.map(({ id }) => id);
    const types = await db.findBy(ProjectType, { rubricId: In(ids) });
    const used = await db.query<{ id: number }[]>(
      'SELECT DISTINCT rubric_id AS id FROM evaluation WHERE rubric_id = ANY($1)',
      [ids],
    );
    return rubrics.map((rubric) => ({
      ...toRubricDto(rubric),
      stamp: rubricStamp(rubric),
      frozen: used.some(({ id }) => id === rubric.id),
      projectTypeIds: types.filter(({ rubricId }) => rubricId === rubric.id).map(({ id }) => id),
    }));
  }

  async readable(actor: Actor, id: number): Promise<Rubric> {
    const rubric = found(await this.db.findOneBy(Rubric, { id }), 'la rúbrica');
    if (rubric.convocatoriaId) await visibleConvocatoria(this.db, actor, rubric.convocatoriaId);
    return rubric;
  }

  /** The id of the call's own rubric: this one, or its copy of this one, made on first use. */
  async ownCopy(tx: EntityManager, convocatoriaId: number, rubricId: number): Promise<number> {
    const own = await tx.findOneBy(Rubric, [
      { convocatoriaId, id: rubricId },
      { convocatoriaId, copiedFromId: rubricId },
    ]);
    if (own) return own.id;
    const source = await tx.findOneBy(Rubric, { id: rubricId, convocatoriaId: IsNull() });
    if (!source) throw invalidFields({ rubricId: 'La rúbrica elegida no está en la biblioteca.' });
    const { name, description, definition } = source;
    const copy = { convocatoriaId, copiedFromId: rubricId, name, description, definition };
    return (await tx.save(tx.create(Rubric, copy))).id;
  }
}
