import { In, type EntityManager } from 'typeorm';
import { budgetTotals, lineAmount } from '../../convocatorias/forms/budget.js';
import { toFileDto } from '../../files/file.dto.js';
import type { FormDefinition } from '../../model/convocatorias/form.js';
import type { StoredFile } from '../../model/files/stored-file.entity.js';
import { EducationalCenter } from '../../model/master-records/educational-center.entity.js';
import { ProfessionalFamily } from '../../model/master-records/professional-family.entity.js';
import { Attachment } from '../../model/proyectos/attachment.entity.js';
import type { ProjectContent } from '../../model/proyectos/content.js';
import type { ContentDto } from './content.dto.js';
import { fileIdsOf } from './content-rules.js';

/** Those of the ids that are this project's files. */
export async function attachedFiles(
  db: EntityManager,
  projectId: number,
  fileIds: readonly number[],
): Promise<StoredFile[]> {
  if (fileIds.length === 0) return [];
  const attachments = await db.find(Attachment, {
    where: { projectId, fileId: In(fileIds) },
    relations: { file: true },
    order: { fileId: 'ASC' },
  });
  return attachments.map(({ file }) => file);
}

export async function contentView(
  db: EntityManager,
  projectId: number,
  form: FormDefinition,
  content: ProjectContent,
): Promise<ContentDto> {
  const { title, centerId, familyIds, answers, budget } = content;
  const named = { select: { id: true, name: true }, order: { name: 'ASC' } } as const;
  const [center] = centerId
    ? await db.find(EducationalCenter, { ...named, where: { id: centerId } })
    : [];
  const families = await db.find(ProfessionalFamily, { ...named, where: { id: In(familyIds) } });
  const files = await attachedFiles(db, projectId, fileIdsOf(form, content));
  const { total, sections } = budgetTotals(form, budget);
  return {
    title,
    center: center ?? null,
    families,
    answers,
    files: files.map(toFileDto),
    budget: budget.map((line) => ({ ...line, amount: lineAmount(line) })),
    sectionTotals: sections,
    total,
  };
}
