// Notices, mail and conversations with Gara belong to no call, and are found by what they say.
import type { EntityManager } from 'typeorm';
import { OF_PROJECTS, PROJECTS } from './erasures.js';
import { aboutConvocatoria } from './stand-ins.js';

const named = (words: string, ids: string): string =>
  `SELECT word, id::text FROM unnest('{${words}}'::text[]) word, (${ids}) ids (id)`;
const idsIn = (table: string): string => `SELECT id FROM ${table} WHERE ${OF_PROJECTS}`;

/** The last word of each page's address, with the id that follows it. */
const PAGES = [
  named('convocatorias,comision', 'SELECT call()'),
  named('proyectos,banco', PROJECTS),
  named('subsanaciones,verificar', idsIn('subsanacion')),
  named('entregas', idsIn('delivery')),
  named('vistos-buenos', idsIn('endorsement')),
  named('evaluations', idsIn('evaluation')),
].join(' UNION ALL ');

const titlesOf = (calls: string): string => `SELECT substring(title FROM '^[^«»]*') FROM (
  SELECT title FROM project_version WHERE project_id IN (SELECT id FROM project WHERE convocatoria_id ${calls})
  UNION SELECT title FROM project WHERE convocatoria_id ${calls}
  UNION SELECT title FROM convocatoria WHERE id ${calls}) titled`;

const ANY_PAGE = String.raw`/(convocatorias|comision|proyectos|banco|subsanaciones|verificar|entregas|vistos-buenos|evaluations)(/|\?ver=)\d+\M`;

/** Two calls can run at once and share a title. What has a link is then about the call that it links to. */
const isOurTitle = (title: string, text: string): string =>
  `${title} IN (${titlesOf('= call()')})
    AND NOT (${text} ~ '${ANY_PAGE}' AND ${title} IN (${titlesOf('<> call()')}))`;

/** A later call can repeat a title, so a title counts only in what was written before this one ended. */
const ENDED = `SELECT max(at) FROM audit_entry
  WHERE subject_id = call() AND action IN ('convocatoria.archivar', 'convocatoria.anular')`;

/** A title is written between «», or at the end of a heading, after a colon. */
const mentioning = (table: string, text: string, heading = `''`): string => String.raw`
  SELECT id FROM ${table}, regexp_matches(${text}, '/([a-z-]+)(?:/|\?ver=)(\d+)\M', 'g') page
    WHERE (page[1], page[2]) IN (${PAGES})
  UNION SELECT id FROM ${table}, regexp_matches(${text}, '«([^«»]+)[«»]', 'g') quoted
    WHERE created_at <= (${ENDED}) AND ${isOurTitle('quoted[1]', text)}
  UNION SELECT id FROM ${table}
    WHERE created_at <= (${ENDED}) AND ${isOurTitle(`substring(${heading} FROM ': ([^«»]*)')`, text)}`;

const OUTSIDERS = ['endorsement', 'certificate', 'awaited_coauthor', 'team_link']
  .map((table) => `SELECT email FROM ${table} WHERE ${OF_PROJECTS}`)
  .join(' UNION ');

/** A reminder's key starts with what it is about, and that thing's id. */
const REMINDED = [
  named('committee,evaluations', 'SELECT call()'),
  named('draft', PROJECTS),
  `SELECT kind, project_id::text FROM project_term WHERE ${OF_PROJECTS}`,
  named('subsanacion', idsIn('subsanacion')),
  named('entrega', idsIn('delivery')),
].join(' UNION ALL ');

const DELETIONS = [
  `notice WHERE id IN (${mentioning('notice', `concat_ws(' ', path, title, body)`, 'title')})`,
  `mail WHERE id IN (${mentioning('mail', `concat_ws(' ', subject, content)`, 'subject')})`,
  // A mail with a link loses its text once it is sent or has expired, so only its recipient tells.
  `mail WHERE content IS NULL AND created_at <= (${ENDED}) AND recipient IN (${OUTSIDERS})`,
  `chat_message WHERE id IN (SELECT coalesce(question_id, id) FROM chat_message
    WHERE id IN (${mentioning('chat_message', `concat_ws(' ', content, citations)`)}))`,
  `reminder WHERE (split_part(key, ':', 1), split_part(key, ':', 2)) IN (${REMINDED})`,
];

/** Call it while the call still has its titles and its addresses. */
export async function deleteMentions(tx: EntityManager, convocatoriaId: number): Promise<void> {
  for (const rows of DELETIONS)
    await tx.query(aboutConvocatoria(`DELETE FROM ${rows}`, convocatoriaId));
}
