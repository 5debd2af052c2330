import type { EntityManager } from 'typeorm';
import type { FileDto } from '#files/file.dto';
import { prepared } from '#platform/database/prepared';
import type { NamedDto } from '#platform/http/common.dto';

// The arrays go through subqueries: if PostgreSQL could see their lengths it would plan at each run.
const named = (table: string, ids: string): string =>
  `(SELECT coalesce(json_agg(json_build_object('id', id, 'name', name) ORDER BY name), '[]')
    FROM ${table} WHERE id = ANY((SELECT ${ids})::integer[]))`;

const NAMED_THINGS = `SELECT ${named('educational_center', '$1::integer[]')} AS centers,
  ${named('professional_family', '$2::integer[]')} AS families,
  (SELECT coalesce(json_agg(file ORDER BY id), '[]') FROM (
    SELECT id, name, media_type AS "mediaType", size, sha256, names_author AS "namesAuthor"
    FROM attachment JOIN stored_file ON id = file_id
    WHERE project_id = $4 AND file_id = ANY((SELECT $3::integer[])::integer[])) file) AS files`;

export interface NamedThings {
  centers: NamedDto[];
  families: NamedDto[];
  files: FileDto[];
}

/** All that a content points at, in one statement. Only that project's own files are found. */
export async function namedThings(
  db: EntityManager,
  projectId: number | null,
  ids: Record<keyof NamedThings, number[]>,
): Promise<NamedThings> {
  const values = [ids.centers, ids.families, ids.files, projectId];
  return (await prepared<NamedThings>(db, NAMED_THINGS, values))[0] as NamedThings;
}
