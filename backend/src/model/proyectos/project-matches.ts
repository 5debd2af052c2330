import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { type Actor, actsAs } from '#platform/access/actor';
import { AUTHOR_ROLES } from '#platform/access/roles';
import { searchableSql, whereMatches } from '#platform/database/queries';
import { indexedWord, searchPatterns, wordPatterns } from '#platform/text/search';
import { idsNamed } from '#model/users/user.scope';
import { IN_BLIND_CONVOCATORIA, isBlindSql } from './blind-review.js';
import { OWNS_OR_COAUTHORS } from './project.scope.js';

const UNSENT_PARTIES = `CASE WHEN ${OWNS_OR_COAUTHORS} THEN (SELECT party_words(center_id, team, partners)
  FROM working_copy WHERE project_id = project.id ) END`;

/** The trigram index answers this. It only spares the exact condition most of the rows. */
const WITH_WORD = `SELECT project_id FROM project_words
  WHERE title || ' ' || alias || ' ' || people || ' ' || addresses LIKE '%' || :word || '%'`;

const OWN = `SELECT id FROM project WHERE owner_id = :actorId
  UNION ALL SELECT project_id FROM coauthor WHERE user_id = :actorId`;

/**
 * Keeps the projects in which the actor can see each word, or has it in the name of the account
 * with the alias `person`. A blind reader matches only the title and the alias, and only its authors match a
 * working copy. The query has the alias `project` and the parameter `actorId`.
 */
export function whereProjectMatches(
  query: SelectQueryBuilder<ObjectLiteral>,
  actor: Actor,
  search = '',
  person?: string,
): void {
  const patterns = searchPatterns(search);
  if (patterns.length === 0) return whereMatches(query, ['project.title'], search);
  const writes = actsAs(actor, AUTHOR_ROLES);
  // Addresses share words such as «centro», which would match nearly every project.
  const people = search.includes('@') ? `words.people || ' ' || words.addresses` : 'words.people';
  const seen = [
    'words.title',
    // An alias is random letters and digits, so «n.º 1» alone must not find «A1BC».
    `CASE WHEN words.alias ~ ANY(:wordPatterns) AND ${IN_BLIND_CONVOCATORIA} THEN words.alias END`,
    `CASE WHEN ${isBlindSql(actor)} THEN NULL ELSE ${people} END`,
    ...(writes ? [UNSENT_PARTIES] : []),
    ...(person ? [searchableSql([`${person}.firstName`, `${person}.lastName`])] : []),
  ];
  query.andWhere(
    `(SELECT concat_ws(' ', ${seen.join(', ')}) FROM project_words words WHERE words.project_id = project.id ) ~ ALL(:patterns)`,
    { patterns, wordPatterns: wordPatterns(search) },
  );

  const word = indexedWord(search);
  if (!word) return;
  const ofProject = `project.id = ANY(ARRAY(${WITH_WORD} ${writes ? `UNION ALL ${OWN}` : ''} ))`;
  const ofPerson = person ? `OR ${person}.id = ANY(ARRAY(${idsNamed(':word')}))` : '';
  query.andWhere(`( ${ofProject} ${ofPerson} )`, { word });
}
