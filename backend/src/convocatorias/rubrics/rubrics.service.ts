import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, type EntityManager } from 'typeorm';
import { Rubric } from '../../model/convocatorias/rubric.entity.js';
import { invalidFields } from '../../platform/http/api-error.js';
import { toRubricDto, type RubricDto } from './rubric.dto.js';

@Injectable()
export class RubricsService {
  constructor(private readonly database: DataSource) {}

  async library(): Promise<RubricDto[]> {
    const rubrics = await this.database.manager.find(Rubric, {
      where: { convocatoriaId: IsNull() },
      order: { name: 'ASC' },
    });
    return rubrics.map(toRubricDto);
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
