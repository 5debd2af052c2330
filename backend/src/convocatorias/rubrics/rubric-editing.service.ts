import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { rubricStamp } from '#convocatorias/convocatoria-stamps';
import { requireSoundShares } from '#convocatorias/credit-shares';
import { lockConvocatoria } from '#convocatorias/lock-convocatoria';
import { unlessEditable } from '#model/convocatorias/convocatoria.lifecycle';
import { ProjectType } from '#model/convocatorias/project-type.entity';
import { Rubric } from '#model/convocatorias/rubric.entity';
import { Evaluation } from '#model/evaluations/evaluation.entity';
import type { Actor } from '#platform/access/actor';
import { conflict, found, invalidFields } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { requireSeen, type Seen } from '#platform/saves/seen';
import { readsTheSame } from '#platform/text/same-text';
import { requireMeritSources } from './merit-definition.js';
import { usableRubric } from './rubric-definition.js';
import type { NewRubricDto, RubricInputDto } from './rubric.dto.js';

@Injectable()
export class RubricEditing {
  constructor(
    private readonly db: EntityManager,
    private readonly audit: AuditService,
  ) {}

  create(actor: Actor, input: NewRubricDto, db = this.db): Promise<number> {
    const { name, description, convocatoriaId = null } = input;
    const definition = usableRubric(input);
    return db.transaction(async (tx) => {
      if (convocatoriaId)
        refuseWith(unlessEditable(await lockConvocatoria(tx, actor, convocatoriaId)));
      const rubric = await tx.save(Rubric, { name, description, definition, convocatoriaId });
      await giveToTypes(tx, rubric, input.projectTypeIds);
      await this.audit.record(tx, actor, 'rubric.create', { subjectId: rubric.id, note: name });
      return rubric.id;
    });
  }

  update(actor: Actor, id: number, input: RubricInputDto, seen?: Seen): Promise<void> {
    const { name, description } = input;
    return this.db.transaction(async (tx) => {
      const rubric = await lockRubric(tx, actor, id, seen);
      const definition = usableRubric({
        ...input,
        merits: input.merits ?? rubric.definition.merits,
      });
      if (
        !readsTheSame(definition, rubric.definition) &&
        (await tx.existsBy(Evaluation, { rubricId: id }))
      ) {
        throw conflict(
          'rubric_in_use',
          'La rúbrica ya tiene evaluaciones: sus criterios no se pueden cambiar.',
        );
      }
      await tx.update(Rubric, id, { name, description, definition });
      await giveToTypes(tx, rubric, input.projectTypeIds);
      await this.audit.record(tx, actor, 'rubric.update', { subjectId: id, note: name });
    });
  }

  /** The copies that calls have made of a library's rubric stay. */
  delete(actor: Actor, id: number, seen?: Seen): Promise<void> {
    return this.db.transaction(async (tx) => {
      const { name } = await lockRubric(tx, actor, id, seen);
      if (await tx.existsBy(ProjectType, { rubricId: id }))
        throw conflict('rubric_in_use', 'La rúbrica no se puede eliminar: la usa una modalidad.');
      await tx.delete(Rubric, id);
      await this.audit.record(tx, actor, 'rubric.delete', { subjectId: id, note: name });
    });
  }
}

/** The call's lock keeps a first evaluation from slipping in while its rubric changes. */
async function lockRubric(
  tx: EntityManager,
  actor: Actor,
  id: number,
  seen: Seen,
): Promise<Rubric> {
  const { convocatoriaId } = found(await tx.findOneBy(Rubric, { id }), 'la rúbrica');
  if (convocatoriaId) refuseWith(unlessEditable(await lockConvocatoria(tx, actor, convocatoriaId)));
  // A library rubric has no call to lock, so two changes to it take turns on its row.
  const rubric = found(
    await tx.findOne(Rubric, { where: { id }, lock: { mode: 'for_no_key_update' } }),
    'la rúbrica',
  );
  requireSeen(seen, rubricStamp(rubric), 'La rúbrica');
  return rubric;
}

async function giveToTypes(
  tx: EntityManager,
  { id: rubricId, convocatoriaId }: Rubric,
  typeIds: readonly number[] = [],
): Promise<void> {
  for (const id of typeIds) {
    const type = convocatoriaId && (await tx.findOneBy(ProjectType, { id, convocatoriaId }));
    if (!type)
      throw invalidFields({
        projectTypeIds: 'La modalidad no es de la convocatoria de esta rúbrica.',
      });
    if (type.rubricId === rubricId) continue;
    if (await tx.existsBy(Evaluation, { project: { projectTypeId: id } }))
      throw conflict(
        'rubric_in_use',
        `«${type.name}» ya tiene evaluaciones: su rúbrica no se puede cambiar.`,
      );
    await tx.update(ProjectType, id, { rubricId });
  }
  if (!convocatoriaId) return;
  await requireSoundShares(tx, convocatoriaId, 'projectTypeIds');
  await requireMeritSources(tx, convocatoriaId, 'projectTypeIds');
}
