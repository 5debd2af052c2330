import { type EntityManager, type EntityTarget, In } from 'typeorm';
import { budgetTotals, lineAmount } from '#convocatorias/forms/budget';
import { toFileDto } from '#files/file.dto';
import { shownFields } from '#model/convocatorias/conditions';
import type { FormDefinition } from '#model/convocatorias/form';
import type { StoredFile } from '#model/files/stored-file.entity';
import { Attachment } from '#model/proyectos/attachment.entity';
import {
  concealed,
  concealedFile,
  concealedTargets,
  filesShownToReaders,
} from '#model/proyectos/blind-review';
import type { ProjectContent } from '#model/proyectos/content';
import type { NamedDto } from '#platform/http/common.dto';
import type { ContentDto } from './content.dto.js';
import { namedThings, type NamedThings } from './named-things.js';
import { centerIdsOf, familyIdsOf, fileIdsOf } from './references.js';
import { blocksOf, type Names, partnerName } from './wording.js';

/** Finds, among these ids, the files that belong to this project. */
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

const byId = (items: readonly NamedDto[]): Map<number, string> =>
  new Map(items.map(({ id, name }) => [id, name]));

export async function namesIn(
  db: EntityManager,
  entity: EntityTarget<NamedDto>,
  ids: number[],
): Promise<Map<number, string>> {
  if (ids.length === 0) return new Map();
  return byId(
    await db.find(entity, {
      select: { id: true, name: true },
      where: { id: In([...new Set(ids)]) },
    }),
  );
}

export async function namesOf(
  db: EntityManager,
  projectId: number,
  form: FormDefinition,
  content: ProjectContent,
): Promise<Names> {
  const { centers, families, files } = await namedThings(db, projectId, idsIn(form, content));
  return { center: byId(centers), family: byId(families), file: byId(files) };
}

function idsIn(form: FormDefinition, content: ProjectContent): Record<keyof NamedThings, number[]> {
  return {
    centers: centerIdsOf(form, content),
    families: familyIdsOf(form, content),
    files: fileIdsOf(form, content),
  };
}

/** Builds the content as the API shows it. A trial has no project, and so no files. */
export async function contentView(
  db: EntityManager,
  projectId: number | null,
  form: FormDefinition,
  whole: ProjectContent,
  blind = false,
): Promise<ContentDto> {
  const shown = blind && projectId ? await filesShownToReaders(db, projectId, whole) : [];
  const content = blind ? concealed(form, whole, shown) : whole;
  const { title, centerId, familyIds, answers, team, partners, documents, budget } = content;
  const {
    centers,
    families,
    files: attached,
  } = await namedThings(db, projectId, idsIn(form, content));
  const files = blind ? attached.map(concealedFile) : attached;
  const names = { center: byId(centers), family: byId(families), file: byId(files) };
  const { total, sections } = budgetTotals(form, budget);

  return {
    ...{ title, answers, team, partners, documents, total },
    center: centers.find(({ id }) => id === centerId) ?? null,
    families: families.filter(({ id }) => familyIds.includes(id)),
    files: files.map(toFileDto),
    budget: budget.map((line) => {
      const partner = partners.find(({ id }) => id === line.partnerId);
      return {
        ...line,
        amount: lineAmount(line),
        partnerName: partner ? partnerName(partner, names) : null,
      };
    }),
    sectionTotals: sections,
    // Which fields show is decided by the whole content: a hidden answer may be what reveals them.
    blocks: blind
      ? blocksOf(
          form,
          content,
          names,
          shownFields(form, whole.answers),
          concealedTargets(form, whole, shown),
        )
      : blocksOf(form, content, names),
  };
}
