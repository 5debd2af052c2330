import type { EntityManager } from 'typeorm';
import type { StoredFile } from '#model/files/stored-file.entity';
import type { NamedDto } from '#platform/http/common.dto';
import type { FileFindingDto } from './verification.dto.js';

/** Whose a file is. What has not been sent is its authors' own, so its name is kept from the staff. */
export async function usesOf(
  db: EntityManager,
  { id, name }: StoredFile,
): Promise<Pick<FileFindingDto, 'name' | 'project' | 'convocatoria'>> {
  const [project] = await db.query<(NamedDto & { sent: boolean })[]>(
    `SELECT project.id, project.title AS name,
       EXISTS (SELECT FROM project_version WHERE project_id = project.id AND $1 = ANY(file_ids))
         OR EXISTS (SELECT FROM filing WHERE project_id = project.id AND $1 = ANY(file_ids)) AS sent
     FROM attachment JOIN project ON project.id = attachment.project_id WHERE attachment.file_id = $1
     UNION ALL SELECT project.id, project.title, TRUE
     FROM endorsement JOIN project ON project.id = endorsement.project_id WHERE endorsement.file_id = $1
     UNION ALL SELECT project.id, project.title, FALSE
     FROM message_file JOIN project ON project.id = message_file.project_id WHERE message_file.file_id = $1
     UNION ALL SELECT project.id, project.title, TRUE
     FROM card_file JOIN project ON project.id = card_file.project_id WHERE $1 IN (card_file.file_id, card_file.thumbnail_id)`,
    [id],
  );
  if (project)
    return {
      name: project.sent ? name : null,
      project: { id: project.id, name: project.name },
      convocatoria: null,
    };
  const [convocatoria = null] = await db.query<NamedDto[]>(
    `SELECT convocatoria.id, convocatoria.title AS name FROM call_file JOIN convocatoria ON convocatoria.id = call_file.convocatoria_id
     WHERE call_file.file_id = $1
     UNION ALL SELECT convocatoria.id, convocatoria.title FROM list_attestation attestation JOIN published_list list ON list.id = attestation.list_id
       JOIN convocatoria ON convocatoria.id = list.convocatoria_id WHERE $1 IN (attestation.signed_list_id, attestation.signed_acta_id)
     ORDER BY id DESC LIMIT 1`,
    [id],
  );
  return { name, project: null, convocatoria };
}
