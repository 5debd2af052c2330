import type { EntityManager } from 'typeorm';
import { rulesOf } from '#model/convocatorias/field-types';
import { fieldsOf, type FormDefinition } from '#model/convocatorias/form';
import type { ProjectContent } from '#model/proyectos/content';
import { invalidFields } from '#platform/http/api-error';
import { PICTURE_TYPES, picturesIn } from '#platform/text/rich-text';
import { attachedFiles } from './content-view.js';
import { fileIdsOf, pictureIdsOf } from './references.js';

/** Refuses a save that names a file which is not the project's. Only what it adds to `stored` is looked up. */
export async function requireOwnFiles(
  db: EntityManager,
  projectId: number,
  form: FormDefinition,
  [stored, content]: [ProjectContent, ProjectContent],
): Promise<void> {
  const added = (idsOf: typeof fileIdsOf): number[] => {
    const known = new Set(idsOf(form, stored));
    return idsOf(form, content).filter((id) => !known.has(id));
  };
  const [fileIds, pictureIds] = [added(fileIdsOf), added(pictureIdsOf)];
  const files = await attachedFiles(db, projectId, [...fileIds, ...pictureIds]);
  const isStray = ({ fileId }: { fileId: number }): boolean =>
    pictureIds.includes(fileId) &&
    !files.some(({ id, mediaType }) => id === fileId && PICTURE_TYPES.includes(mediaType));
  for (const field of fieldsOf(form)) {
    if (picturesIn(rulesOf(field).blocks?.(content.answers[field.id]) ?? []).some(isStray))
      throw invalidFields({
        [`field:${field.id}`]: `Una imagen de «${field.label}» no está entre las subidas a este proyecto: quítala, o vuelve a insertarla.`,
      });
  }
  if (!fileIds.every((fileId) => files.some(({ id }) => id === fileId)))
    throw invalidFields({ answers: 'El archivo no está entre los subidos a este proyecto.' });
}
