// Under blind review, whoever sees a project only as its reader must not learn whose it is.
import type { EntityManager } from 'typeorm';
import { isBlindConvocatoriaSql } from '#model/convocatorias/convocatoria.lifecycle';
import { rulesOf } from '#model/convocatorias/field-types';
import { fieldsOf, type FormDefinition, type FormField } from '#model/convocatorias/form';
import type { StoredFile } from '#model/files/stored-file.entity';
import type { User } from '#model/users/user.entity';
import { type Actor, isStaff } from '#platform/access/actor';
import { Attachment } from './attachment.entity.js';
import { emptyContent, MAIN_SLOT, type ProjectContent, rowsOf } from './content.js';
import type { ProjectVersion } from './project-version.entity.js';
import type { Project } from './project.entity.js';
import { isAuthor, isAuthorSql } from './project.scope.js';
import { correctableTargetsOf, type LabelledTarget, type Target, withTargets } from './targets.js';

export const IN_BLIND_CONVOCATORIA = `(${isBlindConvocatoriaSql('project.convocatoriaId')})`;

export function isBlindTo(actor: Actor, project: Project): boolean {
  return project.blindReview && !isStaff(actor) && !isAuthor(actor, project);
}

/** SQL twin of `isBlindTo`, for a query with the alias `project` and the parameter `actorId`. */
export function isBlindSql(actor: Actor): string {
  if (isStaff(actor)) return 'FALSE';
  return `(${IN_BLIND_CONVOCATORIA} AND NOT ${isAuthorSql(actor)})`;
}

const NOBODY = {
  id: 0,
  firstName: 'Oculto por la revisión ciega',
  lastName: '',
  deletedAt: null,
} as User;

/** The project's own columns and relations, without what this actor must not learn. */
export function asSeenBy(actor: Actor, project: Project): Project {
  return isBlindTo(actor, project)
    ? {
        ...project,
        registryNumber: null,
        center: null,
        centerId: null,
        owner: NOBODY,
        lateUntil: null,
      }
    : project;
}

const identifies = (field: FormField): boolean => field.identifying || rulesOf(field).identifies;

/** Among the documents that subsanaciones added to a project, the files that staff have released. */
export async function filesShownToReaders(
  db: EntityManager,
  projectId: number,
  ...contents: ProjectContent[]
): Promise<number[]> {
  if (contents.every(({ requestedDocuments }) => requestedDocuments.length === 0)) return [];
  const shown = await db.findBy(Attachment, { projectId, shownToReaders: true });
  return shown.map(({ fileId }) => fileId);
}

/**
 * The parts that a blind reader does not get at all. A document added by a subsanación is among
 * them unless its file is in `shown`, since nobody declared beforehand whether it names anyone.
 */
export function concealedTargets(
  form: FormDefinition,
  { requestedDocuments, documents }: ProjectContent,
  shown: readonly number[] = [],
): Target[] {
  return [
    'center',
    'team',
    ...fieldsOf(form)
      .filter(identifies)
      .map(({ id }) => `field:${id}` as const),
    ...form.attachments
      .filter(({ identifying }) => identifying)
      .map(({ id }) => `attachment:${id}` as const),
    ...requestedDocuments
      .filter(({ id }) => !shown.includes(documents[id]?.[MAIN_SLOT] ?? 0))
      .map(({ id }) => `attachment:${id}` as const),
  ];
}

/** Whoever asked for a further document may have named someone in its title. */
function withPlainDocumentTitles(content: ProjectContent): ProjectContent {
  return {
    ...content,
    requestedDocuments: content.requestedDocuments.map(({ id }, index) => ({
      id,
      title: `Documento adicional ${index + 1}`,
    })),
  };
}

/** The parts that this reader can ask to have corrected. */
export function correctableBy(blind: boolean, version: ProjectVersion): LabelledTarget[] {
  const form = version.formVersion.definition;
  const barred: Target[] = blind ? ['partners', ...concealedTargets(form, version)] : [];
  return correctableTargetsOf(form, version).filter(({ target }) => !barred.includes(target));
}

/** Partners stay, nameless, since how many there are is part of what is scored. */
export function concealed(
  form: FormDefinition,
  content: ProjectContent,
  shown: readonly number[] = [],
): ProjectContent {
  const rest = withTargets(content, emptyContent(), concealedTargets(form, content, shown));
  for (const { id, columns } of fieldsOf(form)) {
    if (!columns || !(id in rest.answers)) continue;
    const open = columns.filter((column) => !identifies(column)).map((column) => column.id);
    rest.answers[id] = rowsOf(rest.answers[id]).map((row) => ({
      ...row,
      cells: Object.fromEntries(
        Object.entries(row.cells).filter(([column]) => open.includes(column)),
      ),
    }));
  }
  return {
    ...withPlainDocumentTitles(rest),
    partners: content.partners.map(({ id, kind }, index) => ({
      id,
      kind,
      centerId: null,
      name: `Socio ${index + 1}`,
      taxId: '',
    })),
  };
}

export function concealedFile<File extends Pick<StoredFile, 'id' | 'name'>>(file: File): File {
  return {
    ...file,
    name: `documento-${file.id}${/\.\w+$/.exec(file.name)?.[0].toLowerCase() ?? ''}`,
    namesAuthor: false,
  };
}
