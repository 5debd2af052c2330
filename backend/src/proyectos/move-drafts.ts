import type { EntityManager } from 'typeorm';
import type { FormRevised } from '../convocatorias/form-revised.event.js';
import { FormVersion } from '../model/convocatorias/form-version.entity.js';
import { fieldsOf, type FormDefinition } from '../model/convocatorias/form.js';
import type { Answers } from '../model/proyectos/content.js';
import { Project } from '../model/proyectos/project.entity.js';
import { WorkingCopy } from '../model/proyectos/working-copy.entity.js';
import { formatNumber } from '../platform/text/spanish.js';
import { progressOf } from './content/content-rules.js';

/** The caller holds the call's lock, so no save is under way. */
export async function moveDraftsToForm(
  tx: EntityManager,
  { projectTypeId, formVersionId }: FormRevised,
): Promise<void> {
  const { definition: form } = await tx.findOneByOrFail(FormVersion, { id: formVersionId });
  const copies = await tx
    .createQueryBuilder(WorkingCopy, 'copy')
    .innerJoinAndSelect('copy.formVersion', 'form')
    .innerJoin(Project, 'project', 'project.id = copy.projectId')
    .where(`project.projectTypeId = :projectTypeId AND project.status = 'borrador'`, {
      projectTypeId,
    })
    .getMany();

  for (const copy of copies) {
    const answers = carriedOver(copy.answers, copy.formVersion.definition, form);
    await tx.update(WorkingCopy, copy.projectId, {
      formVersionId,
      answers,
      // So that nobody submits a form that they have not seen.
      version: copy.version + 1,
      lastSaveDigest: null,
    });
    await tx.update(Project, copy.projectId, { progress: progressOf(form, { ...copy, answers }) });
  }
}

/** A file's id looks like any number, so it cannot pass into or out of a file field. */
function carriedOver(answers: Answers, from: FormDefinition, to: FormDefinition): Answers {
  const kept = { ...answers };
  for (const { id, type } of fieldsOf(to)) {
    const wasFile = fieldsOf(from).some((field) => field.id === id && field.type === 'file');
    if (wasFile !== (type === 'file')) delete kept[id];
    else if (type.endsWith('_text') && typeof kept[id] === 'number')
      kept[id] = formatNumber(kept[id]);
  }
  return kept;
}
